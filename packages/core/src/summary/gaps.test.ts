import fc from "fast-check";
import { expect, test } from "vitest";
import { AgentRun } from "../run/agent-run";
import { toJSON } from "../serialization/to-json";
import { GAP_KINDS, gapFields, tellsToolErrors } from "./gaps";
import { readRunField } from "./group-key";
import { RunSummary } from "./run-summary";

const summaryOf = (runs) => runs.reduce((summary, run) => summary.add(run), new RunSummary());
const reportOf = (...runs) => summaryOf(runs).report();
const runWith = (...gaps) => ({ task: "t", events: [], ...gapFields(gaps) });
const ofKinds = (...kinds) => ({ task: "t", events: kinds.map((kind) => ({ kind, name: "x" })) });
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test("content that may be a call is counted and named, also in a stored run", () => {
  const call = { kind: "possible_call", name: "robot_call" };
  const stored = toJSON(AgentRun.from(runWith(call, call, { kind: "unmatched_result" })));
  expect(reportOf(stored, runWith()).warnings).toEqual([
    {
      code: "uncounted_calls",
      message:
        '1 of 2 runs has 2 possible tool calls in a form that is not counted ("robot_call"). 1 of 2 runs has 1 tool result with no matching call. The tool counts are probably too low.',
    },
  ]);
});

test("other content and cut values have warnings of their own", () => {
  const run = runWith({ kind: "unknown_content", name: "smell" }, { kind: "cut_value", count: 2 });
  expect(codes(reportOf(run))).toEqual(["unknown_content", "cut_values"]);
});

test.each(["tool_call", "toolCall", "tool_use", "function", "mcp", "tool_start", "tool_result"])(
  "an event of the kind %s may be a call",
  (kind) => expect(codes(reportOf(ofKinds("llm", kind)))).toEqual(["uncounted_calls"]),
);

test("a result that follows a call, a thought and a model call are no calls", () => {
  expect(codes(reportOf(ofKinds("tool", "tool_result", "thought", "llm_call")))).toEqual([]);
});

test("measured.toolErrors counts the runs that can tell", () => {
  const blind = runWith({ kind: "tool_errors_unknown" });
  expect(reportOf(blind)).toMatchObject({ measured: { toolErrors: 0 }, warnings: [] });
  const mixed = reportOf(blind, runWith());
  expect([mixed.measured.toolErrors, codes(mixed)]).toEqual([1, ["partial_tool_errors"]]);

  const run = AgentRun.from(blind);
  expect(tellsToolErrors(run)).toBe(false);
});

test("a user's own field of the same name is no gap", () => {
  expect(codes(reportOf({ ...runWith(), trace_gaps: [3, { kind: "mine" }] }))).toEqual([]);
});

test("a run that errored is reported", () => {
  const report = reportOf({ ...runWith(), error: "Timeout" }, { ...runWith(), error: false });
  expect(report.warnings[0].message).toMatch(/^1 of 2 runs errored/);
});

test("latency has NumPy's median and 95th percentile, to four digits", () => {
  const latencyOf = (...times) =>
    reportOf(...times.map((latencyMs) => ({ events: [], latencyMs })));
  // numpy.percentile([100, 200, 300, 400], [50, 95])
  expect(latencyOf(400, 100, undefined, 300, 200)).toMatchObject({
    latencyMs: { median: 250, p95: 385 },
    measured: { latency: 4 },
  });
  expect(latencyOf(0, 0.25, 123_456).latencyMs.median).toBe(0.25);
  expect(latencyOf(123_456).latencyMs).toEqual({ median: 123_500, p95: 123_500 });
  expect(latencyOf(undefined).latencyMs).toBeNull();
});

test("gaps and latency are the same for any split and order", () => {
  const gap = fc.record({
    kind: fc.constantFrom(...GAP_KINDS),
    name: fc.constantFrom(..."abcdefghij"),
  });
  const run = fc
    .tuple(fc.array(gap), fc.double({ min: 0, max: 1e7, noNaN: true }))
    .map(([gaps, latencyMs]) => ({ ...runWith(...gaps), latencyMs }));
  const part = fc.array(run, { minLength: 1 });
  const property = fc.property(part, part, (first, second) => {
    const stored = JSON.parse(JSON.stringify(summaryOf(first).serialize()));
    const merged = summaryOf(second.toReversed()).merge(stored);
    expect(merged.report()).toEqual(reportOf(...first, ...second));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ["2026-03-01T23:30:00-05:00", "2026-03-02"],
  ["2026-03-01 23:30:00-05", "2026-03-02"],
  ["2026-03-01 23:30:00", "2026-03-01"],
  [1_772_407_800, "2026-03-01"],
  ["1772407800000", "2026-03-01"],
  ["step 4", undefined],
])("the day of %s is %s", (timestamp, day) => {
  expect(readRunField(AgentRun.from({ events: ["a", { name: "b", timestamp }] }), "day")).toBe(day);
});

test("a run's model is the one that answered most, unless its metadata names one", () => {
  const events = ["small", "large", "large"].map((model) => ({ kind: "llm", name: "llm", model }));
  expect(readRunField(AgentRun.from({ events }), "model")).toBe("large");
  expect(readRunField(AgentRun.from({ events, model: "mine" }), "model")).toBe("mine");
  expect(readRunField(AgentRun.from({ events, latency_ms: 7 }), "latency_ms")).toBe(7);
});

const DROP = [{ name: "drop_table", args: {} }];
const warnsOfCalls = (run) =>
  reportOf({ task: "t", events: [], ...run }).warnings.some(
    ({ code }) => code === "uncounted_calls",
  );

test.each([
  "tool_calls",
  "toolUses",
  "function_calls",
  "steps",
  "intermediate_steps",
  "trajectory",
])("a call that only a native record's %s holds is uncounted", (key) => {
  expect(warnsOfCalls({ [key]: DROP })).toBe(true);
  expect(warnsOfCalls({ events: [{ name: "plan", [key]: DROP }] })).toBe(true);
  expect(warnsOfCalls({ events: [{ kind: "tool", ...DROP[0] }], [key]: DROP })).toBe(false);
});

test("steps that are no calls, and calls that were only expected, give no warning", () => {
  for (const run of [{ steps: 3 }, { steps: ["plan", "answer"] }, { gold_actions: DROP }])
    expect(warnsOfCalls(run)).toBe(false);
});
