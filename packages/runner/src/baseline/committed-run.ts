import type { AgentRun, Weights } from "@eea/core";
import { digestCalls, shortDigest } from "@eea/core/internal/compare";
import { findInterruption } from "@eea/core/internal/record";
import { readStamp } from "../experiment/stamp";

/**
 * What the committed baseline keeps of a run: outcomes, scores, costs and names. Arguments and errors
 * become digests, and inputs, answers, replies, results and times of day are left out.
 */
export function toCommittedRun(run: AgentRun): AgentRun {
  const { taskId = "", trial, agent, success, reward, metricScores, outcome, cost, usage } = run;
  const { task, grading, experiment, commit } = readStamp(run) ?? {};
  const hide = (error: string | undefined): string | undefined =>
    error === undefined ? undefined : shortDigest(error, taskId);
  const args = digestCalls(taskId, run.events);
  const interruption = findInterruption(run);
  return {
    ...{ taskId, trial, agent, success, reward, metricScores, outcome, cost, usage },
    latencyMs: run.latencyMs && Number(run.latencyMs.toPrecision(3)),
    before: withoutNames(run.before),
    after: withoutNames(run.after),
    // A run that ends in a failed request and has no answer would read as a crash.
    output: !interruption && run.events.at(-1)?.error !== undefined ? "(left out)" : undefined,
    events: run.events.map(({ kind, name, error, agent, model, usage }, index) => ({
      ...{ kind, name, args: args[index], agent, model, usage },
      error: hide(error),
    })),
    metadata: {
      error: hide(interruption),
      trace_gaps: run.metadata?.trace_gaps,
      broken_rules: run.metadata?.broken_rules,
      success_source: run.metadata?.success_source,
      eea: { task, grading, experiment, commit, digests: true },
    },
  };
}

/** A hypothesis is named by an answer that the agent considered. */
function withoutNames(weights: Weights | undefined): Weights | undefined {
  return weights && Object.values(weights);
}
