import { describe, expect, it } from "vitest";
import { Random } from "../../numeric/random";
import { compare } from "../compare";
import { PairMoments } from "./pair-moments";

/** Twelve tasks of two trials, which all make these calls. A name that ends in "!" fails. */
function runs(calls: string) {
  const events = calls.split(" ").map((name) => ({
    kind: "tool",
    name: name.replace("!", ""),
    error: name.endsWith("!") ? "refused" : undefined,
  }));
  return Array.from({ length: 24 }, (_, index) => ({ task: index % 12, events }));
}

it.each([
  ["a b c", "a c", ["Stops using b, which 100% of runs used."]],
  ["a c", "a __proto__ c", ["Starts using __proto__, in 100% of runs."]],
  ["a b", "a c", ["Stops using b, which 100% of runs used.", "Starts using c, in 100% of runs."]],
  ["a b", "b a", ["Goes from a straight to b less often: in 0% of runs, down from 100%."]],
  [
    "a b",
    "a b b b",
    ["Repeats the call it just made more often, above all b: 2.00 a run, up from 0.00."],
  ],
  ["a b!", "a b", ["Has fewer failed calls, above all b: 0.00 a run, down from 1.00."]],
  ["a b a", "a b a b a", ["Makes more calls: 5.00 a run, up from 3.00."]],
  ["a b", "a b", []],
])("reports %s against %s without side effects", (baseline, candidate, summaries) => {
  const { behavior } = compare(runs(baseline), runs(candidate));
  expect(behavior.findings.map(({ summary }) => summary)).toEqual(summaries);
  expect(behavior.changed).toBe(summaries.length > 0);
});

it("takes a format that marks no failures for no change in them, and says what it can't count", () => {
  const trace_gaps = [{ kind: "tool_errors_unknown" }, { kind: "possible_call" }];
  const blind = runs("a b").map((run) => ({ ...run, metadata: { trace_gaps } }));
  const { behavior, metrics, warnings } = compare(runs("a b!"), blind);
  expect([behavior.changed, metrics.toolErrors.candidate]).toEqual([false, null]);
  expect(warnings.map(({ code }) => code)).toEqual(
    expect.arrayContaining(["tool_errors_unknown", "uncounted_calls"]),
  );
});

it("keeps a change of order that a dropped tool doesn't explain", () => {
  const { findings } = compare(runs("a b c d e"), runs("a c e d")).behavior;
  expect(findings.map(({ kind }) => kind)).toEqual(["uses", "transition"]);
});

it("gives one feature the p-value of its own exact test", () => {
  const side = (used: number) =>
    Array.from({ length: 10 }, (_, trial) => ({ task: 1, trajectory: trial < used ? ["a"] : [] }));
  const { behavior, toolUse } = compare(side(3), side(9));
  expect(Math.abs(behavior.pValue - 0.01977)).toBeLessThan(0.005); // scipy.stats.fisher_exact
  expect(toolUse).toMatchObject([{ tool: "a", baseline: 0.3, candidate: 0.9 }]);
});

it("takes no difference in the mix of tasks for a difference in behavior", () => {
  const trials = (task: string, count: number) => Array(count).fill({ task, trajectory: [task] });
  const baseline = [...trials("a", 50), ...trials("b", 2)];
  const candidate = [...trials("a", 2), ...trials("b", 50)];
  expect(compare(baseline, candidate).behavior).toEqual({
    changed: false,
    pValue: 1,
    findings: [],
  });
});

it("takes rare calls in the side with more trials for no change, when unpaired", () => {
  const sparse = Array.from({ length: 60 }, (_, task) => ({ task, trajectory: [] }));
  const small = Array.from({ length: 100 }, (_, index) => ({
    task: `b${index % 5}`,
    trajectory: index < 5 ? ["rare"] : [],
  }));
  // No call in 60 runs can happen at one in twenty, yet every task of the other side has one.
  expect(compare(sparse, small, { alpha: 0.01 }).behavior.changed).toBe(false);
});

it("seldom raises a false alarm, with many features and uneven sides", () => {
  const random = new Random("false alarms");
  const side = (count: number) =>
    Array.from({ length: count }, (_, index) => ({
      task: index % 2,
      trajectory: Array.from({ length: random.int(1, 5) }, () => random.pick([..."abcdef"])),
    }));
  const alarms = Array.from({ length: 100 }, () => compare(side(12), side(4)).behavior.changed);
  // At a true rate of 5%, more than 11 in 100 has a chance of 0.004 (scipy.stats.binom.sf).
  expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(11);
});

/** Twelve tasks of three trials. */
const tasks = (fields: (task: number, index: number) => object) =>
  Array.from({ length: 36 }, (_, index) => ({ task: index % 12, ...fields(index % 12, index) }));
const listSummaries = (baseline, candidate) =>
  compare(baseline, candidate).behavior.findings.map(({ summary }) => summary);

describe("arguments", () => {
  const cancels = (argsOf: (task: number, index: number) => unknown) =>
    tasks((task, index) => ({
      events: [{ kind: "tool", name: "cancel", args: argsOf(task, index) }],
    }));
  const right = cancels((task, index) => ({
    order: { id: `A${task}` },
    note: `said in other words ${index}`,
  }));

  it("are named when they change, which the test of calls can't see", () => {
    const { behavior } = compare(
      right,
      cancels((task) => ({ order: { id: `A${(task + 1) % 12}` } })),
    );
    expect(behavior).toMatchObject({
      changed: true,
      pValue: 1,
      findings: [
        { kind: "arguments", tools: ["cancel"], argument: "order.id", baseline: 1, candidate: 0 },
      ],
    });
    const [{ summary, example }] = behavior.findings;
    const task = Number(example.taskId);
    expect(summary).toBe(`Calls cancel with other values for order.id, as in task ${task}.`);
    expect(example).toMatchObject({ baseline: `"A${task}"`, candidate: `"A${(task + 1) % 12}"` });
  });

  it("count the tasks that kept their values in a finding's figures", () => {
    const half = cancels((task) => ({ order: { id: task < 9 ? "B" : `A${task}` } }));
    expect(compare(right, half).behavior.findings).toMatchObject([
      { baseline: 1, candidate: 0.25 },
    ]);
  });

  it("are named from a sample of the tasks when they are too many to keep", () => {
    const padding = Array.from({ length: 100 }, (_, index) => `${index}`.padEnd(100, "x"));
    const side = (prefix: string) =>
      Array.from({ length: 1000 }, (_, index) => ({
        task: index % 500,
        events: [{ kind: "tool", name: "t", args: { id: `${prefix}${index % 500}`, padding } }],
      }));
    expect(compare(side("a"), side("b").reverse()).behavior.findings).toMatchObject([
      { argument: "id" },
    ]);
  });

  it.each([
    ["made up anew each time", (_, index) => ({ order: { id: `X${index}` } })],
    ["left out", () => ({})],
  ])("are named when %s", (_, argsOf) => {
    expect(compare(right, cancels(argsOf)).behavior.findings).toMatchObject([
      { argument: "order.id" },
    ]);
  });

  it("don't change with prose, fresh ids or a tool that is called less", () => {
    expect(
      listSummaries(
        right,
        cancels((task) => ({ order: { id: `A${task}` }, note: "one and the same text" })),
      ),
    ).toEqual([]);
    expect(
      listSummaries(
        cancels((_, index) => `a${index}`),
        cancels((_, index) => `b${index}`),
      ),
    ).toEqual([]);
    const seldom = right.map((run, index) => (index < 12 ? run : { ...run, events: [] }));
    expect(compare(right, seldom).behavior.findings.map(({ kind }) => kind)).toEqual(["uses"]);
  });

  it("are standardized by exact moments", () => {
    const moments = new PairMoments();
    moments.add([3, 2, 2], 4, 4);
    // From listing the 70 ways to deal eight trials with Python's itertools.
    expect([moments.excess(3, 0), moments.excess(3, 2)]).toEqual([
      expect.closeTo(1.5480471, 6),
      expect.closeTo(1.9227214, 6),
    ]);
  });

  it("have the p-value of all shuffles", () => {
    // One task of 5 + 5 trials: 2 of the 252 ways to deal them keep the values apart.
    const side = (id: string) =>
      Array(5).fill({ task: 1, events: [{ kind: "tool", name: "t", args: { id } }] });
    const [finding] = compare(side("a"), side("b"), { alpha: 0.1 }).behavior.findings;
    expect(Math.abs(finding.pValue - 2 / 252)).toBeLessThan(0.007);
  });
});

describe("errors", () => {
  const llm = { kind: "llm", name: "m" };
  const tool = (name: string) => ({ kind: "tool", name });
  const working = tasks(() => ({ events: [llm, tool("get_order"), llm, tool("pay"), llm] }));
  const down = (index: number) => ({
    events: [{ ...llm, error: `503 overloaded, request r${index}` }],
  });

  it("are an outage, not a change in tools, on either side", () => {
    const outage = tasks((_, index) => down(index));
    expect(compare(working, outage).behavior).toMatchObject({
      changed: true,
      pValue: 1e-4,
      findings: [
        { kind: "errors", baseline: 0, candidate: 1, message: "503 overloaded, request r0" },
      ],
    });
    expect(listSummaries(outage, working)).toEqual([
      expect.stringMatching(/^Has a failed model request less often/),
    ]);
  });

  it("take the place of what they explain, even with few runs", () => {
    const crashed = Array(4).fill({ task: 0, events: [], metadata: { error: "no key" } });
    expect(listSummaries(Array(4).fill(working[0]), crashed)).toEqual([
      'Ends in an error more often: in 100% of runs, up from 0%. The commonest message is "no key".',
    ]);
  });

  it("hide no change that the finished runs show, and no loop that causes them", () => {
    const skipping = tasks((_, index) =>
      index < 12 ? down(index) : { events: [llm, tool("pay"), llm] },
    );
    expect(listSummaries(working, skipping)).toEqual([
      expect.stringMatching(/^Has a failed model request more often: in 33%/),
      expect.stringMatching(/^Stops using get_order/),
    ]);
    const looping = tasks(() => ({
      events: Array(9).fill(tool("get_order")),
      metadata: { error: "step limit" },
    }));
    expect(compare(working, looping).behavior.findings.map(({ kind }) => kind)).toEqual([
      "errors",
      "repeats",
    ]);
  });
});
