/**
 * Readers for the fields of a run. Each takes the spellings that real files use, gives `undefined`
 * for a spelling of "absent", and otherwise throws an error that says what it wanted.
 */
import { InputError } from "../errors/errors";
import { canonicalJson } from "../json/canonical-json";
import { isObject, type JsonObject } from "../json/json";
import { decodeJsonText } from "../json/parse-json";
import { describeValue } from "../text/describe-value";
import { normalizeName } from "../text/normalize-name";
import { asCachedTokens, asCacheWrites, LARGEST_NUMBER } from "./exact-shapes";
import type { Usage, Weights } from "./types";

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const ABSENT = /^(|nan|null|none)$/i;

export function invalidField(field: string, wanted: string, found: unknown): InputError {
  return new InputError(
    "invalid_run",
    `${field}: expected ${wanted}, found ${describeValue(found)}`,
  );
}

function isAbsent(value: unknown): boolean {
  if (typeof value === "string") return ABSENT.test(value.trim());
  return value == null || Number.isNaN(value);
}

/** An id or a label. Numbers become text, and `0` is an id like any other. */
export function readLabel(value: unknown, field: string): string | undefined {
  if (typeof value === "string") return value === "" ? undefined : normalizeName(value);
  if (Number.isFinite(value) || typeof value === "bigint") return String(value);
  if (isAbsent(value)) return undefined;
  throw invalidField(field, "text or a number", value);
}

export function readNumber(value: unknown, field: string): number | undefined {
  const number = typeof value === "string" && DECIMAL.test(value.trim()) ? Number(value) : value;
  // Adding 0 turns -0, which JSON can't keep, into 0.
  if (typeof number === "number" && Math.abs(number) <= LARGEST_NUMBER) return number + 0;
  if (isAbsent(value)) return undefined;
  throw invalidField(field, "a finite number such as 0.25", value);
}

export function readAmount(value: unknown, field: string): number | undefined {
  const amount = readNumber(value, field);
  if (amount !== undefined && amount < 0) throw invalidField(field, "a number from 0 up", value);
  return amount;
}

export function readCount(value: unknown, field: string): number | undefined {
  const count = readAmount(value, field);
  if (count === undefined || Number.isSafeInteger(count)) return count;
  throw invalidField(field, "a whole number", value);
}

export function readBoolean(value: unknown, field: string): boolean | undefined {
  if (typeof value === "boolean") return value;
  const word = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  if (/^(true|1(\.0+)?)$/i.test(word)) return true;
  if (/^(false|0(\.0+)?)$/i.test(word)) return false;
  if (isAbsent(value)) return undefined;
  throw invalidField(field, "true, false, 1 or 0", value);
}

export function readList(value: unknown, field: string): unknown[] | undefined {
  const list = decodeJsonText(value);
  if (Array.isArray(list)) return list;
  if (isAbsent(value)) return undefined;
  throw invalidField(field, "a list", value);
}

export function readObject(value: unknown, field: string): JsonObject | undefined {
  const object = decodeJsonText(value);
  if (isObject(object)) return object;
  if (isAbsent(value)) return undefined;
  throw invalidField(field, "an object", value);
}

/** A failure as text. `false`, `0` and empty values mean that there was none. */
export function readError(value: unknown): string | undefined {
  if (!value || isAbsent(value)) return undefined;
  if (value instanceof Error) return value.message || value.name;
  const text = typeof value === "string" ? value : canonicalJson(value);
  return /^(false|\{\}|\[\])$/i.test(text) ? undefined : text;
}

/** Token counts under EEA's names or OpenAI's. When only one of the two is known, the other is 0. */
export function readUsage(value: unknown, field: string): Usage | undefined {
  const usage = readObject(value, field);
  if (usage === undefined) return undefined;
  const input = usage.input_tokens ?? usage.inputTokens ?? usage.prompt_tokens;
  const output = usage.output_tokens ?? usage.outputTokens ?? usage.completion_tokens;
  const inputTokens = readCount(input, `${field}.input_tokens`);
  const outputTokens = readCount(output, `${field}.output_tokens`);
  if (inputTokens === undefined && outputTokens === undefined) return undefined;
  const counts: Usage = { inputTokens: inputTokens ?? 0, outputTokens: outputTokens ?? 0 };
  const cached = asCachedTokens(usage);
  if (cached !== undefined) counts.cachedInputTokens = cached;
  const written = asCacheWrites(usage);
  if (written !== undefined) counts.cacheWriteTokens = written;
  return counts;
}

export function readWeights(value: unknown, field: string): Weights | undefined {
  const given = decodeJsonText(value);
  if (typeof given !== "object" || given === null) {
    if (isAbsent(value)) return undefined;
    throw invalidField(field, "weights, as an object or a list of numbers", value);
  }
  if (areWeights(given)) return given;
  const values = Object.values(given);
  if (values.length === 0) return undefined;
  if (values.every((weight) => weight === 0))
    throw invalidField(field, "at least one weight above 0", value);
  // A warehouse gives every row the same columns, with null for the hypotheses of other rows.
  const known = Object.entries(given)
    .map(([key, weight]) => [key, readAmount(weight, `${field}.${key}`)] as const)
    .filter(([, weight]) => weight !== undefined);
  const weights = Array.isArray(given)
    ? known.map(([, weight]) => weight)
    : Object.fromEntries(known);
  return readWeights(weights, field);
}

function areWeights(given: object): given is Weights {
  let total = 0;
  for (const key in given) {
    const weight = (given as JsonObject)[key];
    if (typeof weight !== "number" || !(weight >= 0 && weight <= LARGEST_NUMBER)) return false;
    total += weight;
  }
  return total > 0;
}

/** Reads each item of a list, and puts the item's place before the field in any error. */
export function readItems<Item>(
  list: Iterable<unknown>,
  field: string,
  read: (item: unknown) => Item,
): Item[] {
  const items: Item[] = [];
  try {
    for (const item of list) items.push(read(item));
    return items;
  } catch (error) {
    if (error instanceof InputError) {
      // A message opens with a field's path, with an empty one, or with a sentence.
      const separator = /^\S+:/.test(error.message)
        ? "."
        : error.message.startsWith(":")
          ? ""
          : ": ";
      error.message = `${field}[${items.length}]${separator}${error.message}`;
    }
    throw error;
  }
}
