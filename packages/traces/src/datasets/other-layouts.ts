/** Finds the input and the expected values of a task that another tool wrote, by the names in `COLUMNS`. */
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { COLUMNS, findColumn, isOneOf, saysExpected } from "./columns";

/** In LangSmith's `outputs`, these plain names are expectations too. */
const IN_OUTPUTS = {
  expectedOutput: [...COLUMNS.expectedOutput, "output", "response", "final_response", "reference"],
  expectedTools: [...COLUMNS.expectedTools, "trajectory", "tool_calls", "tools"],
};

/** OpenAI evals and Inspect accept any item of a list. */
const LISTS_OF_ALTERNATIVES = ["ideal", "target"];

/** The evaluators of pydantic-evals that do what the answer metric does. */
const CHECKED_EVALUATORS = ["EqualsExpected"];

export interface Expected {
  output?: unknown;
  tools?: unknown;
  /** The expectations that are neither of these. */
  unchecked: string[];
}

/** A table holds LangSmith's `inputs` and `outputs` as `input_NAME` and `output_NAME`, or as JSON. */
export function withNestedColumns(record: JsonObject): JsonObject {
  const groups = { inputs: new Map<string, unknown>(), outputs: new Map<string, unknown>() };
  const others = Object.entries(record).filter(([key, value]) => {
    const [, side, name] = /^(input|output)s?[._](.+)$/.exec(key) ?? [];
    if (name) groups[`${side}s` as keyof typeof groups].set(name, value ?? null);
    return !name;
  });
  // A task with an id may have columns such as `input_language`, so there one name must be known.
  const names = [...groups.inputs.keys(), ...groups.outputs.keys()];
  const isKnown = names.some((name) =>
    isOneOf(name, [...COLUMNS.input, ...IN_OUTPUTS.expectedOutput]),
  );
  const isFlat =
    groups.inputs.size > 0 &&
    groups.outputs.size > 0 &&
    (isKnown || !findColumn(record, COLUMNS.id));
  if (!isFlat || others.some(([key]) => isOneOf(key, COLUMNS.input) || saysExpected(key)))
    return record;
  const nested = Object.entries(groups).map(([key, group]) => [key, Object.fromEntries(group)]);
  return Object.fromEntries([...others, ...nested]);
}

/** `inputs: {question: "Why?"}` asks "Why?". An object with other members is the input as it is. */
export function unwrapInput(key: string, value: unknown): unknown {
  const inputs = isOneOf(key, ["inputs", "vars"]) && decodeJsonText(value);
  if (!isObject(inputs)) return value;
  const [only, ...others] = Object.keys(inputs);
  return only && others.length === 0 && isOneOf(only, COLUMNS.input) ? inputs[only] : inputs;
}

/**
 * What a task expects.
 *
 * @param own What it has under EEA's own names, which wins.
 * @param columns Its other columns.
 */
export function findExpected(own: Omit<Expected, "unchecked">, columns: JsonObject): Expected {
  let { output, tools } = own;
  const used = new Set<string>();
  const read = (source: JsonObject, names: readonly string[], prefix = ""): unknown => {
    const key = findColumn(source, names);
    if (key === undefined) return undefined;
    used.add(prefix + key);
    const list = isOneOf(key, LISTS_OF_ALTERNATIVES) && decodeJsonText(source[key]);
    if (!Array.isArray(list)) return source[key];
    return list.length === 1 ? list[0] : { $any: list };
  };
  output ??= read(columns, COLUMNS.expectedOutput);
  tools ??= read(columns, COLUMNS.expectedTools);
  // Beside EEA's own columns, a `reference` is more likely that of a booking.
  if (own.tools === undefined) output ??= read(columns, ["reference"]);
  const unchecked = Object.keys(columns).filter(
    (key) => columns[key] != null && saysExpected(key) && !used.has(key),
  );

  const outputsKey = findColumn(columns, COLUMNS.outputs);
  const outputs = outputsKey && decodeJsonText(columns[outputsKey]);
  if (isObject(outputs)) {
    output ??= read(outputs, IN_OUTPUTS.expectedOutput, "outputs.");
    tools ??= read(outputs, IN_OUTPUTS.expectedTools, "outputs.");
    const rest = Object.keys(outputs).filter(
      (key) => outputs[key] != null && !used.has(`outputs.${key}`),
    );
    // With no name that is known, the object is the answer, or its only member is.
    if (output === undefined && tools === undefined && rest.length > 0)
      output = rest.length === 1 ? outputs[rest[0] as string] : outputs;
    else unchecked.push(...rest.map((key) => `${outputsKey}.${key}`));
  } else if (outputsKey) {
    output ??= columns[outputsKey];
  }

  const evaluators = Array.isArray(columns.evaluators) ? columns.evaluators : [];
  for (const evaluator of evaluators) {
    const name = String(isObject(evaluator) ? Object.keys(evaluator)[0] : evaluator);
    if (!CHECKED_EVALUATORS.includes(name)) unchecked.push(`the evaluator ${name}`);
  }
  return { output, tools, unchecked };
}
