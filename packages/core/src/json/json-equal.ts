import { canonicalJson } from "./canonical-json";
import { isObject, type JsonObject } from "./json";

/**
 * Whether two values have the same {@link canonicalJson}. Unequal values usually differ in a field
 * near the top, which settles it without writing either one out.
 */
export function jsonEqual(a: unknown, b: unknown): boolean {
  if (isPlain(a) && isPlain(b)) {
    for (const key in a) {
      const [left, right] = [a[key], b[key]];
      if (left !== right && isScalar(left) && isScalar(right)) return false;
    }
  }
  return canonicalJson(a) === canonicalJson(b);
}

function isPlain(value: unknown): value is JsonObject {
  return isObject(value) && typeof value.toJSON !== "function";
}

function isScalar(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}
