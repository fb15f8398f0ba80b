import { join } from "node:path";
import { AgentRun } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { defaultFolder, JsonLinesFile } from "@eea/runtime";
import { EXPERIMENT_JOURNAL } from "../experiment/experiment-folder";
import { FOLDER_FILES } from "../experiment/folder-files";
import { readStamp, readTrialId } from "../experiment/stamp";
import { isStep, type Recording } from "../replay/recording";
import { Recordings } from "../replay/recordings";

export interface FailedRun {
  run: AgentRun;
  recording: Recording;
  /** Its experiment's. */
  folder: string;
}

/** The run with an id, or a task's first failed run, of an experiment that was made with `replay`. */
export async function findFailedRun(wanted: {
  run?: string;
  task?: string;
  outputDir?: string;
}): Promise<FailedRun> {
  const folder = wanted.outputDir ?? (await defaultFolder(EXPERIMENT_JOURNAL, true));
  const matches: AgentRun[] = [];
  let runs = 0;
  for await (const record of new JsonLinesFile(join(folder, FOLDER_FILES.runs)).read()) {
    runs++;
    if (wanted.run ? record.run_id === wanted.run : record.task_id === wanted.task)
      matches.push(AgentRun.from(record));
  }
  const name = wanted.run
    ? `run ${describeValue(wanted.run)}`
    : `task ${describeValue(wanted.task)}`;
  if (runs === 0)
    throw noRun(
      `There is no experiment in ${wanted.outputDir ?? "eea-results"}. Run one with replay: true in its config.`,
    );
  if (matches.length === 0) throw noRun(`The experiment in ${folder} has no ${name}.`);
  // A run that a change reached says more about that change than one which also failed before.
  const isReached = (run: AgentRun): number => Number(Boolean(readStamp(run)?.replay?.difference));
  const [run] = matches
    .filter(({ success }) => success === false)
    .sort((a, b) => isReached(b) - isReached(a) || (a.trial ?? 0) - (b.trial ?? 0));
  if (run === undefined)
    throw noRun(`In ${folder}, ${name} did not fail, so there is nothing to blame.`);
  if (run.metadata?.blocked)
    throw noRun(`The run ${run.runId} blocked its process, which took its recording with it.`);
  const recording = new Recordings(join(folder, FOLDER_FILES.exchanges)).read(readTrialId(run));
  if (recording === undefined)
    throw noRun(
      `The run ${run.runId} has no recording. Run the experiment again with replay: true in its config.`,
    );
  if (!recording.exchanges.some(isStep))
    throw noRun(`The run ${run.runId} failed before any model had replied.`);
  return { run, recording, folder };
}

function noRun(message: string): InputError {
  return new InputError("no_run", message);
}
