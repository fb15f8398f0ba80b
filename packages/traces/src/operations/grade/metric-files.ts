import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import {
  isInputError,
  type Metric,
  RubricMetric,
  type RubricOptions,
  RulesMetric,
  type RulesOptions,
} from "@eea/core";
import { describeValue, InputError, parseWith, toMessage } from "@eea/core/internal/errors";
import { metricSchema } from "@eea/core/internal/grading";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { sha256Hex } from "@eea/core/internal/text";
import { readText } from "../../bytes/read-text";
import { parseYaml } from "../../bytes/read-yaml";
import { unreadable } from "../../bytes/unreadable";

/** A YAML or JSON file of `{rules: [...]}`, or of the bare list. */
export function readRules(path: string, overrides: JsonObject): Promise<Metric> {
  return readSettings(path, "rules", (settings) => {
    return new RulesMetric({ ...settings, ...overrides } as unknown as RulesOptions);
  });
}

/** A YAML or JSON file of `{name, criteria, threshold}`, or of the bare criteria. */
export function readRubric(path: string, overrides: JsonObject): Promise<Metric> {
  return readSettings(path, "criteria", ({ criteria, ...settings }) => {
    const name = basename(path).replace(/\.[^.]*$/, "");
    const list = Array.isArray(criteria) ? criteria.map(rejoinCriterion) : criteria;
    return new RubricMetric({ name, ...settings, criteria: list, ...overrides } as RubricOptions);
  });
}

/** YAML reads the line `- Tone: stays polite` as an object. */
function rejoinCriterion(item: unknown): unknown {
  const [entry, ...others] = isObject(item) ? Object.entries(item) : [];
  const isLine = entry && others.length === 0 && entry[0] !== "criterion";
  return isLine && typeof entry[1] === "string" ? entry.join(": ") : item;
}

async function readSettings(
  path: string,
  listKey: string,
  create: (settings: JsonObject) => Metric,
): Promise<Metric> {
  const { value } = parseYaml(await readText(path), path);
  try {
    return create(isObject(value) ? value : { [listKey]: value });
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(error.code, `${path}: ${error.message}`, { cause: error });
  }
}

export type ImportModule = (path: string) => Promise<unknown>;

const importFile: ImportModule = (path) => import(pathToFileURL(path).href);

/** The metrics that a module exports: as its default, alone or in a list, or else by name. */
export async function importMetrics(path: string, load = importFile): Promise<Metric[]> {
  const source = await readFile(path, "utf8").catch((error) => {
    throw unreadable(path, error);
  });
  const exported = (await load(path).catch((error) => {
    throw new InputError("invalid_metric", `${path}: ${toMessage(error)}`, { cause: error });
  })) as JsonObject;

  // A CommonJS module's named exports are the members of its default one.
  const found = [
    exported.default,
    exported,
    Object.values(exported),
    Object.values(exported.default ?? {}),
  ]
    .map((candidates) => [candidates].flat(2).filter((one) => isObject(one) && "measure" in one))
    .find((metrics) => metrics.length > 0);
  if (found === undefined) {
    throw new InputError(
      "invalid_metric",
      `${path}: expected a module that exports a metric, which is {name, threshold, measure}, found ${describeValue(exported.default ?? exported)}`,
    );
  }
  // Its scores may depend on anything in the file, not only on `measure`.
  const digest = sha256Hex(source.replaceAll("\r\n", "\n"));
  return [...new Set(found as Metric[])].map((metric) => {
    parseWith(metricSchema, metric, path, "invalid_metric");
    return withMembers(metric, { settings: metric.settings ?? digest });
  });
}

/** The same metric with other members. Its methods stay bound, since they may use private fields. */
export function withMembers(metric: Metric, members: Partial<Metric>): Metric {
  const { name, threshold, needsModel, model, needs, spansTurns } = metric;
  return {
    name,
    threshold,
    needsModel,
    model,
    needs,
    spansTurns,
    settings: metric.settings ?? String(metric.measure),
    measure: metric.measure.bind(metric),
    checkExpected: metric.checkExpected?.bind(metric),
    checkToolNames: metric.checkToolNames?.bind(metric),
    findBrokenRules: metric.findBrokenRules?.bind(metric),
    ...members,
  };
}
