import * as z from "zod";
import { parseWith } from "../../errors/parse-with";
import type { Model } from "../../model/model";
import { missingModel, modelSchema, shareSchema } from "../metric-options";
import type { CaseField, Measurement, Metric, MetricContext, TestCase } from "../types";
import { explainSections, writeCase } from "./case-prompt";

export interface JudgeOptions {
  /** The lowest score that passes. 0.5 by default. */
  threshold?: number;
  /** By default, the model given to `evaluate`. */
  model?: Model;
}

/** A judge's opinion on one point. The reason comes first, so that the label can follow from it. */
export const ratingSchema = z.object({
  reason: z.string(),
  label: z.enum(["met", "partly_met", "not_met"]),
});

interface Point extends z.output<typeof ratingSchema> {
  name: string;
  weight: number;
}

/** What a judge is asked, and how its reply divides into rated points. */
export interface JudgePrompt<Reply> {
  name: string;
  instructions: string;
  schema: z.ZodType<Reply>;
  points(reply: Reply): Point[];
}

const CREDIT: Record<Point["label"], number> = { met: 1, partly_met: 0.5, not_met: 0 };

const optionsSchema = z.strictObject({
  threshold: shareSchema.default(0.5),
  model: modelSchema.optional(),
});

/**
 * A metric that asks a model. The model only picks labels; the score is their weighted credit, so it
 * can be traced to the reasons and never depends on a model's feel for numbers.
 */
export abstract class JudgeMetric implements Metric {
  readonly name: string;
  readonly threshold: number;
  readonly needsModel = true;
  readonly needs: readonly CaseField[] = ["input", "actualOutput"];
  readonly model: Model | undefined;
  readonly settings: unknown;
  readonly #prompt: JudgePrompt<unknown>;

  protected constructor(
    prompt: JudgePrompt<unknown>,
    options: JudgeOptions,
    settings: unknown = {},
  ) {
    const { threshold, model } = parseWith(optionsSchema, options, `${prompt.name} options`);
    this.name = prompt.name;
    this.threshold = threshold;
    this.model = model;
    this.settings = settings;
    this.#prompt = prompt;
  }

  async measure(testCase: TestCase, context: MetricContext = {}): Promise<Measurement> {
    const model = context.model ?? this.model;
    if (model === undefined) throw missingModel(this.name);
    const { instructions, schema } = this.#prompt;
    const { value } = await model.generate({
      system: `${instructions}\n\n${explainSections(testCase)}`,
      prompt: writeCase(testCase),
      schema,
      signal: context.signal,
    });
    const points = this.#prompt.points(value);
    const earned = points.reduce((sum, { label, weight }) => sum + weight * CREDIT[label], 0);
    const possible = points.reduce((sum, { weight }) => sum + weight, 0);
    // One line for each point, and first what fell short.
    const reasons = points
      .toSorted((a, b) => CREDIT[a.label] - CREDIT[b.label])
      .map(({ name, label, reason }) => `${name} (${label.replace("_", " ")}): ${reason}`)
      .map((line) => line.replace(/\s+/g, " "));
    return { score: earned / possible, reason: reasons.join("\n") };
  }
}
