import { LONGEST_TIMEOUT } from "@eea/core/internal/benchmark";
import { compareOptionsShape, GATES } from "@eea/core/internal/compare";
import { describeValue, InputError, parseWith } from "@eea/core/internal/errors";
import { functionSchema, modelSchema, shareSchema } from "@eea/core/internal/grading";
import { camelCase, isObject } from "@eea/core/internal/json";
import * as z from "zod";
import type { EvalConfig, EvalSettings } from "./eval-config";

export const settingsShape = {
  trials: z.int().min(1).max(100_000).optional(),
  concurrency: z.int().min(1).max(10_000).optional(),
  timeoutMs: z.number().positive().max(LONGEST_TIMEOUT).optional(),
  retries: z.int().min(0).max(1000).optional(),
  failOn: compareOptionsShape.failOn,
  allow: z.array(z.enum([...GATES, "min_pass_rate"])).optional(),
  margin: compareOptionsShape.margin.unwrap().optional(),
  tolerance: compareOptionsShape.tolerance.unwrap().optional(),
  minPassRate: shareSchema.optional(),
  stopEarly: z.boolean().optional(),
  maxCost: z.number().positive().optional(),
} satisfies Record<keyof EvalSettings, z.ZodType>;

const agent = z.union(
  [
    functionSchema(),
    z.strictObject({ command: z.string().trim().min(1), persistent: z.boolean().optional() }),
    z.strictObject({
      python: z.string().regex(/^.+:\w+$/, 'expected a file and a function, as in "agent.py:run"'),
    }),
    z.strictObject({
      url: z.url({ protocol: /^https?$/, error: "expected an http or https URL" }),
      headers: z.record(z.string(), z.string()).optional(),
      model: z.string().min(1).optional(),
    }),
  ],
  'expected a function, { command: "./agent" }, { python: "agent.py:run" } or { url: "http://…" }',
);

const step = functionSchema().optional();

const configShape = {
  dataset: z.union(
    [z.string().min(1), z.array(z.unknown())],
    'expected a file, such as "tasks.csv", or a list of tasks',
  ),
  agent: agent.optional(),
  variants: z
    .record(z.string().min(1), agent)
    .refine((variants) => Object.keys(variants).length > 1, "expected two or more agents by name")
    // JavaScript puts such keys in numeric order, which could silently change the baseline.
    .refine(
      (variants) => !Object.keys(variants).some((name) => /^\d+$/.test(name)),
      "expected names that are not whole numbers, such as v1",
    )
    .optional(),
  metrics: z.array(z.unknown(), 'expected a list, such as ["answer"]').optional(),
  rules: z.union([z.string().min(1), z.array(z.unknown())], "expected a file or a list").optional(),
  model: z
    .union([z.string().min(1), modelSchema], 'expected a model, such as "openai:NAME"')
    .optional(),
  environment: z.strictObject({ setup: step, state: step, teardown: step }).optional(),
  user: z
    .union(
      [z.string().min(1), modelSchema, functionSchema()],
      'expected a model, such as "openai:NAME"',
    )
    .optional(),
  maxTurns: z.int().min(1).max(10_000).optional(),
  otlpPort: z.int().min(1).max(65_535).optional(),
  replay: z
    .union(
      [
        z.boolean(),
        z.strictObject({
          hosts: z
            .array(z.string().regex(/^[\w.:[\]-]+$/, 'expected a host, such as "llm.example.com"'))
            .optional(),
          instant: z.boolean().optional(),
        }),
      ],
      'expected true, or an object such as { hosts: ["llm.example.com"], instant: true }',
    )
    .optional(),
  cost: functionSchema().optional(),
  retryOn: functionSchema().optional(),
  redact: z
    .array(
      z.union([z.string().min(1), z.instanceof(RegExp)]),
      "expected a list of names or patterns",
    )
    .optional(),
  errorPattern: z
    .union(
      [z.string().min(1), z.array(z.string().min(1))],
      "expected a regular expression as text, or a list",
    )
    .optional(),
  ...settingsShape,
} satisfies Record<keyof EvalConfig, z.ZodType>;

/** Checks a config, whose keys may also be in snake_case. Its dataset and metrics check themselves. */
export function parseConfig(given: unknown, subject: string): EvalConfig {
  const refuse = (problem: string): InputError =>
    new InputError("invalid_config", `${subject}: ${problem}`);
  if (!isObject(given))
    throw refuse(`expected an object with dataset and agent, found ${describeValue(given)}`);
  const config = Object.fromEntries(
    Object.entries(given).map(([key, value]) => [camelCase(key), value ?? undefined]),
  );
  const stray = Object.keys(config).find((key) => !Object.hasOwn(configShape, key));
  if (stray !== undefined) {
    const keys = Object.keys(configShape).join(", ");
    throw refuse(`unknown key ${describeValue(stray)}. The keys are ${keys}.`);
  }
  parseWith(z.object(configShape), config, subject, "invalid_config");
  if (config.agent && config.variants) throw refuse("give agent or variants, not both.");
  if (!config.agent && !config.variants)
    throw refuse('agent is missing. Give a function, or { command: "python agent.py" }.');
  // As given, since a schema's copy of a model would lose its private fields.
  return config as unknown as EvalConfig;
}
