import { expect, test } from "vitest";
import { gradeCase } from "./grade-case";
import { ToolCorrectnessMetric } from "./tools/tool-correctness";

const run = {
  events: [{ kind: "tool", name: "ship" }],
  output: "Sent",
  expectedTools: ["ship"],
  metadata: { trace_gaps: [{ kind: "possible_call", name: "a lost span" }] },
};
const custom = (passes) => ({
  name: "custom",
  threshold: 1,
  measure: (testCase) => ({ score: Number(passes(testCase)) }),
});

test.each([
  ["tool correctness", new ToolCorrectnessMetric(), "error"],
  ["a metric that reads the calls", custom(({ toolsCalled }) => toolsCalled.length < 2), "error"],
  ["a metric that reads the events", custom(({ run }) => run.events.length < 2), "error"],
  ["a metric that fails on the calls", custom(({ toolsCalled }) => !toolsCalled[0]), "failed"],
  ["a metric of the answer", custom(({ run }) => run.output === "Sent"), "passed"],
])("where calls may be missing, %s", async (_, metric, status) => {
  const [grade] = (await gradeCase(run, [metric], {})).grades;
  expect(grade.status).toBe(status);
  if (status === "error") expect(grade.reason).toContain("(a lost span)");
});
