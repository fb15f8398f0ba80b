import type { JsonObject } from "../json/json";
import { readObject } from "./fields";

/** Fields of a record that have no place of their own in a run. */
export type Leftovers = [key: string, value: unknown][];

export function leftOver(leftovers: Leftovers | undefined, key: string, value: unknown): Leftovers {
  const list = leftovers ?? [];
  list.push([key, value]);
  return list;
}

/** A record's `metadata` with its leftover fields added, so that reading it loses nothing. */
export function metadataWith(
  given: unknown,
  leftovers: Leftovers | undefined,
): JsonObject | undefined {
  if (leftovers === undefined) {
    const own = given === undefined ? undefined : readObject(given, "metadata");
    return own && Object.keys(own).length > 0 ? { ...own } : undefined;
  }
  const metadata = new Map(Object.entries(readObject(given, "metadata") ?? {}));
  for (const [key, value] of leftovers) {
    let freeKey = key;
    while (metadata.has(freeKey)) freeKey += "_";
    metadata.set(freeKey, value);
  }
  return Object.fromEntries(metadata);
}

/** Whether a usage object holds more than the two counts that a run keeps, such as cached tokens. */
export function hasUsageDetails(given: unknown): boolean {
  const keys = Object.keys(readObject(given, "usage") ?? {});
  return keys.some((key) => !/^(input|output|prompt|completion)(_t|T)okens$/.test(key));
}
