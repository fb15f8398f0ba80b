import { type AgentRun, toJSON } from "@eea/core";
import type { GradedCase, Grader } from "@eea/core/internal/grading";
import { findLabel } from "@eea/core/internal/labels";
import { crashOf, readUsage, totalUsage } from "@eea/core/internal/record";
import { withTask } from "@eea/traces/internal";
import type { Suite, SuiteTask } from "../config/load-suite";
import { type Stamp, stampOf, withStamp } from "./stamp";

/** An agent's run with its task's expected values and its cost. */
export function readyToGrade(
  run: AgentRun,
  task: SuiteTask,
  variant: string,
  suite: Suite,
): AgentRun {
  const usage = run.usage ?? totalUsage(run.events);
  const joined: AgentRun = {
    ...withTask(run, task),
    taskId: task.taskId,
    agent: variant || run.agent,
    input: task.input ?? run.input,
    // No answer is a wrong answer. As a metric's error it would leave the run unlabelled.
    output: run.output ?? (crashOf(run) ? undefined : ""),
    cost: run.cost ?? (usage && suite.config.cost?.(usage, run)),
  };
  const stamp = { task: task.fingerprint, grading: suite.fingerprints.grading };
  return withStamp(joined, variant ? { ...stamp, variant } : stamp);
}

/** A run succeeds if every metric passes it, unless it crashed or the agent itself says it failed. */
export async function gradeRun(
  run: AgentRun,
  grader: Grader | undefined,
  signal: AbortSignal,
): Promise<AgentRun> {
  if (grader === undefined) return crashOf(run) ? { ...run, success: false } : run;
  const graded = await grader.grade(run, signal);
  const grades = graded.grades.map((grade, column) =>
    toJSON({ metric: grader.metrics[column]?.name as string, ...grade }),
  );
  const labelled = grader.label(run, graded);
  if (run.success === false) labelled.success = false;
  return withStamp(labelled, { ...(stampOf(run) as Stamp), grades });
}

/** What the report on grades needs of a run that `gradeRun` gave. */
export function gradedCaseOf(run: AgentRun): GradedCase {
  const grades = (stampOf(run)?.grades ?? []).map(({ metric: _metric, usage, ...grade }) =>
    usage ? { ...grade, usage: readUsage(usage, "usage") } : grade,
  );
  const label = findLabel({ run, metadata: run.metadata });
  return {
    taskId: run.taskId ?? null,
    trial: run.trial ?? null,
    grades: grades as GradedCase["grades"],
    // The runner's own mark on a crash is no second opinion.
    label: label?.source === "crash" ? undefined : label,
    crashed: crashOf(run) !== undefined,
  };
}
