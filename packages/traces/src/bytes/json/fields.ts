import type { JsonObject } from "@eea/core/internal/json";
import { invalidField, readItems, readList, readObject } from "@eea/core/internal/record";

/** A list that a format can't do without. Taking an absent one as empty would report an idle agent. */
export function requireList(value: unknown, field: string): unknown[] {
  const list = readList(value, field);
  if (list === undefined) throw invalidField(field, "a list", value);
  return list;
}

export function requireObject(value: unknown, field = ""): JsonObject {
  const object = readObject(value, field);
  if (object === undefined) throw invalidField(field, "an object", value);
  return object;
}

/** Reads each object of a list that may be absent, and puts the item's place in any error. */
export function readObjects<Item = JsonObject>(
  value: unknown,
  field: string,
  read = (item: JsonObject) => item as Item,
): Item[] {
  return readItems(readList(value, field) ?? [], field, (item) => read(requireObject(item)));
}

/** Reads each item of an API's page, which has them under one of these keys, or else the value itself. */
export function readPage<Item>(
  value: JsonObject,
  keys: readonly string[],
  read: (item: JsonObject) => Item[],
): Item[] {
  const key = keys.find((it) => Array.isArray(value[it]));
  return key === undefined ? read(value) : readObjects(value[key], key, read).flat();
}
