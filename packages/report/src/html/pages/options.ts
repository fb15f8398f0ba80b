import { AgentRun } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import type { RenderOptions } from "../../options";
import type { RunSample } from "../run-sample";

export interface PageOptions extends Pick<RenderOptions, "paths" | "runs"> {
  /** In place of `runs`, for a report on one input. */
  sample?: RunSample;
}

/** The inputs by their last folder and name: a page is passed on, and a home folder is nobody's business. */
export function subjectOf({ paths = [] }: PageOptions, separator: string): string {
  return paths
    .map((path) =>
      path === "-" ? "standard input" : path.split(/[\\/]/).filter(Boolean).slice(-2).join("/"),
    )
    .join(separator);
}

/** The runs of an option, checked as they come. A page without them has no grid and no curves. */
export async function* eachRun(runs: unknown, name: string): AsyncGenerator<AgentRun> {
  if (runs === undefined) return;
  if (
    typeof runs !== "object" ||
    runs === null ||
    !(Symbol.iterator in runs || Symbol.asyncIterator in runs)
  ) {
    throw new InputError(
      "invalid_option",
      `render options: ${name}: expected a list or a stream of runs, found ${describeValue(runs)}`,
    );
  }
  for await (const run of runs as AsyncIterable<unknown>) yield AgentRun.from(run);
}

export function sidesOf(runs: PageOptions["runs"]): Record<"baseline" | "candidate", unknown> {
  if (runs === undefined) return { baseline: undefined, candidate: undefined };
  if (typeof runs === "object" && runs !== null && "baseline" in runs && "candidate" in runs)
    return runs;
  throw new InputError(
    "invalid_option",
    `render options: runs: expected { baseline, candidate } for a comparison, found ${describeValue(runs)}`,
  );
}
