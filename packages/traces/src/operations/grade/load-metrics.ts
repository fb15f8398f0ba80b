import { isAbsolute, join } from "node:path";
import {
  AnswerMetric,
  type AnswerOptions,
  GoalAccuracyMetric,
  type Metric,
  RubricMetric,
  type RubricOptions,
  type Rule,
  RulesMetric,
  type RulesOptions,
  StateMetric,
  TaskCompletionMetric,
  ToolCorrectnessMetric,
  type ToolCorrectnessOptions,
} from "@eea/core";
import { describeValue, InputError, parseWith } from "@eea/core/internal/errors";
import { metricSchema, shareSchema } from "@eea/core/internal/grading";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import * as z from "zod";
import {
  type ImportModule,
  importMetrics,
  readRubric,
  readRules,
  withMembers,
} from "./metric-files";

/** A metric, its name, the path of a module that exports it, or either of those with options. */
export type MetricSpec = Metric | string | { metric: string; [option: string]: unknown };

/** Which metrics to grade with. The options of tool correctness apply where it is given by name. */
export interface MetricChoice extends ToolCorrectnessOptions {
  /** By default, the rules and rubrics alone if there are any, or else `tool-correctness`. */
  metrics?: readonly MetricSpec[];
  /** A list of rules, or the paths of YAML or JSON files of them. Each file is one metric. */
  rules?: string | readonly string[] | readonly Rule[];
  /** One or more rubrics, or the paths of their YAML or JSON files. */
  rubric?: string | RubricOptions | readonly (string | RubricOptions)[];
  /** The lowest score that passes, for every metric that gives more scores than 0 and 1. */
  threshold?: number;
  /** The `match` of the metric named `answer`. */
  answerMatch?: AnswerOptions["match"];
}

interface LoadContext {
  /** What relative paths start from, if not the working directory. */
  baseDir?: string;
  /** In place of `import()`, as for TypeScript. */
  importModule?: ImportModule;
}

interface NamedMetric {
  /** The options of a {@link MetricChoice} that it takes, each with its own name for it. */
  takes: Partial<Record<keyof MetricChoice, string>>;
  create(options: JsonObject, locate: (path: string) => string): Metric | Promise<Metric>;
}

const THRESHOLD = { threshold: "threshold" };

const NAMED: Record<string, NamedMetric> = {
  "tool-correctness": {
    takes: {
      ...THRESHOLD,
      match: "match",
      args: "args",
      ignoreArgs: "ignoreArgs",
      only: "only",
      ignoreFailed: "ignoreFailed",
    },
    create: (options) => new ToolCorrectnessMetric(options),
  },
  answer: { takes: { answerMatch: "match" }, create: (options) => new AnswerMetric(options) },
  state: { takes: {}, create: (options) => new StateMetric(options) },
  "task-completion": { takes: THRESHOLD, create: (options) => new TaskCompletionMetric(options) },
  "goal-accuracy": { takes: THRESHOLD, create: (options) => new GoalAccuracyMetric(options) },
  rules: {
    takes: {},
    create: ({ rules, ...options }, locate) =>
      typeof rules === "string"
        ? readRules(locate(rules), options)
        : new RulesMetric({ rules, ...options } as RulesOptions),
  },
  rubric: {
    takes: THRESHOLD,
    create: ({ rubric, ...options }, locate) =>
      typeof rubric === "string"
        ? readRubric(locate(rubric), options)
        : new RubricMetric({ ...(rubric as object), ...options } as unknown as RubricOptions),
  },
};

const SHARED_OPTIONS = [
  ...new Set(Object.values(NAMED).flatMap(({ takes }) => Object.keys(takes))),
] as (keyof MetricChoice)[];

/** Every key of a {@link MetricChoice}. */
export const METRIC_CHOICE_KEYS = ["metrics", "rules", "rubric", ...SHARED_OPTIONS];

// Each metric checks the options that it takes.
const choiceSchema = z.object({
  metrics: z.array(z.unknown()).optional(),
  threshold: shareSchema.optional(),
});

/**
 * Makes the metrics of a choice, reading their files and importing their modules.
 *
 * @throws An error with the code `unused_option` for an option that no metric takes. Whoever gave
 *   it would believe in a check that is not made.
 */
export async function loadMetrics(
  choice: MetricChoice,
  { baseDir = ".", importModule }: LoadContext = {},
): Promise<Metric[]> {
  parseWith(choiceSchema, choice, "grading options");
  const locate = (path: string): string => (isAbsolute(path) ? path : join(baseDir, path));
  const unused = new Set(SHARED_OPTIONS.filter((option) => choice[option] !== undefined));
  const shared = (takes: NamedMetric["takes"]): JsonObject => {
    const given = SHARED_OPTIONS.filter((option) => takes[option] && choice[option] !== undefined);
    for (const option of given) unused.delete(option);
    return Object.fromEntries(given.map((option) => [takes[option], choice[option]]));
  };

  const load = async (spec: unknown, place: string): Promise<Metric[]> => {
    if (isObject(spec) && spec.metric === undefined) {
      parseWith(metricSchema, spec, place);
      return [withThreshold(spec as unknown as Metric, shared(THRESHOLD), place)];
    }
    const { metric: name, ...own } = isObject(spec) ? camelCased(spec) : { metric: spec };
    const named = typeof name === "string" && Object.hasOwn(NAMED, name) && NAMED[name];
    if (named) return [await named.create({ ...shared(named.takes), ...own }, locate)];
    if (typeof name !== "string" || !/[\\/]|\.[cm]?[jt]s$/.test(name)) throw unknownMetric(name);
    const options = { ...shared(THRESHOLD), ...own };
    const exported = await importMetrics(locate(name), importModule);
    return exported.map((metric) => withThreshold(metric, options, name));
  };

  const metrics: Metric[] = [];
  for (const [index, spec] of listSpecs(choice).entries())
    metrics.push(...(await load(spec, `metrics.${index}`)));
  // A metric that scores only 0 or 1 passes the same runs at any useful threshold.
  unused.delete("threshold");
  const [option] = unused;
  if (option === undefined) return metrics;
  throw unusedOption(
    option,
    Object.keys(NAMED).filter((name) => NAMED[name]?.takes[option]),
  );
}

/** `rules` and `rubric` add their metrics, whether or not `metrics` names them too. */
function listSpecs({ metrics, rules, rubric }: MetricChoice): unknown[] {
  const areFiles = Array.isArray(rules) && typeof rules[0] === "string";
  const ruleSets: readonly unknown[] = areFiles ? rules : rules === undefined ? [] : [rules];
  const added = [
    ...ruleSets.map((one) => ({ metric: "rules", rules: one })),
    ...[rubric ?? []].flat().map((one) => ({ metric: "rubric", rubric: one })),
  ];
  const listed = metrics ?? (added.length > 0 ? [] : ["tool-correctness"]);
  return [...listed.filter((spec) => !added.some(({ metric }) => metric === spec)), ...added];
}

const thresholdOnly = z.strictObject({ threshold: shareSchema.optional() });

function withThreshold(metric: Metric, options: JsonObject, subject: string): Metric {
  const { threshold } = parseWith(thresholdOnly, options, subject);
  return threshold === undefined ? metric : withMembers(metric, { threshold });
}

/** A config in YAML or JSON may spell `ignoreFailed` as `ignore_failed`. */
function camelCased(options: JsonObject): JsonObject {
  const respell = (key: string): string =>
    key.replace(/[_-]([a-z])/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [respell(key), value]));
}

function unknownMetric(name: unknown): InputError {
  return new InputError(
    "unknown_metric",
    `Expected a metric, found ${describeValue(name)}. Name one of ${Object.keys(NAMED).join(", ")}, or give a module's path, such as ./mine.mjs.`,
  );
}

/** Its `cause` has the two arguments, for a caller that has other names for its options. */
export function unusedOption(option: string, metrics: readonly string[]): InputError {
  return new InputError(
    "unused_option",
    `The option ${option} needs one of these among the metrics, by name: ${metrics.join(", ")}.`,
    { cause: { option, metrics } },
  );
}
