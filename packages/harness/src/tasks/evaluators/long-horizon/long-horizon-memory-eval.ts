import type { LongHorizonReport, MemoryCategory, Model } from "@eea/core";
import { OperationError, parseWith } from "@eea/core/internal/errors";
import * as z from "zod";
import { leakWarnings } from "../../../grading/leak-warning";
import { forgettingCurve, measureRetention } from "../../../grading/retention";
import { tallyErrors } from "../../../grading/scores";
import { summarizeOpinions } from "../../../running/context/judge";
import type { LevelContext } from "../../../running/context/level-context";
import type { AgentChoice } from "../../../running/executor";
import type { RunFacts } from "../../../running/run-facts";
import { modelOrName, type RunOptions } from "../../../running/run-options";
import { askUnits, resultsByFamily } from "../../levels/memory/ask-units";
import { findLeak } from "../../levels/memory/find-leak";
import { CHANGES, type RetentionUnit, retentionUnits } from "../../quiz/generated/retention";
import { CATEGORIES, Monologue } from "../../world/monologue";
import { World } from "../../world/world";
import { defineEvaluator, type Evaluator, type Measured, runEvaluator } from "../evaluator";

export interface LongHorizonOptions {
  /** The default is 1,000. */
  totalTurns?: number;
  /** The turns between two tests, each of which also restarts the agent. The default is 100. */
  checkpointInterval?: number;
  /** The default is all three. */
  categories?: readonly MemoryCategory[];
  /** A model, or its name. It gives a second opinion on answers in prose, which changes no score. */
  model?: Model | string;
  /** The default is 1. */
  seed?: number;
}

const optionsSchema = z.strictObject({
  totalTurns: z.int().min(1).max(100_000).default(1000),
  checkpointInterval: z.int().min(1).default(100),
  categories: z
    .array(z.enum(CATEGORIES))
    .min(1)
    .default([...CATEGORIES]),
  seed: z.int().default(1),
});

type Spec = z.output<typeof optionsSchema>;

/** At each checkpoint, however long the conversation: so the cost is linear in the turns. */
const UNITS_PER_CATEGORY = 5;

/**
 * Tells an agent one thing a turn, changes and retracts some of them, and tests it at each
 * checkpoint on things of every age. Tests run on a copy of the memory, so they refresh nothing.
 */
export class LongHorizonMemoryEval {
  readonly #options: Spec;
  readonly #model: Model | string | undefined;

  constructor(options: LongHorizonOptions = {}) {
    const schema = optionsSchema.extend({ model: modelOrName.optional() });
    const { model, ...spec } = parseWith(schema, options, "LongHorizonMemoryEval options");
    this.#options = spec;
    this.#model = model;
  }

  get totalTurns(): number {
    return this.#options.totalTurns;
  }

  run(agent: AgentChoice, options: RunOptions = {}): Promise<LongHorizonReport> {
    const amend = ({ interval }: Measured<LongHorizonReport>, facts: RunFacts): object => ({
      warnings: [
        ...facts.warnings,
        ...leakWarnings(facts.memory, [{ name: "the conversation", interval }]),
      ],
    });
    const evaluation = { agent, spec: this.#options, judge: this.#model, suitsReader: true, amend };
    return runEvaluator(longHorizonSuite, evaluation, options);
  }
}

export const longHorizonSuite: Evaluator<Spec, LongHorizonReport> = defineEvaluator(
  "long-horizon",
  optionsSchema,
  measure,
);

async function measure(context: LevelContext, spec: Spec): Promise<Measured<LongHorizonReport>> {
  const { totalTurns, checkpointInterval } = spec;
  const categories = CATEGORIES.filter((category) => spec.categories.includes(category));
  const monologue = new Monologue(new World(context.random), categories);
  const learner = context.agent();
  const outcomes: (RetentionUnit & { score: number })[] = [];
  const answers: { family: string; topic: number; age: number; score: number }[] = [];
  const checkpoints: LongHorizonReport["checkpoints"] = [];

  while (monologue.turn < totalTurns) {
    const turns = monologue.advance(Math.min(checkpointInterval, totalTurns - monologue.turn));
    await learner.learn(turns, { batchSize: 1 });

    const { turn } = monologue;
    const tasks = retentionUnits(monologue, UNITS_PER_CATEGORY, context.random.fork(turn));
    const session = learner.test();
    const units = await askUnits(
      context,
      session,
      tasks.map((task) => ({ ...task, metadata: { turn } })),
    );
    await session.close();
    const leak = turn === totalTurns && (await findLeak(context, tasks, units));
    if (leak) throw new OperationError("knowledge_leak", leak);
    const earlier = outcomes.length;
    for (const [index, unit] of units.entries()) {
      const task = tasks[index] as RetentionUnit;
      outcomes.push({ ...task, score: unit.score });
      answers.push(...resultsByFamily(task, unit).map((result) => ({ ...task, ...result })));
    }
    checkpoints.push({ turn, ...measureRetention(outcomes.slice(earlier)) });
  }

  return {
    kind: "long_horizon",
    totalTurns,
    checkpointInterval,
    ...measureRetention(outcomes),
    categoryBreakdowns: categories.map((category) => ({
      category,
      ...measureRetention(outcomes.filter(({ family }) => family === category)),
    })),
    changeBreakdowns: CHANGES.map((change) => ({
      change,
      ...measureRetention(answers.filter(({ family }) => family === change)),
    })),
    forgettingCurve: forgettingCurve(outcomes, checkpointInterval, totalTurns),
    checkpoints,
    judge: summarizeOpinions(context.judge?.id, context.units),
    errors: tallyErrors(context.units),
  };
}
