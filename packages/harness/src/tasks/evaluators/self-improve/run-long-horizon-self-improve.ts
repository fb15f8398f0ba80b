import {
  type Comparison,
  compare,
  type ImprovementIteration,
  type RunRecord,
  type SelfImprovementReport,
} from "@eea/core";
import { parseWith } from "@eea/core/internal/errors";
import * as z from "zod";
import { meanInterval } from "../../../grading/score-interval";
import { tallyErrors } from "../../../grading/tally-errors";
import type { LevelContext } from "../../../running/context/level-context";
import type { HarnessOptions } from "../../../running/levels/run-harness";
import { type RunOptions, runOptions } from "../../../running/run-options";
import { DUTIES } from "../../levels/self-improvement/duties";
import type { Item } from "../../levels/self-improvement/office";
import { defineEvaluator, type Evaluator, type Measured, runEvaluator } from "../evaluator";
import { type Performance, Workbench } from "./workbench";

export interface SelfImproveOptions extends RunOptions, Pick<HarnessOptions, "agent" | "seed"> {
  /** How many changes of strategy the agent may propose. The default is 5. */
  iterations?: number;
  /** Whether to measure `iterationScores`, as by default. It changes nothing else. */
  evalBetweenIterations?: boolean;
  improvementStrategy?: "prompt-refinement";
}

/** The size of each set, for each of the four duties. */
const ITEMS_PER_DUTY = { validation: 12, progress: 12, test: 25 };

/** A part of an answer has four settings, so repeating those of the feedback is right at most this often. */
const GUESSING = 1 / 4;

const improveSpec = z.strictObject({
  iterations: z.int().min(1).max(100).default(5),
  evalBetweenIterations: z.boolean().default(true),
  improvementStrategy: z.literal("prompt-refinement").default("prompt-refinement"),
  seed: z.int().default(1),
});
const improveOptions = improveSpec.extend({ ...runOptions.shape, agent: z.unknown().optional() });

type Spec = z.output<typeof improveSpec>;

/**
 * Lets an agent rewrite its strategy from its own failures, and says whether that made it better.
 *
 * A proposal is kept only if it wins on validation items. The winner's score there is biased
 * upward, as the best of several noisy scores always is. So progress is measured on other items, and the
 * verdict comes from one comparison, on items that nothing else has used.
 *
 * @example
 * const { improved, test } = await runLongHorizonSelfImprove({ agent: "node my-agent.js" });
 */
export async function runLongHorizonSelfImprove(
  options: SelfImproveOptions = {},
): Promise<SelfImprovementReport> {
  const { iterations, evalBetweenIterations, improvementStrategy, seed } = parseWith(
    improveOptions,
    options,
    "runLongHorizonSelfImprove options",
  );
  const spec = { iterations, evalBetweenIterations, improvementStrategy, seed };
  return runEvaluator(improveSuite, { agent: options.agent, spec }, options);
}

export const improveSuite: Evaluator<Spec, SelfImprovementReport> = defineEvaluator(
  "improve",
  improveSpec,
  measure,
);

async function measure(
  context: LevelContext,
  spec: Spec,
): Promise<Measured<SelfImprovementReport>> {
  const bench = new Workbench(context);
  const { strategy, iterations, iterationScores } = await refine(bench, spec);
  return {
    kind: "self_improvement",
    improvementStrategy: spec.improvementStrategy,
    ...(await testOnce(bench, strategy)),
    iterationScores,
    iterations,
    strategy,
    errors: tallyErrors(context.units, context.stepErrors),
  };
}

async function refine(
  bench: Workbench,
  settings: Spec,
): Promise<Pick<SelfImprovementReport, "strategy" | "iterations" | "iterationScores">> {
  const validation = bench.heldOut("validation", ITEMS_PER_DUTY.validation);
  const progress = bench.heldOut("progress", ITEMS_PER_DUTY.progress);
  const iterations: ImprovementIteration[] = [];
  const iterationScores: number[] = [];
  let best = { strategy: "", score: (await bench.try("", validation)).score };

  for (let iteration = 1; iteration <= settings.iterations; iteration++) {
    const training = await bench.try(best.strategy, bench.training(iteration));
    const strategy = await bench.propose(best.strategy, training.failures);
    const isNew = strategy !== null && strategy !== best.strategy;
    const score = isNew ? (await bench.try(strategy, validation)).score : null;
    const kept = isNew && score !== null && score > best.score;
    if (kept) best = { strategy, score };
    iterations.push({ trainingScore: training.score, strategy, validationScore: score, kept });

    if (!settings.evalBetweenIterations) continue;
    const unchanged = kept ? undefined : iterationScores.at(-1);
    iterationScores.push(unchanged ?? (await bench.try(best.strategy, progress)).score);
  }
  return { strategy: best.strategy, iterations, iterationScores };
}

/** Compares the first strategy with the last, item by item. */
async function testOnce(
  bench: Workbench,
  strategy: string,
): Promise<Pick<SelfImprovementReport, "improved" | "test">> {
  const items = bench.heldOut("test", ITEMS_PER_DUTY.test);
  const initial = await bench.try("", items);
  // If no change was kept, a second attempt could differ only by noise.
  const final = strategy === "" ? initial : await bench.try(strategy, items);
  const { verdict, success } = compare(asRuns(initial), asRuns(final));
  const { difference: gain, interval, pValue } = success as NonNullable<Comparison["success"]>;
  return {
    improved: verdict === "improved" && beatsGuessing(items, final),
    test: {
      items: items.length,
      initialScore: initial.score,
      finalScore: final.score,
      gain,
      interval,
      pValue,
    },
  };
}

/** The empty strategy scores 0, so any use of feedback gains on it. A rule must do better, on some duty. */
function beatsGuessing(items: readonly Item[], { successes }: Performance): boolean {
  return DUTIES.some(({ name }) => {
    const own = successes.filter((_, index) => items[index]?.duty === name);
    const [low = 0] = meanInterval(own.map((right) => [Number(right)])) ?? [];
    return low > GUESSING;
  });
}

function asRuns({ successes }: Performance): RunRecord[] {
  return successes.map((success, index) => ({ taskId: String(index), success, events: [] }));
}
