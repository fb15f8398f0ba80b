import { InputError } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { countNewlines } from "./json/bytes";
import type { Place, Problem } from "./json/entry";
import { readStored } from "./open-content";
import { type Part, STANDARD_INPUT } from "./sources";

export interface LocatedProblem extends Problem {
  path: string;
}

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : path;
}

/** For example: `runs.json, line 12, runs[3]: cost: expected a finite number, found "free"`. */
export function describeProblem(problem: LocatedProblem): string {
  // A fault of the whole record names no field.
  return `${describePlace(problem)}: ${problem.cause.replace(/^: /, "")}`;
}

export function describePlace({ path, line, index, list }: Place & { path: string }): string {
  const item = list === undefined ? `index ${index}` : `${list}[${index}]`;
  const place = [
    displayName(path),
    line !== undefined && `line ${line}`,
    index !== undefined && item,
  ];
  return place.filter(Boolean).join(", ");
}

export function locatedError(problem: LocatedProblem): InputError {
  return new InputError(problem.code, describeProblem(problem), { cause: problem });
}

/** The problem behind an error of `locatedError`. */
export function unwrapProblem({ cause }: Error): LocatedProblem | undefined {
  return isObject(cause) && "cause" in cause && "path" in cause
    ? (cause as unknown as LocatedProblem)
    : undefined;
}

/** A range counts lines from its own start. Those before it are counted only when there is a need. */
export async function inWholeFile<Located extends Place>(
  place: Located,
  { path, location = path, range }: Part,
): Promise<Located> {
  if (!range || place.line === undefined) return place;
  let { line } = place;
  for await (const chunk of readStored(location, { range: [0, range[0]] }))
    line += countNewlines(chunk);
  return { ...place, line };
}
