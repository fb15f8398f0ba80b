import type { AgentRun } from "@eea/core";
import { describeError, describeValue } from "@eea/core/internal/errors";
import { priceRun } from "@eea/core/internal/prices";
import { findInterruption, parseRun, totalUsage } from "@eea/core/internal/record";
import { agentView, runLine, withTask } from "@eea/traces/internal";
import type { EvalConfig } from "../config/eval-config";
import type { SuiteTask } from "../config/load-suite";
import type { Plan } from "./plan";
import { type Stamp, withStamp } from "./stamp";

/** Where a run belongs. */
interface Place {
  task: SuiteTask;
  variant: string;
  experiment: string;
  /** Its place among all the trials that the experiment may make. */
  number: number;
  replay?: Stamp["replay"];
}

/**
 * Gives an agent's run its id, its task's expected values, its cost and its stamp. The result is as
 * it will be read back, so that it is graded the same with and without a resume.
 */
export async function completeRun(
  run: AgentRun,
  place: Place,
  { suite, code }: Pick<Plan, "suite"> & Partial<Pick<Plan, "code">>,
): Promise<AgentRun> {
  const { task, variant, experiment, number, replay } = place;
  const { cost, error } = price(run, suite.config.cost);
  // A provider charges nothing for a request that it refused.
  const dollars = await priceRun({
    ...run,
    events: run.events.filter(({ error, usage }) => error === undefined || usage),
  });
  const usd = dollars?.total ?? undefined;
  const joined = withTask(run, task);
  const { eea: _earlier, ...metadata } = joined.metadata ?? {};
  const complete: AgentRun = {
    ...joined,
    taskId: task.taskId,
    runId: `${experiment.replaceAll("-", "").slice(0, 12)}-${number}`,
    agent: variant || run.agent,
    input: task.input ?? agentView(task).input ?? joined.input,
    // No answer is a wrong answer. As a metric's error it would leave the run unlabelled.
    output: run.output ?? (findInterruption(run) ? undefined : ""),
    cost: cost ?? (suite.config.cost ? undefined : usd),
    metadata: { ...metadata, agent_run_id: run.runId },
  };
  const stamp: Stamp = {
    task: task.fingerprint,
    grading: suite.fingerprints.grading,
    variant: variant || undefined,
    experiment,
    commit: code?.commit ?? undefined,
    replay,
    usd,
    usd_at_least: (usd === undefined && !suite.config.cost && dollars?.atLeast) || undefined,
    cost_error: error && suite.secrets.mask(error),
  };
  return parseRun(JSON.parse(runLine(withStamp(complete, stamp))));
}

/** The run was paid for, so a fault in the user's function must not lose it. */
function price(run: AgentRun, pricing: EvalConfig["cost"]): { cost?: number; error?: string } {
  const usage = run.usage ?? totalUsage(run.events);
  if (run.cost !== undefined || !usage || !pricing) return { cost: run.cost };
  try {
    const cost = pricing(usage, run);
    if (cost == null || Number.isFinite(cost)) return { cost: cost ?? undefined };
    return { error: `it gave ${describeValue(cost)}, which is no finite number` };
  } catch (error) {
    return { error: describeError(error) };
  }
}
