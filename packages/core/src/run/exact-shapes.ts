/**
 * Readers for fields whose names users may have in use for something else. Unlike those of
 * `fields.ts`, each gives `undefined` for a value of another shape, which then moves to `metadata`.
 */
import { isObject, type JsonObject } from "../json/json";
import { decodeJsonText } from "../json/parse-json";
import type { UserTurn } from "./types";

/** Far beyond any real figure, and small enough that a sum of squares can't overflow. */
export const LARGEST_NUMBER = 1e100;

export function asUserTurns(value: unknown): UserTurn[] | undefined {
  const turns = decodeJsonText(value);
  return Array.isArray(turns) && turns.every(isUserTurn) ? turns : undefined;
}

function isUserTurn(turn: unknown): turn is UserTurn {
  return (
    isObject(turn) &&
    typeof turn.text === "string" &&
    isCount(turn.before) &&
    Object.keys(turn).length === 2
  );
}

export function asScores(value: unknown): Record<string, number> | undefined {
  const scores = decodeJsonText(value);
  if (!isObject(scores)) return undefined;
  // A warehouse gives every row the same columns, with null for the metrics of other rows.
  const known = Object.entries(scores).filter(([, score]) => score !== null);
  return known.every(([, score]) => typeof score === "number" && Math.abs(score) <= LARGEST_NUMBER)
    ? (Object.fromEntries(known) as Record<string, number>)
    : undefined;
}

export function asCachedTokens(usage: JsonObject): number | undefined {
  return asPartOfInput(usage.cached_input_tokens ?? usage.cachedInputTokens, usage, 0);
}

export function asCacheWrites(usage: JsonObject): number | undefined {
  const given = usage.cache_write_tokens ?? usage.cacheWriteTokens;
  return given == null ? undefined : asPartOfInput(given, usage, asCachedTokens(usage) ?? 0);
}

/** A count that doesn't fit into the input, beside its other parts, means something else. */
function asPartOfInput(given: unknown, usage: JsonObject, otherParts: number): number | undefined {
  if (given == null) return undefined;
  const part = typeof given === "string" && /^\d+$/.test(given) ? Number(given) : given;
  const input = Number(usage.input_tokens ?? usage.inputTokens ?? usage.prompt_tokens);
  return isCount(part) && part + otherParts <= input ? part : undefined;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
