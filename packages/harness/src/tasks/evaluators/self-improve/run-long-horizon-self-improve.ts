import {
  type Comparison,
  compare,
  type ImprovementIteration,
  type RunRecord,
  type SelfImprovementReport,
} from "@eea/core";
import { parseWith } from "@eea/core/internal/errors";
import type { Random } from "@eea/core/internal/numeric";
import * as z from "zod";
import { meanScore, scoreInterval, tallyErrors } from "../../../grading/scores";
import type { LevelContext, Unit } from "../../../running/context/level-context";
import type { HarnessOptions } from "../../../running/levels/run-harness";
import { type RunOptions, runOptions } from "../../../running/run-options";
import { DUTIES } from "../../levels/self-improvement/duties";
import {
  drawOffice,
  drawRound,
  drawTest,
  type Item,
  type Office,
} from "../../levels/self-improvement/office";
import {
  attempt,
  type Feedback,
  revise,
  STRATEGY_CAP,
} from "../../levels/self-improvement/practice";
import { defineEvaluator, type Evaluator, type Measured, runEvaluator } from "../evaluator";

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

/** How one strategy did on a set of items. An item has no feedback if the agent failed to reply. */
interface Performance {
  score: number;
  units: Unit<Feedback>[];
}

/** It uses the work of L8, with one office for each duty and one strategy for them all. */
async function measure(
  context: LevelContext,
  spec: Spec,
): Promise<Measured<SelfImprovementReport>> {
  const agent = context.agent();
  const offices = DUTIES.map((duty) => drawOffice(duty, context.random.fork(duty.name)));
  /** Each set has a seed of its own. */
  const drawSet = (name: string, draw: (office: Office, random: Random) => Item[]): Item[] => {
    const random = context.random.fork(name);
    return random.shuffle(offices.flatMap((office) => draw(office, random)));
  };
  /** These are never shown as feedback. */
  const holdOut = (name: keyof typeof ITEMS_PER_DUTY): Item[] =>
    drawSet(name, (office, random) => drawTest(office, ITEMS_PER_DUTY[name], random));
  const [validation, progress, test] = [
    holdOut("validation"),
    holdOut("progress"),
    holdOut("test"),
  ];
  let lastId = 0;

  /** Has a new process answer the items. It is told nothing of how it did. */
  async function tryOut(strategy: string, items: readonly Item[]): Promise<Performance> {
    const session = agent.test({ strategy });
    const units: Unit<Feedback>[] = [];
    for (const item of items) {
      const { question, expected } = item;
      const task = { id: String(++lastId), kind: "question" as const, question, expected };
      const unit = await context.unit(task, async () => {
        const data = await attempt(session, item);
        return {
          score: Number(data.correct),
          answer: data.your_answer,
          reasoning: data.working,
          data,
        };
      });
      units.push(unit);
    }
    await session.close();
    return { score: meanScore(units) ?? 0, units };
  }

  /** The agent's new strategy, or `null` if it has no failure to learn from or fails to reflect. */
  async function propose(strategy: string, { units }: Performance): Promise<string | null> {
    const failures = units.flatMap(({ data }) => (data?.correct === false ? data : []));
    if (failures.length === 0) return null;
    const step = await context.step(String(++lastId), () =>
      revise(agent.test({ strategy }), strategy, failures, STRATEGY_CAP * DUTIES.length),
    );
    return step.value ?? null;
  }

  const iterations: ImprovementIteration[] = [];
  const iterationScores: number[] = [];
  let best = { strategy: "", score: (await tryOut("", validation)).score };
  for (let iteration = 1; iteration <= spec.iterations; iteration++) {
    const training = await tryOut(best.strategy, drawSet(`training ${iteration}`, drawRound));
    const strategy = await propose(best.strategy, training);
    const isNew = strategy !== null && strategy !== best.strategy;
    const score = isNew ? (await tryOut(strategy, validation)).score : null;
    const kept = isNew && score !== null && score > best.score;
    if (kept) best = { strategy, score };
    iterations.push({ trainingScore: training.score, strategy, validationScore: score, kept });

    if (!spec.evalBetweenIterations) continue;
    const unchanged = kept ? undefined : iterationScores.at(-1);
    iterationScores.push(unchanged ?? (await tryOut(best.strategy, progress)).score);
  }

  const initial = await tryOut("", test);
  // If no change was kept, a second attempt could differ only by noise.
  const final = best.strategy === "" ? initial : await tryOut(best.strategy, test);
  return {
    kind: "self_improvement",
    improvementStrategy: spec.improvementStrategy,
    ...compareStrategies(test, initial, final),
    iterationScores,
    iterations,
    strategy: best.strategy,
    errors: tallyErrors(context.units, context.stepErrors),
  };
}

/** Compares the first strategy with the last, item by item. */
function compareStrategies(
  items: readonly Item[],
  initial: Performance,
  final: Performance,
): Pick<SelfImprovementReport, "improved" | "test"> {
  const toRuns = ({ units }: Performance): RunRecord[] =>
    units.map(({ score }, index) => ({ taskId: String(index), success: score === 1, events: [] }));
  const { verdict, success } = compare(toRuns(initial), toRuns(final));
  const { difference: gain, interval, pValue } = success as NonNullable<Comparison["success"]>;
  // The empty strategy scores 0, so any use of feedback gains on it. A rule must do better, on some duty.
  const beatsGuessing = DUTIES.some(({ name }) => {
    const [low = 0] = scoreInterval(final.units.filter((_, at) => items[at]?.duty === name)) ?? [];
    return low > GUESSING;
  });
  const scores = { initialScore: initial.score, finalScore: final.score };
  return {
    improved: verdict === "improved" && beatsGuessing,
    test: { items: items.length, ...scores, gain, interval, pValue },
  };
}
