import { InputError } from "@eea/core/internal/errors";

export interface MatchResult {
  pass: boolean;
  message(): string;
}

/** One run or several, as a list. An empty one would pass any check, so it is an error. */
export function toList(runs: unknown): unknown[] {
  const list = [runs].flat();
  if (list.length === 0) throw new InputError("no_cases", "Expected runs, found an empty list.");
  if (list.some((run) => run instanceof Promise))
    throw new InputError("invalid_case", "Expected a run, found a promise. Await it first.");
  return list;
}
