import { EntropyEvaluator } from "@eea/core";
import { expect, test } from "vitest";
import { checkAssertions, parseAssertion } from "./assertions";

const pay = { kind: "tool", name: "pay" };
const RUNS = [
  { agent: "a", success: true, cost: 0.1, events: [pay] },
  { agent: "b", success: false, events: [pay] },
];
const withGap = (kind) => [
  ...RUNS,
  { agent: "b", events: [pay], metadata: { trace_gaps: [{ kind }] } },
];
const check = (runs, ...texts) =>
  checkAssertions(
    new EntropyEvaluator().evaluate(runs, { by: "agent" }),
    texts.map(parseAssertion),
  );

test("the report has each result, and lists the assertions that failed", () => {
  const report = check(
    RUNS,
    "success_rate>0.5",
    "groups.0.report.mean_cost <= 0.1",
    "tool_counts.drop==0",
  );
  expect(report.assertions).toEqual([
    { assertion: "success_rate>0.5", figure: "success_rate", value: 0.5, passed: false },
    {
      assertion: "groups.0.report.mean_cost <= 0.1",
      figure: "groups.0.report.mean_cost",
      value: 0.1,
      passed: true,
    },
    { assertion: "tool_counts.drop==0", figure: "tool_counts.drop", value: 0, passed: true },
  ]);
  expect(report.failedGates).toEqual(["success_rate>0.5"]);
  expect(report.warnings.at(-1).code).toBe("unseen_tool");
});

test.each([
  "tool_counts.drop==0",
  "tool_counts.pay<9",
  "tool_errors==0",
  "repeated_calls<9",
  "tool_entropy<9",
])("%s can't be checked while calls may be uncounted", (text) => {
  for (const kind of ["possible_call", "unmatched_result"])
    expect(() => check(withGap(kind), text)).toThrow("The tool counts are probably too low");
  expect(check(withGap("unknown_content"), text).failedGates).toEqual([]);
});

test("other figures can be checked then", () => {
  expect(check(withGap("possible_call"), "success_rate>=0.5").failedGates).toEqual([]);
});

test("failures can be asserted only if every run can show them", () => {
  const runs = withGap("tool_errors_unknown");
  expect(() => check(runs, "tool_errors==0")).toThrow(
    "1 of 3 runs can't show whether a call failed",
  );
  expect(check(runs, "tool_counts.pay==3", "groups.0.report.tool_errors==0").failedGates).toEqual(
    [],
  );
});

test.each([
  ["groups.1.report.mean_cost<1", "mean_cost was not measured"],
  ["usage.input_tokens<1", "usage.input_tokens was not measured"],
  ["groups.2.report.runs>0", "has no figure groups.2.report.runs"],
  ["success_rate", "Expected a figure, a comparison and a number"],
])("%s is refused", (text, message) => expect(() => check(RUNS, text)).toThrow(message));
