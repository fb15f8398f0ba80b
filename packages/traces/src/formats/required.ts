import { invalidField, type JsonObject, readList, readObject } from "@eea/core/internal";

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
