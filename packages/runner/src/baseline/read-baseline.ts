import type { AgentRun, Warning } from "@eea/core";
import { type Trial, TrialList } from "@eea/core/internal/compare";
import { InputError } from "@eea/core/internal/errors";
import type { BaselineUse } from "@eea/core/internal/experiment";
import { Grader } from "@eea/core/internal/grading";
import { naturalOrder } from "@eea/core/internal/text";
import { isSameTask, type Suite, type SuiteTask } from "../config/load-suite";
import { readStamp, readTrialId, type Stamp } from "../experiment/stamp";
import { trialKey } from "../trials/trial";
import { readBaselineFile } from "./baseline-file";
import { type GradeAgainOptions, gradeAgain } from "./grade-again";
import { WholeRuns } from "./whole-runs";

export interface Baseline extends BaselineUse {
  /** For the tasks that are as they were, in the order of their trials. */
  trials: Map<string, Trial[]>;
  /** The fingerprints of the metrics that may have graded its runs only with their secrets masked. */
  gradedMasked: string[];
  /** With `replay`, what the judge replied for each trial. */
  judgeReplies: Map<string, Stamp["judge_replies"]>;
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
  const tasks = new Map(selected.map((task) => [task.taskId, task]));
  const all = await readBaselineFile(path, suite);
  const stored = new Set(all.map(({ taskId = "" }) => taskId));
  const runs = all.filter((run) => {
    const [task, stamp] = [tasks.get(run.taskId ?? ""), readStamp(run)];
    return task !== undefined && (stamp === undefined || isSameTask(task, stamp.task));
  });

  const list = new TrialList();
  const graded = new Map<AgentRun, Trial>();
  const whole = new WholeRuns(path, suite);
  const judgeReplies: Baseline["judgeReplies"] = new Map();
  let isGradedMasked = false;
  await gradeAgain(runs, { suite, whole }, options, (run, again, isMasked) => {
    graded.set(run, list.add(again));
    if (suite.replay)
      judgeReplies.set(trialKey(readTrialId(again)), readStamp(again)?.judge_replies);
    isGradedMasked ||= isMasked && readStamp(run)?.grading !== suite.fingerprints.grading;
  });
  const { metrics = [], fingerprints = [] } = suite.grader ?? {};
  const asSaved = runs.filter((run) => !graded.has(run));
  for (const run of asSaved) {
    checkGrading(run, path, suite);
    graded.set(run, list.add(await withNamedRules(run, suite)));
  }
  const trials = new Map<string, Trial[]>();
  for (const run of runs) {
    const own = trials.get(run.taskId ?? "") ?? [];
    trials.set(run.taskId ?? "", own);
    own.push(graded.get(run) as Trial);
  }
  if (!list.trials.some(({ success }) => success !== undefined)) {
    const cause = trials.size > 0 ? "no success labels" : "none of these tasks as they are now";
    throw new InputError(
      "no_task_to_compare",
      `${path} has ${cause}, so there is no task to compare.`,
    );
  }

  const current = new Set(suite.tasks.map(({ taskId }) => taskId));
  const [experiment, ...others] = new Set(runs.map((run) => readStamp(run)?.experiment));
  const ids = [...tasks.keys()];
  return {
    path,
    runs: experiment && others.length + asSaved.length === 0 ? whole.file(experiment) : null,
    added: ids.filter((id) => !stored.has(id)),
    removed: [...stored].filter((id) => !current.has(id)).sort(naturalOrder),
    edited: ids.filter((id) => stored.has(id) && !trials.has(id)),
    trials: new Map(
      ids.flatMap((id) => (trials.has(id) ? [[id, [...new Set(trials.get(id))]]] : [])),
    ),
    judgeReplies,
    gradedMasked: fingerprints.filter(
      (_, column) => isGradedMasked && !metrics[column]?.needsModel,
    ),
    warnings: findWhatIsUnchecked(asSaved, path, suite),
  };
}

/** A loosened rule would read as an improvement, and a tightened one as a regression. */
export function checkGrading(run: AgentRun, path: string, { fingerprints }: Suite): void {
  const stamp = readStamp(run);
  if (stamp === undefined || stamp.grading === fingerprints.grading) return;
  throw new InputError(
    "grading_changed",
    `The metrics, rules or judge have changed since ${path} was saved, and its whole runs are not in .eea/ to be graded again.`,
  );
}

/** A run from elsewhere or from release 0.2.0 doesn't say which rules it broke, but has its calls. */
export async function withNamedRules(run: AgentRun, { grader }: Suite): Promise<AgentRun> {
  const metrics = grader?.metrics.filter(({ findBrokenRules }) => findBrokenRules) ?? [];
  if (metrics.length === 0 || run.metadata?.broken_rules || readStamp(run)?.digests) return run;
  const { grades } = await new Grader({ metrics }).grade(run);
  const broken_rules = grades.flatMap(({ brokenRules }) => brokenRules ?? []);
  return { ...run, metadata: { ...run.metadata, broken_rules } };
}

function findWhatIsUnchecked(
  runs: readonly AgentRun[],
  path: string,
  { grader }: Suite,
): Warning[] {
  const own = grader?.metrics.find(({ settings }) => settings === undefined);
  const message = runs.some((run) => readStamp(run) === undefined)
    ? `${path} has runs that the runner didn't make, so an edited task or a loosened metric would go unnoticed.`
    : runs.length > 0 &&
      own &&
      `The whole runs of ${path} are not in .eea/, so it keeps the grades that it was saved with. A change in the values that the metric ${own.name} uses would go unnoticed.`;
  return message ? [{ code: "unchecked_baseline", message }] : [];
}
