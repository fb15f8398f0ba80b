import { existsSync } from "node:fs";
import type { AgentRun } from "@eea/core";
import { isSameTask, type Suite, type SuiteTask } from "../config/load-suite";
import { FOLDER_FILES } from "../experiment/folder-files";
import { readStamp, withStamp } from "../experiment/stamp";
import type { Recordings } from "../replay/recordings";
import {
  checkIsBaseline,
  listStoredTasks,
  readStoredRuns,
  type StoredTask,
  writeBaselineFile,
} from "./baseline-file";
import { toCommittedRun } from "./committed-run";
import { type GradeAgainOptions, readGradedRuns, withNamedRules } from "./grade-again";
import { WholeRuns } from "./whole-runs";

/** A baseline that is about to be saved. */
export interface Saving {
  /** As the user gave it, and in full, since an agent may change the working directory. */
  path: string;
  file: string;
  /** The runs that stay when only some tasks are replaced. */
  kept: AgentRun[];
}

/** Reads what is to stay of a baseline, while a fault in it still costs nothing. */
export async function findRunsToKeep(
  path: string,
  suite: Suite,
  selected: readonly SuiteTask[],
  options: GradeAgainOptions,
): Promise<AgentRun[]> {
  checkIsBaseline(path);
  if (selected.length === suite.tasks.length || !existsSync(path)) return [];
  const others = await listStoredTasks(path, suite);
  for (const { taskId } of selected) others.delete(taskId);
  const wanted = new Map<string, StoredTask>();
  for (const task of suite.tasks) {
    const copy = others.get(task.taskId);
    if (copy && isSameTask(task, copy.stamp?.task)) wanted.set(task.taskId, copy);
  }
  const kept: AgentRun[] = [];
  await readGradedRuns({ path, wanted }, suite, options, (run) => kept.push(toCommittedRun(run)));
  // What is left are the runs of tasks that were edited or removed since.
  for await (const run of readStoredRuns(path, others, suite)) kept.push(run);
  return kept;
}

/** The whole runs go first, so that the file never names an experiment whose runs are half written. */
export async function saveBaseline(
  { file, kept }: Saving,
  suite: Suite,
  experiment: { id: string; runs(): AsyncIterable<AgentRun>; recordings: Recordings },
): Promise<void> {
  async function* stamped(others: readonly AgentRun[]): AsyncGenerator<AgentRun> {
    yield* others;
    // The runs of a resumed experiment may be from a release that didn't stamp them with it.
    for await (const run of experiment.runs())
      yield withStamp(await withNamedRules(run, suite), { experiment: experiment.id });
  }
  const whole = new WholeRuns(file, suite);
  await whole.write(experiment.id, stamped([]));
  experiment.recordings.copyTo(whole.file(experiment.id, FOLDER_FILES.exchanges));
  await writeBaselineFile(file, stamped(kept));
  whole.prune(new Set([experiment.id, ...kept.map((run) => readStamp(run)?.experiment)]));
}
