/**
 * promptfoo's tests. In YAML or JSON, one is `{vars, assert: [{type, value}]}`. In a table, each
 * column is a variable, and those called `__expected` hold assertions such as `contains: Paris`.
 */
import { describeValue, type InputError } from "@eea/core/internal/errors";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { invalidField, readList, readObject } from "@eea/core/internal/record";
import { asText } from "@eea/core/internal/text";
import { COLUMNS, findColumn, isOneOf, isWithheld, saysExpected } from "./columns";
import { invalidDataset } from "./task";

const ASSERTION_COLUMN = /^__expected\d*$/;
/** A cell is `TYPE: VALUE`, or a type that needs no value. Any other is the expected text itself. */
const TYPED_CELL = /^(?!https?:)(?<type>[a-z][a-z\d-]*)(?:\([\d.]+\))?:(?<value>.*)$/s;
const BARE_TYPE =
  /^(?:(?:not-)?(?:is|contains|context)-[a-z-]+|[a-z-]+\([\d.]+\)|answer-relevance|moderation|guardrails)$/;

/** Each assertion that EEA can check, as an expected output. */
const ASSERTIONS: Record<string, (value: unknown) => unknown> = {
  equals: (value) => value,
  contains: (value) => ({ $contains: value }),
  "contains-all": (value) => ({ $contains: listItems(value) }),
  "contains-any": (value) => ({ $any: listItems(value).map((item) => ({ $contains: item })) }),
};

export function isPromptfooTest(record: JsonObject): boolean {
  return (
    (isObject(record.vars) && !findColumn(record, ["input"])) ||
    Array.isArray(record.assert) ||
    Object.keys(record).some((key) => ASSERTION_COLUMN.test(key))
  );
}

/**
 * A test with its assertions as `expected_output`, and its variables as its input.
 *
 * @param config Has the prompts, and `defaultTest`, whose variables and assertions every test has.
 */
export function fromPromptfoo(record: JsonObject, config: JsonObject): JsonObject {
  const defaults = readObject(config.defaultTest, "defaultTest") ?? {};
  const { assert, vars: ownVars, ...columns } = record;
  const cells = Object.keys(columns).filter((key) => ASSERTION_COLUMN.test(key));
  const assertions = [
    ...(readList(defaults.assert, "defaultTest.assert") ?? []),
    ...(readList(assert, "assert") ?? []),
    ...cells.flatMap((key) => (columns[key] == null ? [] : parseCell(String(columns[key])))),
  ];
  for (const key of cells) delete columns[key];
  if (valueAt(record, "options.transform") ?? valueAt(defaults, "options.transform"))
    throw unsupported("options.transform");

  const isTable = cells.length > 0;
  const vars = isTable
    ? Object.fromEntries(Object.entries(columns).filter(([key]) => isVariableColumn(key)))
    : { ...readObject(defaults.vars, "defaultTest.vars"), ...readObject(ownVars, "vars") };
  const used = new Set<string>();
  const expected = assertions.map((assertion) => toExpectedOutput(assertion, vars, used));
  const inputs = new Map<string, unknown>();
  for (const [key, value] of Object.entries(vars)) {
    // promptfoo would load the file, or make a test for each item.
    if (typeof value === "string" && value.startsWith("file://")) throw unsupported(value);
    const holdsAnswer = used.has(key)
      ? isWithheld(key) || isInNoPrompt(key, config)
      : saysExpected(key);
    if (!holdsAnswer && Array.isArray(value) && typeof value[0] === "string")
      throw unsupported(`list of values for the variable ${key}`);
    if (!holdsAnswer) inputs.set(key, value ?? "");
    else if (used.has(key)) delete columns[key];
    else columns[key] = value;
  }
  // A table that names its input keeps its other columns as metadata, like any other table.
  const namesInput = isTable && Object.keys(columns).some((key) => isOneOf(key, COLUMNS.input));
  if (!namesInput && inputs.size > 0) {
    if (isTable) for (const key of inputs.keys()) delete columns[key];
    columns.vars = Object.fromEntries(inputs);
  }
  if (expected.length === 0) return columns;
  return { expectedOutput: expected.length > 1 ? { $all: expected } : expected[0], ...columns };
}

/** Only prompts that are written in the config show which variables the model gets. */
function isInNoPrompt(variable: string, { prompts }: JsonObject): boolean {
  const texts = [prompts ?? []].flat().map(asText);
  return (
    texts.length > 0 &&
    texts.every(
      (text) => text.includes("{{") && !text.includes("file://") && !text.includes(variable),
    )
  );
}

function isVariableColumn(key: string): boolean {
  return !key.startsWith("__") && !isOneOf(key, [...COLUMNS.id, ...COLUMNS.mustPass, "metadata"]);
}

function parseCell(cell: string): JsonObject {
  if (BARE_TYPE.test(cell)) return { type: cell };
  const { type = "equals", value = cell } = TYPED_CELL.exec(cell)?.groups ?? {};
  return { type, value: value.trim() };
}

/** @param used Gets the names of the variables that the assertion refers to. */
function toExpectedOutput(assertion: unknown, vars: JsonObject, used: Set<string>): unknown {
  if (!isObject(assertion)) throw invalidField("assert", "a list of {type, value}", assertion);
  // The answer metric always ignores case, so `icontains` is `contains`.
  const type = String(assertion.type ?? assertion.$ref).replace(/^i(?=contains)/, "");
  const convert = Object.hasOwn(ASSERTIONS, type) && ASSERTIONS[type];
  if (!convert) {
    throw invalidDataset(
      `EEA can't check promptfoo's assertion ${describeValue(assertion.type ?? type)}, only ${Object.keys(ASSERTIONS).join(", ")}. Write it as a metric, or if it is the expected text, put "equals:" before it.`,
    );
  }
  if (assertion.transform) throw unsupported("transform of an assertion");
  if (assertion.value == null) throw invalidField("assert", "a value", assertion);

  const fillIn = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(fillIn);
    if (typeof value !== "string") return value;
    if (value.startsWith("file://")) throw unsupported(value);
    return value.replace(/\{\{\s*(.*?)\s*\}\}/g, (template, name: string) => {
      if (!Object.hasOwn(vars, name)) throw unsupported(`template ${template}`);
      used.add(name);
      return asText(vars[name] ?? "");
    });
  };
  return convert(fillIn(assertion.value));
}

function listItems(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return String(value)
    .split(",")
    .map((item) => item.trim());
}

function unsupported(feature: string): InputError {
  return invalidDataset(`EEA doesn't read promptfoo's ${feature}. Write the value itself.`);
}
