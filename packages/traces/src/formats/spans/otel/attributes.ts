import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { remembered } from "@eea/core/internal/text";

/** An OpenTelemetry span's event, such as an exception or a message. */
export interface SpanEvent {
  name: unknown;
  attributes: JsonObject;
}

/** The value of the first of these fields that is set. A store may have nested them at the dots. */
export function first(fields: JsonObject, ...keys: string[]): unknown {
  for (const key of keys) {
    const value = valueAt(fields, key);
    if (value != null && value !== "") return value;
  }
  return undefined;
}

/**
 * A list that is stored as one attribute for each leaf, such as `prompt.0.role` and
 * `prompt.0.content`. Each item has the rest of its keys, which may hold further lists.
 */
export function indexed(attributes: JsonObject, prefix: string): JsonObject[] {
  const items = new Map<number, JsonObject>();
  const start = `${prefix}.`;
  for (const key in attributes) {
    const dot = key.startsWith(start) ? key.indexOf(".", start.length) : -1;
    const index = dot === -1 ? Number.NaN : Number(key.slice(start.length, dot));
    if (!(index >= 0)) continue;
    const fields = items.get(index) ?? {};
    setOwn(fields, key.slice(dot + 1), attributes[key]);
    items.set(index, fields);
  }
  if (items.size > 0) return [...items].sort(([a], [b]) => a - b).map(([, fields]) => fields);
  const whole = valueAt(attributes, prefix);
  return Array.isArray(whole) ? whole.filter(isObject) : [];
}

/** V8 stores a member much sooner under the very string that it has seen as a key before. */
const shareKey = remembered((key) => key);

/** Attributes as an object, from an object, its JSON text, or a list of keys and values. */
export function readAttributes(given: unknown): JsonObject {
  const value = decodeJsonText(given);
  if (!Array.isArray(value)) return isObject(value) ? value : {};
  const attributes: JsonObject = {};
  for (const pair of value)
    if (isObject(pair)) setOwn(attributes, shareKey(String(pair.key)), anyValue(pair.value));
  return attributes;
}

export function setOwn(fields: JsonObject, key: string, value: unknown): void {
  if (key !== "__proto__") fields[key] = value;
}

/** OTLP wraps each value in its type, as in `{"intValue": "3"}`. Jaeger's values are bare. */
export function anyValue(wrapped: unknown): unknown {
  if (!isObject(wrapped)) return wrapped;
  if (wrapped.stringValue != null) return wrapped.stringValue;
  for (const type in wrapped) {
    const value = wrapped[type];
    if (value == null) continue;
    if (type.startsWith("int")) return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    if (typeof value !== "object") return value;
    const values = valueAt(value, "values") ?? [];
    if (type.startsWith("kvlist")) return readAttributes(values);
    return type.startsWith("array") ? [values].flat().map(anyValue) : value;
  }
  return undefined;
}
