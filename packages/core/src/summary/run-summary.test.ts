import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arbitraryRecord } from "../../fixtures/arbitrary-run";
import { shannonEntropy } from "../entropy/shannon-entropy";
import { EntropyEvaluator } from "../evaluator/entropy-evaluator";
import { AgentRun } from "../run/agent-run";
import { RunSummary } from "./run-summary";

const evaluate = (runs, options) => new EntropyEvaluator().evaluate(runs, options);
const codes = (runs) => evaluate(runs).warnings.map(({ code }) => code);
const call = (name, args, error) => ({ kind: "tool", name, args, error });
const records = fc.array(arbitraryRecord, { minLength: 1, maxLength: 12 });

describe("for any runs", () => {
  test("their order changes no digit of the report", () => {
    const reordered = records.chain((runs) =>
      fc.tuple(fc.constant(runs), fc.shuffledSubarray(runs, { minLength: runs.length })),
    );
    fc.assert(
      fc.property(reordered, ([runs, shuffled]) => {
        expect(JSON.stringify(evaluate(shuffled))).toBe(JSON.stringify(evaluate(runs)));
      }),
      { numRuns: 100 },
    );
  });

  test("summaries of the parts, sent as JSON, merge into the summary of the whole", () => {
    fc.assert(
      fc.property(
        fc.array(records, { minLength: 1, maxLength: 3 }),
        fc.boolean(),
        (parts, isGrouped) => {
          const runs = [{ events: [], agent: "one" }, ...parts.flat()];
          const options = isGrouped ? { by: "agent" } : {};
          const merged = new RunSummary(options).add(runs[0]);
          for (const part of parts) {
            const summary = part.reduce((sum, run) => sum.add(run), new RunSummary(options));
            merged.merge(RunSummary.deserialize(JSON.parse(JSON.stringify(summary.serialize()))));
          }
          expect(merged.report()).toEqual(evaluate(runs, options));
        },
      ),
      { numRuns: 40 },
    );
  });

  test("the entropies equal their plain definitions, and keep their bounds", () => {
    fc.assert(
      fc.property(records, (given) => {
        const report = evaluate(given);
        const runs = given.map(AgentRun.from);
        const namesOf = (run, kinds) =>
          run.events.filter(({ kind }) => kinds.test(kind)).map(({ name }) => name);
        const actions = runs.map((run) => namesOf(run, /tool|llm|action/));
        const pairs = actions.flatMap((names) =>
          names.slice(1).map((name, at) => [names[at], name]),
        );
        const outcomeOf = (run) =>
          run.outcome ?? { true: "success", false: "failure" }[run.success] ?? "unknown";

        expect(report.actionEntropy).toBeCloseTo(shannonEntropy(actions.flat()), 12);
        expect(report.toolEntropy).toBeCloseTo(
          shannonEntropy(runs.flatMap((run) => namesOf(run, /tool/))),
          12,
        );
        expect(report.trajectoryEntropy).toBeCloseTo(
          shannonEntropy(runs.map((run) => JSON.stringify(namesOf(run, /./)))),
          12,
        );
        expect(report.robustness.outcomeEntropy).toBeCloseTo(
          shannonEntropy(runs.map(outcomeOf)),
          12,
        );
        // The chain rule: H(next | previous) = H(previous, next) − H(previous).
        const joint = shannonEntropy(pairs.map((pair) => JSON.stringify(pair)));
        expect(report.transitionEntropy).toBeCloseTo(
          joint - shannonEntropy(pairs.map(([first]) => first)),
          12,
        );
        expect(report.trajectoryEntropy).toBeLessThanOrEqual(Math.log2(runs.length));
      }),
      { numRuns: 100 },
    );
  });
});

test("every sequence of up to 12 steps from two names is a trajectory of its own", () => {
  const runs = Array.from({ length: 8191 }, (_, index) => ({
    trajectory: [...(index + 1).toString(2).slice(1)],
  }));
  expect(evaluate(runs).trajectoryEntropy).toBe(Math.log2(8191));
});

test("per-task figures, by hand", () => {
  const report = evaluate([
    { task: "a", trajectory: ["x"], success: true },
    { task: "a", trajectory: ["y"], success: false },
    { task: "b", trajectory: ["x"], success: true },
    { task: "b", trajectory: ["x"], success: true },
    { task: "c", trajectory: ["x"] },
    { trajectory: ["x"], success: false },
  ]);
  expect(report).toMatchObject({
    tasks: 3,
    successRate: 3 / 5,
    measured: { success: 5, cost: 0, informationGain: 0 },
    flakyTasks: 1,
    passHatK: { 1: 0.75, 2: 0.5 },
    passAtK: { 1: 0.75, 2: 1 },
    withinTask: { trajectoryEntropy: 0.5, outcomeEntropy: 0.5 },
  });
});

test("unknown success is not failure", () => {
  expect(evaluate([{ task: "a", events: [] }])).toMatchObject({
    successRate: null,
    successInterval: null,
    explorationEfficiency: null,
    entropicAgentScore: null,
    withinTask: null,
    usage: null,
  });
});

test.each([0, 70])(
  "repeats need equal names and recorded arguments, after %i other calls",
  (steps) => {
    const events = [
      ...Array.from({ length: steps }, (_, step) => call("think", { step })),
      call("get", { a: 1, b: 2 }),
      call("get", '{"b": 2, "a": 1}', "failed"),
      call("get", { a: 1, b: 2 }),
      call("get", { a: "1", b: 2 }),
      call("put", { a: 1, b: 2 }),
      call("ping"),
      call("ping"),
      { kind: "llm", name: "get", args: { a: 1, b: 2 }, error: "no tool call" },
    ];
    expect(evaluate([{ events }, { events }])).toMatchObject({
      repeatedCalls: 4,
      toolErrors: 2,
      toolCounts: { get: 8, ping: 4, put: 2 },
    });
  },
);

test("cost_std divides by n, leaves out a run without a cost, and survives nearly equal costs", () => {
  const spread = (costs) =>
    evaluate(costs.map((cost) => ({ events: [], cost }))).robustness.costStd;
  expect(spread([2, 4, 4, 4, 5, 5, 7, 9])).toBe(2);
  expect(spread([2, undefined, 4])).toBe(1);
  expect(spread([undefined])).toBe(0);
  expect(spread([0.1, 0.1, 0.1])).toBe(0);
  expect(spread([1e9 + 1, 1e9 + 3])).toBe(1);
});

test("a run's own usage stands for that of its events", () => {
  const usage = { input_tokens: 5, output_tokens: 1 };
  const events = [
    { name: "llm", usage },
    { name: "llm", usage },
  ];
  expect(evaluate([{ events }, { events, usage }]).usage).toEqual({
    inputTokens: 15,
    outputTokens: 3,
  });
});

test("long task ids that differ only at the end are different tasks", () => {
  const runs = ["a", "b", "a"].map((end) => ({ task: "x".repeat(20_000) + end, events: [] }));
  expect(evaluate(runs).tasks).toBe(2);
});

describe("warnings", () => {
  const run = { task: "a", events: [], success: true };
  test.each([
    [[], [run, run]],
    [["missing_task_id"], [{ events: [] }]],
    [["partial_cost"], [run, { ...run, cost: 0.1 }]],
    [["partial_usage"], [run, { ...run, usage: { input_tokens: 1 } }]],
    [["partial_beliefs"], [{ ...run, before: [1, 1] }]],
    [
      ["reward_without_success", "partial_success"],
      [run, { task: "a", events: [], reward: 1 }],
    ],
    [["cost_swamps_score"], [{ ...run, cost: 1500 }]],
    [
      ["several_agents"],
      [
        { ...run, agent: "a" },
        { ...run, agent: "b" },
      ],
    ],
    [
      ["trajectory_entropy_saturated"],
      [..."abcdefghij"].map((name) => ({ ...run, events: [name] })),
    ],
  ])("%j", (expected, runs) => {
    expect(codes(runs)).toEqual(expected);
  });
});

describe("groups", () => {
  const runs = [
    { task: "t10", events: [], config: { model: "big" }, success: true },
    { task: "t2", events: [], config: { model: "small" }, success: false },
    { task: "t2", events: [], success: true },
  ];

  test("are in natural order, with the runs that lack the key last", () => {
    const shown = (by) =>
      evaluate(runs, { by }).groups.map(({ key, report }) => [key, report.successRate]);
    expect(shown("task")).toEqual([
      ["t2", 0.5],
      ["t10", 1],
    ]);
    expect(shown("config.model")).toEqual([
      ["big", 1],
      ["small", 0],
      [null, 1],
    ]);
  });

  test("leave the whole report as it is", () => {
    expect({ ...evaluate(runs, { by: "task" }), groups: undefined }).toEqual(evaluate(runs));
  });

  test("by a key that no run has are an error", () => {
    expect(() => evaluate(runs, { by: "modle" })).toThrow('No run has a value for "modle"');
  });
});

test("a damaged, newer or differently grouped summary is refused", () => {
  const data = new RunSummary().add({ task: "a", events: ["x"] }).serialize();
  expect(() => RunSummary.deserialize({ ...data, format_version: 2 })).toThrow("Upgrade EEA");
  expect(() => RunSummary.deserialize({ ...data, parts: [[null, {}]] })).toThrow(
    "not a serialized RunSummary",
  );
  const cut = JSON.stringify(data).replace(/"trajectories":"..../, '"trajectories":"');
  expect(() => RunSummary.deserialize(JSON.parse(cut))).toThrow("expected packed rows");
  expect(() => new RunSummary({ by: "task" }).merge(data)).toThrow("the same `by`");
});

test("the mean cost is that of the runs that have one, and 0 if none has", () => {
  const mean = (costs) => evaluate(costs.map((cost) => ({ events: [], cost }))).meanCost;
  expect([mean([3, undefined, 0]), mean([undefined])]).toEqual([1.5, 0]);
});
