import type { MetacognitionGrade, MetacognitionReport, Model } from "@eea/core";
import { InputError, parseWith } from "@eea/core/internal/errors";
import { resolveModel } from "@eea/models";
import * as z from "zod";
import { tallyErrors } from "../../../grading/scores";
import { Judge } from "../../../running/context/judge";
import type { LevelContext } from "../../../running/context/level-context";
import type { AgentChoice } from "../../../running/executor";
import { modelOrName, type RunOptions } from "../../../running/run-options";
import { defineEvaluator, type Evaluator, type Measured, runEvaluator } from "../evaluator";
import { judgeResponse } from "./judge-response";
import { toGrade } from "./measure";
import { measureRuleLearning } from "./rule-learning";
import { measureAnswers, measureReflection, measureUncertainty } from "./self-knowledge";

export interface MetacognitionGraderOptions {
  /** The judge for `grade`, or its name. `run` needs none. */
  model?: Model | string;
  /** The default is 1. */
  seed?: number;
}

/** What is known about a response that is to be graded. */
export interface ResponseContext {
  question?: string;
  /** The right answer. Without it, accuracy is `null`. */
  expected?: string;
  signal?: AbortSignal;
}

const graderOptions = z.strictObject({ model: modelOrName.optional(), seed: z.int().default(1) });

const gradeArguments = z.strictObject({
  response: z.string().trim().min(1),
  question: z.string().optional(),
  expected: z.string().optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

/**
 * Measures what an agent knows about its own knowledge, in six dimensions.
 *
 * @example
 * const { dimensions } = await new MetacognitionGrader().run(agent);
 */
export class MetacognitionGrader {
  readonly #options: z.output<typeof graderOptions>;

  /** @param given The options, or only the model's name. */
  constructor(given: MetacognitionGraderOptions | string = {}) {
    const options = typeof given === "string" ? { model: given } : given;
    this.#options = parseWith(graderOptions, options, "MetacognitionGrader options");
  }

  /** Sets the agent tasks for each dimension, and grades them with no model. */
  run(agent: AgentChoice, options: RunOptions = {}): Promise<MetacognitionReport> {
    return runEvaluator(metacognitionSuite, { agent, spec: { seed: this.#options.seed } }, options);
  }

  /** Has the model judge one piece of prose. What one response can't show is `null`. */
  async grade(response: string, context: ResponseContext = {}): Promise<MetacognitionGrade> {
    const { model } = this.#options;
    const { signal, ...material } = parseWith(gradeArguments, { ...context, response }, "grade");
    const judge = typeof model === "string" ? resolveModel(model) : model;
    if (judge) return judgeResponse(new Judge(judge, signal), material);
    throw new InputError(
      "missing_model",
      "Grading prose takes a judge: new MetacognitionGrader({ model }). run(agent) needs none.",
    );
  }
}

export const metacognitionSuite: Evaluator<{ seed: number }, MetacognitionReport> = defineEvaluator(
  "metacognition",
  graderOptions.pick({ seed: true }),
  measure,
);

async function measure(context: LevelContext): Promise<Measured<MetacognitionReport>> {
  const { accuracy, calibration } = await measureAnswers(context);
  const uncertainty = await measureUncertainty(context);
  const reflection = await measureReflection(context);
  const { adaptation, transfer } = await measureRuleLearning(context);
  return {
    kind: "metacognition",
    ...toGrade({ accuracy, calibration, uncertainty, reflection, adaptation, transfer }),
    errors: tallyErrors(context.units, context.stepErrors),
  };
}
