import { type AssertionResult, type EntropyReport, toJSON, type Warning } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { UNCOUNTED_CALLS } from "@eea/core/internal/summary";
import { groupDigits, normalizeName, plural } from "@eea/core/internal/text";
import { COMPARISON, type Operator, satisfies } from "../../runs/where/comparison";

/** Figures that differ by less than this fraction are equal: 0.1 + 0.2 passes `<=0.3`. */
const TOLERANCE = 1e-12;

const IN_GROUP = /^groups\.(\d+)\.report\.(.+)$/s;
const TOOL_FIGURE = /^(tool_|repeated_calls$)/;

/** Figures that the report gives as 0 when nothing was measured, and the count that tells. */
const MEASURED_BY: ReadonlyMap<string, keyof EntropyReport["measured"]> = new Map([
  ["mean_cost", "cost"],
  ["robustness.cost_mean", "cost"],
  ["robustness.cost_std", "cost"],
  ["information_gain", "informationGain"],
]);

const ASSERTION = new RegExp(
  String.raw`^\s*(.+?)\s*(${COMPARISON})\s*([+-]?[\d.]+(?:e[+-]?\d+)?)\s*$`,
  "i",
);

interface Assertion {
  text: string;
  /** A dotted path in the report's JSON. */
  figure: string;
  operator: Operator;
  bound: number;
}

/** Reads a text such as `success_rate>=0.4`. */
export function parseAssertion(text: string): Assertion {
  const [, figure, operator, bound] = ASSERTION.exec(text) ?? [];
  if (figure === undefined || !Number.isFinite(Number(bound))) {
    throw new InputError(
      "invalid_assertion",
      `The assertion ${describeValue(text)} is wrong. Expected a figure, a comparison and a number, such as success_rate>=0.4.`,
    );
  }
  return {
    text,
    figure: normalizeName(figure),
    operator: operator as Operator,
    bound: Number(bound),
  };
}

/**
 * The report with the result of each assertion, and with those that failed in `failedGates`.
 *
 * @throws An input error for a figure that is unknown, was not measured or may be too low. Such an
 * assertion must never pass.
 */
export function checkAssertions(
  report: EntropyReport,
  assertions: readonly Assertion[],
): EntropyReport {
  if (assertions.length === 0) return report;
  const warnings = [...report.warnings];
  const results = assertions.map((assertion): AssertionResult => {
    const { text, figure, operator, bound } = assertion;
    const value = figureIn(report, assertion) ?? noteUnseenTool(figure, warnings);
    const isEqual = Math.abs(value - bound) <= TOLERANCE * Math.abs(bound);
    return {
      assertion: text,
      figure,
      value,
      passed: satisfies(operator, isEqual ? 0 : value - bound),
    };
  });
  const failedGates = results.filter(({ passed }) => !passed).map(({ assertion }) => assertion);
  return { ...report, warnings, assertions: results, failedGates };
}

function noteUnseenTool(figure: string, warnings: Warning[]): 0 {
  warnings.push({ code: "unseen_tool", message: `${figure} counts as 0: no run calls that tool.` });
  return 0;
}

/** `undefined` for the count of a tool that was never called, which may be a misspelling. */
function figureIn(whole: EntropyReport, { text, figure }: Assertion): number | undefined {
  const [, index, inGroup = figure] = IN_GROUP.exec(figure) ?? [];
  const group = whole.groups?.[Number(index)]?.report;
  const [report, path] = group ? [group, inGroup] : [whole, figure];
  const refuse = (cause: string, code = "invalid_option"): InputError =>
    new InputError(code, `Can't check '${text}': ${cause}`);

  const json: JsonObject = toJSON({ ...report, groups: report.groups && [] });
  const value = path === "groups.length" ? report.groups?.length : valueAt(json, path);
  const isUnseenTool = value === undefined && path.startsWith("tool_counts.");
  if (typeof value !== "number" && !isUnseenTool) throw refuse(whyNoFigure(json, path));

  const count = MEASURED_BY.get(path);
  if (count && report.measured[count] === 0) throw refuse(notMeasured(path));
  const uncounted = report.warnings.find(({ code }) => code === UNCOUNTED_CALLS);
  if (uncounted && TOOL_FIGURE.test(path)) throw refuse(uncounted.message, UNCOUNTED_CALLS);
  const unable = report.runs - report.measured.toolErrors;
  if (path === "tool_errors" && unable > 0) {
    throw refuse(
      `${groupDigits(unable)} of ${plural(report.runs, "run")} can't show whether a call failed, so tool_errors was not measured.`,
      "tool_errors_not_measured",
    );
  }
  return value as number | undefined;
}

function whyNoFigure(json: JsonObject, path: string): string {
  const [head = ""] = path.split(".");
  const parent = valueAt(json, head);
  if (parent === null || valueAt(json, path) === null) return notMeasured(path);
  const isNested = typeof parent === "object" && head !== "warnings" && head !== "groups";
  const known = isNested ? listFigures(parent, `${head}.`) : listFigures(json, "");
  if (known.length === 0) return notMeasured(path);
  return `the report has no figure ${path}. It has ${known.join(", ")}.`;
}

function notMeasured(path: string): string {
  return `${path} was not measured in these runs.`;
}

function listFigures(members: object, prefix: string): string[] {
  return Object.entries(members)
    .filter(([key]) => !["kind", "format_version", "warnings", "groups"].includes(key))
    .map(([key, value]) => prefix + key + (isObject(value) || Array.isArray(value) ? ".*" : ""));
}
