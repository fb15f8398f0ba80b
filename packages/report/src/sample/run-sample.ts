import { AgentRun, type Report, type RunReport } from "@eea/core";
import { getOrAdd, isAsyncIterable, isIterable } from "@eea/core/internal/collections";
import { SIDES, type Side } from "@eea/core/internal/compare";
import { wrongValue } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import type { Block } from "../document/block";
import { type TrialStatus, trialStatus } from "../document/trials";
import { CurveSample } from "./curve-sample";
import { taskGrid } from "./task-grid";
import { countTrials, TaskSample } from "./task-sample";

/** Of the tasks that dropped most, and of those that gained most, so many outlast any sampling. */
const PINNED_TASKS = 100;

/** What a page shows of its report's runs. A command may fill it while it reads them for the report. */
export class RunSample {
  /** By side in a comparison, and otherwise by outcome. */
  readonly curves: Map<Side | TrialStatus, CurveSample> = new Map();

  constructor(private readonly tasks: TaskSample = new TaskSample({ sides: 1 })) {}

  add(run: AgentRun, side?: Side): void {
    this.tasks.add(run, side === "candidate" ? 1 : 0);
    const line = side ?? trialStatus(run);
    getOrAdd(this.curves, line, () => new CurveSample()).add(run);
  }

  /** @param options.onlyShared Leaves out the tasks that a side lacks. */
  taskGrid({ onlyShared = false } = {}): Block[] {
    const { tasks, isComplete } = this.tasks;
    const shown = tasks.filter(({ sides }) => !onlyShared || sides.every(countTrials));
    return taskGrid(shown, isComplete);
  }
}

/** Reads the option `runs`, which has two sides for a report that compares two. */
export async function sampleRuns(
  report: Report | RunReport | RunReport[],
  runs: unknown,
): Promise<RunSample> {
  const comparison = "comparison" in report ? report.comparison : report;
  if (!(comparison && "taskChanges" in comparison)) {
    const sample = new RunSample();
    for await (const run of checkRuns(runs, "runs")) sample.add(AgentRun.from(run));
    return sample;
  }
  if (!isObject(runs) || !SIDES.every((side) => side in runs))
    throw wrongValue(
      "render options: runs: expected { baseline, candidate } for a comparison",
      runs,
    );
  const changed = comparison.taskChanges.map(({ taskId }) => taskId);
  const pinned = [...changed.slice(0, PINNED_TASKS), ...changed.slice(-PINNED_TASKS)];
  const sample = new RunSample(new TaskSample({ sides: 2, pinned }));
  for (const side of SIDES)
    for await (const run of checkRuns(runs[side], `runs.${side}`))
      sample.add(AgentRun.from(run), side);
  return sample;
}

function checkRuns(runs: unknown, name: string): Iterable<unknown> | AsyncIterable<unknown> {
  if (isIterable(runs) || isAsyncIterable(runs)) return runs;
  throw wrongValue(`render options: ${name}: expected a list or a stream of runs`, runs);
}
