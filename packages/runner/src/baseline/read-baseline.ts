import type { AgentRun, Warning } from "@eea/core";
import { type Trial, TrialList } from "@eea/core/internal/compare";
import { InputError } from "@eea/core/internal/errors";
import type { BaselineUse } from "@eea/core/internal/experiment";
import { readStoredGrades } from "@eea/core/internal/grading";
import { addPrices } from "@eea/core/internal/prices";
import { naturalOrder } from "@eea/core/internal/text";
import { isSameTask, type Suite, type SuiteTask } from "../config/load-suite";
import { readStamp, readTrialId, type Stamp } from "../experiment/stamp";
import { trialKey } from "../trials/trial";
import { listStoredTasks } from "./baseline-file";
import { type GradeAgainOptions, readGradedRuns } from "./grade-again";
import { WholeRuns } from "./whole-runs";

export interface Baseline extends BaselineUse {
  /** For the tasks that are as they were, in the order of their trials. */
  trials: Map<string, Trial[]>;
  /** The fingerprints of the metrics that may have graded its runs only with their secrets masked. */
  gradedMasked: string[];
  /** Whether a new or changed judge failed a run in which it saw placeholders. The candidate's runs have none. */
  isJudgedMasked: boolean;
  /** With `replay`, what the judge replied for each trial. */
  judgeReplies: Map<string, Stamp["judge_replies"]>;
  /** What a judge was paid to grade its runs again, in US dollars. */
  judgeUsd: number | null;
  warnings: Warning[];
}

/**
 * A stored baseline, for the tasks that are to run, as the present metrics grade it.
 *
 * @throws An error if it was graded in another way and its whole runs are not there, or if it has
 *   none of the tasks as they are now.
 */
export async function readBaseline(
  path: string,
  suite: Suite,
  selected: readonly SuiteTask[],
  options: GradeAgainOptions,
): Promise<Baseline> {
  const stored = await listStoredTasks(path, suite);
  const wanted = new Map(
    selected.flatMap((task) => {
      const copy = stored.get(task.taskId);
      return copy && (!copy.stamp || isSameTask(task, copy.stamp.task))
        ? [[task.taskId, copy] as const]
        : [];
    }),
  );
  const list = new TrialList();
  const trials = new Map(Array.from(wanted.keys(), (taskId): [string, Trial[]] => [taskId, []]));
  const judgeReplies: Baseline["judgeReplies"] = new Map();
  let judgeUsd: number | null = 0;
  let [isWhole, isGradedMasked, isJudgedMasked] = [true, false, false];
  await readGradedRuns({ path, wanted }, suite, options, (run, source) => {
    const [id, replies] = [readTrialId(run), readStamp(run)?.judge_replies];
    trials.get(id.taskId)?.push(list.add(run));
    if (suite.replay && replies) judgeReplies.set(trialKey(id), replies);
    if (source !== "file" && !options.isDry)
      for (const { usd = 0 } of readStoredGrades(run)) judgeUsd = addPrices([judgeUsd, usd]);
    isWhole &&= source !== "file";
    if (source !== "masked" || wanted.get(id.taskId)?.stamp?.grading === suite.fingerprints.grading)
      return;
    isGradedMasked = true;
    isJudgedMasked ||= failsMaskedJudging(run, suite);
  });
  for (const [taskId, own] of trials)
    trials.set(
      taskId,
      [...new Set(own)].sort((a, b) => (a.trial ?? 0) - (b.trial ?? 0)),
    );
  if (!list.trials.some(({ success }) => success !== undefined)) {
    const cause = trials.size > 0 ? "no success labels" : "none of these tasks as they are now";
    throw new InputError(
      "no_task_to_compare",
      `${path} has ${cause}, so there is no task to compare.`,
    );
  }

  const current = new Set(suite.tasks.map(({ taskId }) => taskId));
  const stamps = Array.from(wanted.values(), ({ stamp }) => stamp);
  const [experiment, ...others] = new Set(stamps.map((stamp) => stamp?.experiment));
  const { metrics = [], fingerprints = [] } = suite.grader ?? {};
  const own = metrics.find(({ settings }) => settings === undefined);
  const message = stamps.includes(undefined)
    ? `${path} has runs that the runner didn't make, so EEA can't tell whether their tasks were edited since. They keep their own labels if a judge grades this experiment, or if they lack what its metrics read.`
    : !isWhole &&
      own &&
      `The whole runs of ${path} are not in .eea/, so it keeps the grades that it was saved with. A change in the values that the metric ${own.name} uses would go unnoticed.`;
  const ids = selected.map(({ taskId }) => taskId);
  return {
    path,
    runs:
      experiment && isWhole && others.length === 0
        ? new WholeRuns(path, suite).file(experiment)
        : null,
    added: ids.filter((id) => !stored.has(id)),
    removed: [...stored.keys()].filter((id) => !current.has(id)).sort(naturalOrder),
    edited: ids.filter((id) => stored.has(id) && !trials.has(id)),
    trials,
    judgeReplies,
    judgeUsd,
    isJudgedMasked,
    gradedMasked: fingerprints.filter(
      (_, column) => isGradedMasked && !metrics[column]?.needsModel,
    ),
    warnings: message ? [{ code: "unchecked_baseline", message }] : [],
  };
}

function failsMaskedJudging(run: AgentRun, { grader }: Suite): boolean {
  const unmasked = readStamp(run)?.unmasked_grades ?? {};
  return readStoredGrades(run).some(
    ({ status }, column) =>
      status === "failed" &&
      grader?.metrics[column]?.needsModel &&
      !((grader.fingerprints[column] as string) in unmasked),
  );
}
