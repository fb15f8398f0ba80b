import type { AgentRun } from "@eea/core";
import { describeValue, type InputError, invalidOption } from "@eea/core/internal/errors";
import { readRunField } from "@eea/core/internal/summary";
import { asText, globPattern, naturalOrder, normalizeName } from "@eea/core/internal/text";
import { COMPARISON, type Operator, satisfies } from "./comparison";

const CONDITION = new RegExp(
  String.raw`^\s*([^<>=!]*[^<>=!\s])\s*(${COMPARISON})\s*(?![<>=\s])(.*?)\s*$`,
  "s",
);
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const DAY = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;
const DATE_FIRST = /^\d{4}-\d\d-\d\d/;

interface Condition {
  key: string;
  holds(values: readonly unknown[]): boolean;
}

/**
 * Selects the runs that meet all of some conditions, each a key, a comparison and a value.
 *
 * A key is whatever a report can be grouped by, or `tool` for the names of a run's calls. `model` and
 * `agent` are all that took part. Of a list, one item has to match, and for `!=` none may.
 * `=` takes a glob, and an empty value means absent.
 *
 * @example
 * new RunFilter(["model=gpt-4*", "day>=2026-03-01", "tool!=refund"]).matches(run);
 */
export class RunFilter {
  readonly keys: readonly string[];
  readonly #conditions: readonly Condition[];

  /** @throws An error with the code `invalid_option` for a text that is no condition. */
  constructor(conditions: readonly string[]) {
    this.#conditions = conditions.map(parseCondition);
    this.keys = [...new Set(this.#conditions.map(({ key }) => key))];
  }

  matches(run: AgentRun): boolean {
    return this.#conditions.every(({ key, holds }) => holds(readValues(run, key)));
  }

  /** Whether a run has this key at all. If no run has, it may be misspelled. */
  hasValue(run: AgentRun, key: string): boolean {
    return readValues(run, key).length > 0;
  }
}

function readValues(run: AgentRun, key: string): unknown[] {
  if (key === "tool") return run.events.flatMap(({ kind, name }) => (kind === "tool" ? name : []));
  const ofEvents = key === "model" || key === "agent" ? run.events.map((event) => event[key]) : [];
  return [readRunField(run, key), ofEvents].flat().filter((value) => value != null && value !== "");
}

function parseCondition(text: string): Condition {
  const [, key, operator, given] = CONDITION.exec(normalizeName(text)) ?? [];
  if (key === undefined || given === undefined)
    throw invalid(text, "a key, a comparison and a value, such as model=m2 or day>=2026-03-01");
  const wanted = given.replace(/^(["'])(.*)\1$/s, "$2");

  if (operator === "=" || operator === "==" || operator === "!=") {
    const isWanted = equalTo(wanted);
    const has = (values: readonly unknown[]): boolean =>
      wanted === "" ? values.length === 0 : values.some(isWanted);
    return { key, holds: operator === "!=" ? (values) => !has(values) : has };
  }
  if (wanted === "") throw invalid(text, `a value after ${operator}`);
  // 3/1/2026 would sort as text, and select the wrong days. Metadata may number its own days.
  if (key === "day" && !DAY.test(wanted) && !/^\d+$/.test(wanted))
    throw invalid(text, "a day as YYYY-MM-DD");
  const meets = (value: unknown): boolean => satisfies(operator as Operator, order(value, wanted));
  return { key, holds: (values) => values.some(meets) };
}

/** A number equals any spelling of itself, but the text "007" is not "7". */
function equalTo(wanted: string): (value: unknown) => boolean {
  const pattern = globPattern(wanted);
  return (value) => {
    if (typeof value === "boolean") return (value ? /^(true|1)$/i : /^(false|0)$/i).test(wanted);
    if (typeof value === "number" && NUMBER.test(wanted)) return value === Number(wanted);
    return pattern.test(comparableText(value));
  };
}

/** Negative if the value comes first, and `NaN` if one side is a number and the other is not. */
function order(value: unknown, bound: string): number {
  const text = comparableText(value);
  if (NUMBER.test(text) || NUMBER.test(bound)) return Number(text) - Number(bound);
  // A time compares with a day by its day, so that `time<=2026-03-01` includes that day.
  return naturalOrder(DAY.test(bound) && DATE_FIRST.test(text) ? text.slice(0, 10) : text, bound);
}

function comparableText(value: unknown): string {
  return normalizeName(asText(value));
}

function invalid(text: string, wanted: string): InputError {
  return invalidOption(`The condition ${describeValue(text)} is wrong: expected ${wanted}.`);
}
