import type { CapabilityReport, CapabilityTask } from "@eea/core";
import { mapValues } from "@eea/core/internal/collections";
import { parseWith } from "@eea/core/internal/errors";
import { mean } from "@eea/core/internal/numeric";
import * as z from "zod";
import { meanScore, scoreInterval } from "../../../grading/scores";
import type { LevelContext, Unit } from "../../../running/context/level-context";
import type { AgentChoice } from "../../../running/executor";
import type { RunOptions } from "../../../running/run-options";
import { drawNegotiations } from "../../levels/coordination/coordination";
import { setExercises } from "../../levels/exercises";
import { defineEvaluator, type Evaluator, type Measured, runEvaluator } from "../evaluator";
import { drawProjects } from "./planning";
import { drawPuzzles } from "./reasoning";
import { drawErrands } from "./tool-use";
import { drawAnalogies } from "./transfer";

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
  measure,
);

async function measure(context: LevelContext): Promise<Measured<CapabilityReport>> {
  const { random } = context;
  const units = {
    toolUse: await setExercises(context, drawErrands(random.fork("tool-use"))),
    planning: await setExercises(context, drawProjects(random.fork("planning"))),
    reasoning: await setExercises(context, drawPuzzles(random.fork("reasoning"))),
    transfer: await setExercises(context, drawAnalogies(random.fork("transfer"))),
    collaboration: await setExercises(context, drawNegotiations(random)),
  };

  const capabilities = mapValues(units, (own) => meanScore(own) ?? 0);
  return {
    kind: "capabilities",
    overallScore: mean(Object.values(capabilities)) ?? 0,
    capabilities,
    intervals: mapValues(units, (own) => scoreInterval(own) ?? [0, 1]),
    tasks: mapValues(units, (own) => own.map(toTask)),
  };
}

function toTask({ id, question, answer, expected, score, reasoning, error }: Unit): CapabilityTask {
  return { id, question, answer, expected, score, reasoning, ...(error && { error }) };
}
