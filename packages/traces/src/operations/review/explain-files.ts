import { type AgentRun, type ExplainOptions, explainTask, type TaskExplanation } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { callFilterShape } from "@eea/core/internal/grading";
import { naturalOrder, normalizeName } from "@eea/core/internal/text";
import * as z from "zod";
import { checkMemory } from "../../bytes/memory";
import { checkOptions, type ReadOptions } from "../../runs/options";
import { readRuns } from "../../runs/read-runs";

export interface ExplainFilesOptions extends ReadOptions, ExplainOptions {
  /** The id of the task. */
  task: string;
}

const TASKS_NAMED = 10;

/**
 * Explains one task of the runs in files, folders and globs, as `eea explain` does. Only that task's
 * trials are kept in memory.
 *
 * @throws An error with the code `unknown_task`, which names the tasks that there are.
 */
export async function explainFiles(
  paths: string | readonly string[],
  options: ExplainFilesOptions,
): Promise<TaskExplanation> {
  checkOptions(options, { ...callFilterShape, task: z.string() }, "explainFiles options");
  const { task, only, ignoreFailed, ...reading } = options;
  const taskId = normalizeName(task);
  const trials: AgentRun[] = [];
  const others = new Set<string>();
  for await (const run of readRuns(paths, reading)) {
    if (run.taskId === taskId) trials.push(run);
    else if (run.taskId !== undefined && others.size <= TASKS_NAMED) others.add(run.taskId);
  }
  // Each name is at least one step, with a cell for each trial, which can be far more than was read.
  const names = new Set(trials.flatMap(({ events }) => events.map(({ name }) => name)));
  checkMemory(8 * trials.length * names.size);
  if (trials.length > 0) return explainTask(trials, { only, ignoreFailed });

  const named = [...others].sort(naturalOrder).slice(0, TASKS_NAMED).map(describeValue).join(", ");
  const found =
    others.size === 0
      ? "The runs have no task ids."
      : `The input has ${named}${others.size > TASKS_NAMED ? " and more" : ""}.`;
  throw new InputError("unknown_task", `No run has the task id ${describeValue(taskId)}. ${found}`);
}
