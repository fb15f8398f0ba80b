import { canonicalJson } from "./canonical-json";
import { isObject, type JsonObject } from "./json";

/** Whether two values have the same {@link canonicalJson}, mostly without writing either one out. */
export function jsonEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isScalar(a) && isScalar(b)) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => jsonEqual(item, b[index]));
  }
  if (isPlain(a) && isPlain(b)) {
    let unmatched = 0;
    for (const key in a) {
      if (a[key] === undefined) continue;
      if (!Object.hasOwn(b, key) || b[key] === undefined || !jsonEqual(a[key], b[key]))
        return false;
      unmatched++;
    }
    for (const key in b) if (b[key] !== undefined) unmatched--;
    return unmatched === 0;
  }
  return canonicalJson(a) === canonicalJson(b);
}

function isPlain(value: unknown): value is JsonObject {
  return isObject(value) && typeof value.toJSON !== "function";
}

function isScalar(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}
