import type { CapabilityReport, CapabilityTask } from "@eea/core";
import { mapValues } from "@eea/core/internal/collections";
import { parseWith } from "@eea/core/internal/errors";
import { mean } from "@eea/core/internal/numeric";
import * as z from "zod";
import { meanInterval, meanScore } from "../../../grading/score-interval";
import type { LevelContext, Unit } from "../../../running/context/level-context";
import type { AgentChoice } from "../../../running/executor";
import type { RunOptions } from "../../../running/run-options";
import { setSchedulingProblems } from "../../levels/coordination/coordination";
import { eachFamily } from "../../levels/each-family";
import { defineEvaluator, type Evaluator, type Measured, runEvaluator } from "../evaluator";
import type { Families } from "./exercise";
import { PLANNING } from "./planning";
import { REASONING } from "./reasoning";
import { TOOL_USE } from "./tool-use";
import { TRANSFER } from "./transfer";

export interface CapabilityOptions {
  /** Chooses the tasks. The default is 1. */
  seed?: number;
}

const optionsSchema = z.strictObject({ seed: z.int().min(0).default(1) });

/** Scores five general capabilities, on twelve seeded tasks each. It needs no model. */
export class GeneralCapabilityEval {
  readonly #seed: number;

  constructor(options: CapabilityOptions = {}) {
    this.#seed = parseWith(optionsSchema, options, "GeneralCapabilityEval options").seed;
  }

  run(agent: AgentChoice, options: RunOptions = {}): Promise<CapabilityReport> {
    return runEvaluator(capabilitiesSuite, { agent, spec: { seed: this.#seed } }, options);
  }
}

export const capabilitiesSuite: Evaluator<{ seed: number }, CapabilityReport> = defineEvaluator(
  "capabilities",
  optionsSchema,
  (_, context) => measure(context),
);

async function measure(context: LevelContext): Promise<Measured<CapabilityReport>> {
  const units = {
    toolUse: await setExercises(context, "tool-use", TOOL_USE),
    planning: await setExercises(context, "planning", PLANNING),
    reasoning: await setExercises(context, "reasoning", REASONING),
    transfer: await setExercises(context, "transfer", TRANSFER),
    collaboration: await setSchedulingProblems(context),
  };

  const capabilities = mapValues(units, (own) => meanScore(own) ?? 0);
  return {
    kind: "capabilities",
    overallScore: mean(Object.values(capabilities)) ?? 0,
    capabilities,
    intervals: mapValues(units, (own) => meanInterval(own.map(({ score }) => [score])) ?? [0, 1]),
    tasks: mapValues(units, (own) => own.map(toTask)),
  };
}

async function setExercises(
  context: LevelContext,
  label: string,
  families: Families,
): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const { id, draw, random } of eachFamily(families, context.random.fork(label))) {
    const { attempt, ...task } = draw(random);
    units.push(
      await context.unit({ id, kind: "episode", ...task }, () => attempt(context.agent())),
    );
  }
  return units;
}

function toTask({ id, question, answer, expected, score, reasoning, error }: Unit): CapabilityTask {
  return { id, question, answer, expected, score, reasoning, ...(error && { error }) };
}
