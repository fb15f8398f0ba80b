import type { Model } from "@eea/core";
import { FORMAT_VERSIONS, parseWith } from "@eea/core/internal/errors";
import type { EvaluatorReport } from "@eea/core/internal/harness";
import { digestJson } from "@eea/runtime";
import type * as z from "zod";
import type { LevelContext, Task } from "../../running/context/level-context";
import type { AgentChoice } from "../../running/executor";
import type { RunFacts } from "../../running/run-facts";
import { type RunOptions, runOptions } from "../../running/run-options";
import type { Findings, HarnessSuite } from "../../running/suite";
import { toRuns } from "../../running/to-runs";
import { withRun } from "../../running/with-run";
import { TASK_SET } from "../task-set";

/** The part of a report that an evaluator measures. `runEvaluator` fills in the rest. */
export type Measured<Report> = Omit<Report, keyof EvaluatorReport>;

/** A suite with one job, whose result is a report of its own. */
export type Evaluator<Spec, Report> = HarnessSuite<Spec, Findings & { report: Measured<Report> }>;

export function defineEvaluator<Spec, Report>(
  name: string,
  spec: z.ZodType<Spec>,
  measure: (context: LevelContext, spec: Spec) => Promise<Measured<Report>>,
): Evaluator<Spec, Report> {
  return {
    name,
    spec,
    run: async (given, context) => ({
      report: await measure(context, given),
      units: context.units,
    }),
  };
}

interface Evaluation<Spec, Report> {
  agent: AgentChoice | undefined;
  spec: Spec;
  judge?: Model | string;
  suitsReader?: boolean;
  /** Adds to the report what depends on the run, and not on the job alone. */
  amend?(report: Measured<Report>, facts: RunFacts): Partial<Report>;
}

export async function runEvaluator<Spec extends { seed: number }, Report extends object>(
  suite: Evaluator<Spec, Report>,
  { agent, spec, judge, suitsReader, amend }: Evaluation<Spec, Report>,
  options: RunOptions,
): Promise<Report> {
  const { name } = suite;
  const { seed } = spec;
  const given = { ...parseWith(runOptions, options, "run options"), agent, judge };
  return withRun({ suite, settings: { ...spec } }, given, async (run, runJobs) => {
    // Release 0.2.0 recorded no task set. What it left unfinished starts again on today's tasks.
    const { taskSet: begunOn = 2, store } = run;
    const taskSet = store?.outcome(name) ? begunOn : TASK_SET;
    const job = {
      name: taskSet === begunOn ? name : `${name}-v${taskSet}`,
      seed: `${seed}/${name}`,
    };
    const { outcomes, facts } = await runJobs(
      [{ ...job, spec, suitsReader: suitsReader && begunOn > 2 }],
      1,
    );

    const outcome = outcomes[0] as (typeof outcomes)[number];
    const { report: measured, agentName, cost } = outcome;
    const common = { formatVersion: FORMAT_VERSIONS.report, agentName, seed, taskSet, cost };
    const report = { ...common, ...measured, ...amend?.(measured, facts) } as Report;
    // A unit's place may depend on what the agent did before, so its content is in the id too.
    const toTaskId = ({ id, question, expected }: Omit<Task, "kind">): string =>
      `${name}/${id}@${seed}+${digestJson([question, expected]).slice(0, 8)}+v${taskSet}`;
    await store?.write(report, toRuns(outcome, toTaskId, { suite: name, task_set: taskSet }));
    return report;
  });
}
