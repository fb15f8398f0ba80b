import type { AgentRun } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { InputError, isOutageError, OperationError } from "@eea/core/internal/errors";
import { Grader, readStoredGrades } from "@eea/core/internal/grading";
import { withMaskedExpectations, withTask } from "@eea/traces/internal";
import type { Suite, SuiteTask } from "../config/load-suite";
import { type GradeRunOptions, gradeRun, withRetriedRules } from "../experiment/grade-run";
import { readStamp, readTrialId } from "../experiment/stamp";
import { hasMasks } from "../secrets/secrets";
import { trialKey } from "../trials/trial";
import { readStoredRuns, type StoredTask } from "./baseline-file";
import { gradeForeignRun } from "./grade-foreign-run";
import { WholeRuns } from "./whole-runs";

export interface GradeAgainOptions extends GradeRunOptions {
  /** A dry run asks no judge and stores nothing, so it takes the grades as they are. */
  isDry?: boolean;
}

/** `whole` is a run from `.eea/`, and `masked` one of those with a secret that could not be put back. */
type RunSource = "whole" | "masked" | "file";

/**
 * Reads a baseline's runs as the present metrics grade them. Whole runs are graded every time, since a
 * metric of the user's own can change without a sign. A judge is asked only what it wasn't asked before.
 *
 * @param wanted Tasks of the baseline that are as they were.
 * @throws An error if a run was graded in another way, and only its line in the file is there.
 */
export async function readGradedRuns(
  { path, wanted }: { path: string; wanted: ReadonlyMap<string, StoredTask> },
  suite: Suite,
  options: GradeAgainOptions,
  take: (run: AgentRun, source: RunSource) => void,
): Promise<void> {
  const whole = new WholeRuns(path, suite);
  const tasks = new Map(suite.tasks.map((task) => [task.taskId, task]));
  const identify = (run: AgentRun): string => trialKey(readTrialId(run));
  for (const experiment of new Set(Array.from(wanted.values(), (it) => it.stamp?.experiment))) {
    if (experiment === undefined || !whole.has(experiment)) continue;
    const changed = new Map<string, AgentRun>();
    const pool = { concurrency: 4, signal: options.signal };
    try {
      await mapConcurrently(whole.read(experiment), pool, async (stored, signal) => {
        const copy = wanted.get(stored.taskId ?? "");
        if (copy?.stamp?.experiment !== experiment || !copy.unread.delete(stored.trial ?? 0))
          return;
        const task = tasks.get(stored.taskId ?? "") as SuiteTask;
        const joined = withMaskedExpectations(withTask(suite.secrets.unmask(stored), task));
        checkCanGradeMasked(joined, suite);
        const graded = options.isDry
          ? stored
          : await gradeRun(joined, suite, { ...options, signal });
        const run = withRetriedRules(graded, readStamp(stored)?.broken_in_retries);
        checkIsGraded(run);
        if (summarize(run) !== summarize(stored)) changed.set(identify(run), run);
        take(run, hasMasks(joined) ? "masked" : "whole");
      });
    } finally {
      // Stored, so that a new judge is paid only once.
      if (changed.size > 0)
        await whole.write(
          experiment,
          replaced(whole.read(experiment), (run) => changed.get(identify(run))),
        );
    }
  }
  for await (const run of readStoredRuns(path, wanted, suite)) {
    // A loosened rule would read as an improvement, and a tightened one as a regression.
    const { grading = suite.fingerprints.grading } = readStamp(run) ?? {};
    if (grading !== suite.fingerprints.grading) {
      const message = `The metrics, rules or judge have changed since ${path} was saved, and its whole runs are not in .eea/ to be graded again.`;
      throw new InputError("grading_changed", message);
    }
    const task = tasks.get(run.taskId ?? "") as SuiteTask;
    const graded =
      suite.grader && !readStamp(run) ? await gradeForeignRun(run, task, suite.grader) : undefined;
    take(graded ?? (await withNamedRules(run, suite)), "file");
  }
}

/** A run from release 0.2.0 doesn't say which rules it broke, but has its calls. */
export async function withNamedRules(run: AgentRun, { grader }: Suite): Promise<AgentRun> {
  const metrics = grader?.metrics.filter(({ findBrokenRules }) => findBrokenRules) ?? [];
  if (metrics.length === 0 || run.metadata?.broken_rules || readStamp(run)?.digests) return run;
  const { grades } = await new Grader({ metrics }).grade(run);
  const broken_rules = grades.flatMap(({ brokenRules }) => brokenRules ?? []);
  return { ...run, metadata: { ...run.metadata, broken_rules } };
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
