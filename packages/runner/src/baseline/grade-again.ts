import type { AgentRun } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { InputError, isOutageError, OperationError } from "@eea/core/internal/errors";
import { readStoredGrades } from "@eea/core/internal/grading";
import { withMaskedExpectations, withTask } from "@eea/traces/internal";
import type { Suite, SuiteTask } from "../config/load-suite";
import { type GradeRunOptions, gradeRun, withRetriedRules } from "../experiment/grade-run";
import { readStamp, readTrialId } from "../experiment/stamp";
import { hasMasks } from "../secrets/secrets";
import { trialKey } from "../trials/trial";
import type { WholeRuns } from "./whole-runs";

export interface GradeAgainOptions extends GradeRunOptions {
  /** A dry run asks no judge and stores nothing, so it takes the grades as they are. */
  isDry?: boolean;
}

/**
 * Grades a baseline's whole runs with the metrics as they are now. That is done every time, since a
 * metric of the user's own can change without a sign. A judge is asked only what it wasn't asked before.
 *
 * @param committed Runs of the baseline's file, of tasks that are as they were.
 * @param take Gets each of those for which there is a whole run, with that run, and whether some
 *   of its secrets could not be put back.
 */
export async function gradeAgain(
  committed: readonly AgentRun[],
  source: { suite: Suite; whole: WholeRuns },
  options: GradeAgainOptions,
  take: (committed: AgentRun, whole: AgentRun, isMasked: boolean) => void,
): Promise<void> {
  const { suite, whole } = source;
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const toKey = (run: AgentRun): string =>
    `${readStamp(run)?.experiment} ${trialKey(readTrialId(run))}`;
  const wanted = new Map(committed.map((run) => [toKey(run), run]));
  for (const experiment of new Set(committed.flatMap((run) => readStamp(run)?.experiment ?? []))) {
    if (!whole.has(experiment)) continue;
    const changed = new Map<string, AgentRun>();
    const pool = { concurrency: 4, signal: options.signal };
    try {
      await mapConcurrently(whole.read(experiment), pool, async (stored, signal) => {
        const line = wanted.get(toKey(stored));
        if (line === undefined) return;
        const task = tasks.get(stored.taskId ?? "") as SuiteTask;
        const joined = withMaskedExpectations(withTask(suite.secrets.unmask(stored), task));
        checkCanGradeMasked(joined, suite);
        const graded = options.isDry
          ? stored
          : await gradeRun(joined, suite, { ...options, signal });
        const run = withRetriedRules(graded, readStamp(stored)?.broken_in_retries);
        checkIsGraded(run);
        if (summarize(run) !== summarize(stored)) changed.set(toKey(run), run);
        take(line, run, hasMasks(joined));
      });
    } finally {
      // Stored, so that a new judge is paid only once.
      if (changed.size > 0)
        await whole.write(
          experiment,
          replaced(whole.read(experiment), (run) => changed.get(toKey(run))),
        );
    }
  }
}

/** A metric whose grade depended on a secret would, once it has changed, grade the placeholder instead. */
function checkCanGradeMasked(run: AgentRun, { grader }: Suite): void {
  const kept = readStamp(run)?.unmasked_grades ?? {};
  const changed = grader?.metrics.find(
    ({ name, needsModel }, column) =>
      !needsModel &&
      !((grader.fingerprints[column] as string) in kept) &&
      Object.values(kept).some(({ metric }) => metric === name),
  );
  if (changed === undefined || !hasMasks(run)) return;
  const message = `The metric ${changed.name} has changed, and the baseline's run of task ${run.taskId} can't be graded by it again, since its grade depends on a value that was masked.`;
  throw new InputError("grading_changed", message);
}

function summarize(run: AgentRun): string {
  const { grading, judge_replies: replies = {} } = readStamp(run) ?? {};
  return JSON.stringify([grading, run.success, run.metricScores, Object.keys(replies)]);
}

function checkIsGraded(run: AgentRun): void {
  const error = readStoredGrades(run).find((grade) => grade.status === "error");
  if (error === undefined) return;
  const message = `The baseline's run of task ${run.taskId} can't be graded by ${error.metric}: ${error.reason}`;
  throw isOutageError(error)
    ? new OperationError("judge_unavailable", message)
    : new InputError("grading_changed", message);
}

async function* replaced(
  runs: AsyncIterable<AgentRun>,
  replacement: (run: AgentRun) => AgentRun | undefined,
): AsyncGenerator<AgentRun> {
  for await (const run of runs) yield replacement(run) ?? run;
}
