import { existsSync } from "node:fs";
import type { AgentRun } from "@eea/core";
import { naturalOrder, truncate } from "@eea/core/internal/text";
import { writeAtomically } from "@eea/runtime";
import { runLine } from "@eea/traces/internal";
import type { Suite, SuiteTask } from "../config/load-suite";
import { type Stamp, stampOf } from "../experiment/stamp";
import { baselineRuns, checkComparable } from "./read-baseline";

const LONGEST_ERROR = 200;

/** A run as it stands in the file, with what it is sorted by. */
export interface BaselineLine {
  taskId: string;
  trial: number;
  text: string;
}

/** What stays of a baseline when only some tasks are replaced. */
export async function linesToKeep(
  path: string,
  suite: Suite,
  selected: readonly SuiteTask[],
): Promise<BaselineLine[]> {
  if (selected.length === suite.tasks.length || !existsSync(path)) return [];
  const replaced = new Set(selected.map(({ taskId }) => taskId));
  const lines: BaselineLine[] = [];
  for await (const run of baselineRuns(path)) {
    if (replaced.has(run.taskId ?? "")) continue;
    checkComparable(run, path, suite);
    lines.push(lineOf(run));
  }
  return lines;
}

/** Replaces the file at once, with its runs in order of task and trial, so that its diffs are small. */
export async function saveBaseline(
  path: string,
  runs: AsyncIterable<AgentRun>,
  kept: readonly BaselineLine[],
): Promise<void> {
  const lines = [...kept];
  for await (const run of runs) lines.push(lineOf(forBaseline(run)));
  lines.sort((a, b) => naturalOrder(a.taskId, b.taskId) || a.trial - b.trial);
  await writeAtomically(
    path,
    lines.map(({ text }) => text),
  );
}

function lineOf(run: AgentRun): BaselineLine {
  return { taskId: run.taskId ?? "", trial: run.trial ?? 0, text: runLine(run) };
}

/** What a comparison reads of a run. Results, replies, ids and times of day are left out. */
function forBaseline(run: AgentRun): AgentRun {
  const { taskId, trial, agent, success, reward, metricScores, outcome, cost, usage } = run;
  const { task, grading } = stampOf(run) as Stamp;
  const short = (error: unknown): string | undefined =>
    typeof error === "string" ? truncate(error, LONGEST_ERROR) : undefined;
  return {
    ...{ taskId, trial, agent, success, reward, metricScores, outcome, cost, usage },
    latencyMs: run.latencyMs && Number(run.latencyMs.toPrecision(3)),
    before: run.before,
    after: run.after,
    events: run.events.map(({ kind, name, args, error, agent, model, usage }) => ({
      ...{ kind, name, args, agent, model, usage },
      error: short(error),
    })),
    metadata: {
      error: short(run.metadata?.error),
      trace_gaps: run.metadata?.trace_gaps,
      success_source: run.metadata?.success_source,
      eea: { task, grading },
    },
  };
}
