import type { JsonObject } from "../json/json";
import { asCachedTokens, asCacheWrites } from "./exact-shapes";
import { readObject } from "./fields";

/** Fields of a record that have no place of their own in a run. */
export type Leftovers = [key: string, value: unknown][];

const ORDINARY_PROPERTY = { enumerable: true, writable: true, configurable: true };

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
  // Built key by key, since V8 is slow to extend an object that was made by spreading.
  const metadata: JsonObject = {};
  const own = readObject(given, "metadata");
  for (const key of own ? Object.keys(own) : []) addMember(metadata, key, own?.[key]);
  for (const [key, value] of leftovers) addMember(metadata, key, value);
  return metadata;
}

function addMember(object: JsonObject, key: string, value: unknown): void {
  let freeKey = key;
  while (Object.hasOwn(object, freeKey)) freeKey += "_";
  if (freeKey !== "__proto__") object[freeKey] = value;
  else Object.defineProperty(object, freeKey, { value, ...ORDINARY_PROPERTY });
}

const PARTS_OF_INPUT = new Map([
  ["cached_input_tokens", asCachedTokens],
  ["cachedInputTokens", asCachedTokens],
  ["cache_write_tokens", asCacheWrites],
  ["cacheWriteTokens", asCacheWrites],
]);

/** Whether a usage object holds more than the counts that a run keeps, such as reasoning tokens. */
export function hasUsageDetails(given: unknown): boolean {
  const usage = readObject(given, "usage") ?? {};
  for (const key in usage) {
    if (key === "inputTokens" || key === "outputTokens") continue;
    if (key === "input_tokens" || key === "output_tokens") continue;
    const readPart = PARTS_OF_INPUT.get(key);
    const isDetail = readPart
      ? usage[key] != null && readPart(usage) === undefined
      : !/^(prompt|completion)(_t|T)okens$/.test(key);
    if (isDetail) return true;
  }
  return false;
}
