import * as z from "zod";
import { isAsyncIterable, isIterable } from "../collections/iterables";
import { wrongValue } from "../errors/errors";
import { parseWith } from "../errors/parse-with";
import { callFilterShape } from "../grading/tools/call-filter";
import { AgentRun } from "../run/agent-run";
import type { RunRecord } from "../run/types";
import type { TriageReport } from "./report";
import { RunTriage } from "./run-triage";

export interface TriageOptions {
  /** How many runs the queue holds. By default 20. */
  top?: number;
  /**
   * Globs for the tools that change something: a list, or comma-separated text. By default, all
   * but those whose names have a word such as get, list or search.
   */
  only?: string | readonly string[];
}

/** The fields of {@link TriageOptions}, to spread into the schema of a function's options. */
export const triageShape = { top: z.int().min(1).optional(), only: callFilterShape.only };

/**
 * Finds what stands out in runs that have no labels: crashes, loops, groups of errors, and the runs
 * to read first. It reports facts and predicts nothing, since most failures leave no mark in a trace.
 *
 * @example
 * const { queue, errorGroups } = await triage(runs, { top: 10 });
 */
export async function triage(
  runs: Iterable<RunRecord> | AsyncIterable<RunRecord>,
  options: TriageOptions = {},
): Promise<TriageReport> {
  const { top, only } = parseWith(z.strictObject(triageShape), options, "triage options");
  if (!isIterable(runs) && !isAsyncIterable(runs)) {
    throw wrongValue("runs: expected a list or a stream of runs", runs);
  }
  const accumulator = new RunTriage(only);
  for await (const run of runs) accumulator.add(AgentRun.from(run));
  return accumulator.finish(top).report;
}
