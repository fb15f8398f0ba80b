import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { codes, runs, times } from "../../fixtures/compared-runs";
import { criticalZ } from "../numeric/normal-quantile";
import { toJSON } from "../serialization/to-json";
import { compare } from "./compare";
import { compareCandidates } from "./compare-candidates";

describe("the p-value", () => {
  it("is Fisher's for one task", () => {
    const { verdict, success } = compare(runs("1110000000"), runs("1111111110"));
    expect(verdict).toBe("improved");
    expect(success.pValue).toBeCloseTo(0.019766611097880443, 12); // scipy.stats.fisher_exact
  });

  it("is Fisher's for 10,000 runs a side, where the binomials overflow", () => {
    const side = (successes: number) => runs("1".repeat(successes).padEnd(10_000, "0"));
    expect(compare(side(5000), side(5150)).success.pValue).toBeCloseTo(0.03507897688883973, 9); // scipy
  });

  it("is McNemar's for one trial of each task", () => {
    const { success } = compare(runs("1 1 0 0 0 0 0 0 0 1 0"), runs("0 0 1 1 1 1 1 1 1 1 0"));
    expect(success.pValue).toBeCloseTo(0.1796875, 12); // scipy.stats.binomtest(2, 9)
  });

  // Both expected values come from listing every relabelling with Python's itertools.
  it("is exact when the sides have different numbers of trials", () => {
    const { success } = compare(runs("111 110 111 010"), runs("01 00 00 01"));
    expect(success.pValue).toBeCloseTo(0.0732, 12);
  });

  it("is sampled when the tasks have different numbers of trials", () => {
    const sides = [runs("111 11 1 01"), runs("01 0001 00 0")] as const;
    const { success } = compare(...sides);
    expect(Math.abs(success.pValue - 4 / 225)).toBeLessThan(0.005);
    expect(compare(...sides).success).toEqual(success);
    expect(compare(...sides, { seed: 1 }).success.pValue).not.toBe(success.pValue);
  });
});

describe("the estimate", () => {
  it("follows the documented formulas", () => {
    // By hand: V = (2·2/12 + 3·1/12) / 4 = 7/48, m = 4 / (1/2 + 1/2) = 4, SE = √(7/48 + 3/16).
    const { success } = compare(runs("10 01"), runs("01 11"));
    expect(success).toMatchObject({ baseline: 0.5, candidate: 0.75, difference: 0.25 });
    expect(success.interval[0]).toBeCloseTo(0.25 - 1.96 * Math.sqrt(1 / 3), 12);
    expect(success.interval[1]).toBe(1);
    expect(success.detectableDifference).toBe(1);
    expect(success.runsNeeded).toBe(1898); // ⌈4·7/48·56² + 68⌉
  });

  it("has n − 1 in its variance", () => {
    // By hand: V = 15·25 / (39·20·20) = 0.024038, and SE = √(V + 3/400) = 0.177591. With n it is 0.175891.
    const side = (successes: number) => runs("1".repeat(successes).padEnd(20, "0"));
    const { interval } = compare(side(8), side(7)).success;
    expect(interval[1] - interval[0]).toBeCloseTo(2 * 1.96 * 0.177591, 5);
  });

  it("moves the interval to 0 where it disagrees with the p-value", () => {
    // The formula gives −0.2667 ± 0.2659, which excludes 0, but Fisher's p is 0.0539 (scipy).
    const side = (successes: number) => runs("1".repeat(successes).padEnd(30, "0"));
    const { verdict, success } = compare(side(24), side(16));
    expect(success.pValue).toBeCloseTo(0.0539, 4);
    expect([verdict, success.interval[1]]).toEqual(["inconclusive", 0]);
    expect(compare(side(16), side(24), { margin: 0 })).toMatchObject({
      verdict: "inconclusive",
      success: { interval: [0, expect.any(Number)] },
    });
    // And the other way: −1 ± 1.13 includes 0, but p is 2/70.
    expect(compare(runs("1111"), runs("0000")).success.interval).toEqual([-1, 0]);
  });

  it("counts each task once, so extra trials of an easy task are no improvement", () => {
    const { success, metrics } = compare(runs("1 0000"), runs("1111 0"));
    expect(success.difference).toBe(0);
    expect(metrics.successRate).toMatchObject({ baseline: 0.2, candidate: 0.8 });
  });

  it("takes its level from alpha", () => {
    expect([0.001, 0.01, 0.05, 0.2].map(criticalZ)).toEqual([3.29, 2.58, 1.96, 1.28]); // scipy norm.isf
  });

  it("agrees with the p-value about zero, and mirrors when the sides are swapped", () => {
    const trials = (count: number) => fc.stringMatching(new RegExp(`^[01]{${count}}$`));
    const designs = fc
      .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
      .chain(([b, c]) => fc.array(fc.tuple(trials(b), trials(c)), { minLength: 1, maxLength: 6 }));
    fc.assert(
      fc.property(designs, (tasks) => {
        const [a, b] = [0, 1].map((side) => runs(tasks.map((task) => task[side]).join(" ")));
        const [forth, back] = [compare(a, b).success, compare(b, a).success];
        const [low, high] = forth.interval;
        expect(low <= forth.difference && forth.difference <= high).toBe(true);
        expect(forth.pValue <= 0.05 ? low >= 0 || high <= 0 : low <= 0 && high >= 0).toBe(true);
        expect(back.pValue).toBeCloseTo(forth.pValue, 12);
        expect(back.interval[0]).toBeCloseTo(-high, 12);
      }),
      { numRuns: 100, seed: 1 },
    );
  });
});

describe("the verdict", () => {
  it("is regressed for a significant drop", () => {
    expect(compare(runs("1111111110"), runs("1110000000")).verdict).toBe("regressed");
  });

  it("needs enough runs for no_worse, even when every run passes", () => {
    // 1.96·√3/m is below 0.05 from m = 68 on.
    expect(compare(runs(times(67, "1")), runs(times(67, "1"))).verdict).toBe("inconclusive");
    expect(compare(runs(times(68, "1")), runs(times(68, "1"))).verdict).toBe("no_worse");
  });

  it("warns of a significant drop within the margin, which a margin of 0 refuses", () => {
    const sides = [runs(times(1000, "1")), runs(`${times(10, "0")} ${times(990, "1")}`)] as const;
    const comparison = compare(...sides);
    expect([comparison.verdict, codes(comparison)]).toEqual(["no_worse", ["small_drop"]]);
    expect(compare(...sides, { margin: 0 })).toMatchObject({
      verdict: "regressed",
      success: { runsNeeded: null },
    });
  });

  it("is inconclusive without labels, and never counts a missing label as a failure", () => {
    const none = compare(runs("11"), runs("??"));
    expect(none).toMatchObject({ verdict: "inconclusive", success: null });
    expect(codes(none)).toEqual(["no_success_labels"]);
    const some = compare(runs("11 11"), runs("1? ??"));
    expect([some.success.candidate, codes(some)]).toEqual([1, ["partial_success"]]);
  });
});

describe("gates", () => {
  const unlabelled = (tool: string) => Array(8).fill({ task: 0, trajectory: [tool] });

  it.each([
    ["1111111110", undefined, ["regressed", "task"]],
    ["1111111110", [], []],
    ["1110000000", undefined, []],
    ["1110000000", ["regressed", "inconclusive", "behavior"], ["inconclusive"]],
  ])("of %s against 3 in 10, failing on %j, are %j", (baseline, failOn, failed) => {
    expect(compare(runs(baseline), runs("1110000000"), { failOn }).failedGates).toEqual(failed);
  });

  it("need success labels only for an outcome", () => {
    const sides = [unlabelled("a"), unlabelled("b")] as const;
    expect(compare(...sides)).toMatchObject({
      failedGates: ["incomplete"],
      incomplete: ["nothing_measured"],
    });
    expect(compare(...sides, { failOn: ["behavior"] }).failedGates).toEqual(["behavior"]);
    expect(() => compare(...sides, { failOn: ["regressed"] })).toThrow(/needs success labels/);
  });
});

describe("pairing", () => {
  it("leaves out and counts what only one side has", () => {
    const comparison = compare(runs("1 1 0 0"), [
      ...runs("1 1"),
      { trajectory: [], success: false },
    ]);
    expect(comparison).toMatchObject({
      tasks: 2,
      unsharedTasks: { baseline: 2, candidate: 0 },
      metrics: { successRate: { baseline: 1, candidate: 1 } },
    });
    expect(codes(comparison)).toEqual(["unshared_tasks", "missing_task_id"]);
  });

  it("needs the shared tasks to hold half of one side's runs", () => {
    const side = (shared: string, own: string, prefix: string) => [
      ...runs(shared),
      ...runs(own, prefix),
    ];
    expect(compare(side("11", "1 1", "a"), side("11", "0 0 0", "b")).paired).toBe(true);
    expect(compare(side("11", "1 1 1", "a"), side("11", "0 0 0", "b")).paired).toBe(false);
    const logs = [
      side("1".repeat(70), times(100, "1"), "a"),
      side("1".repeat(70), times(100, "0"), "b"),
    ];
    expect(compare(...logs)).toMatchObject({ paired: false, tasks: 0, verdict: "regressed" });
  });

  it("shuffles whole tasks when unpaired", () => {
    const { success } = compare(
      runs("1111 1110 0111 1111 0011", "a"),
      runs("1000 0000 0110 0001 1101", "b"),
    );
    // scipy.stats.permutation_test on the ten rates, whose variance times 2/5 is 0.0447222.
    expect(Math.abs(success.pValue - 0.0556)).toBeLessThan(0.007);
    expect(success.interval[1]).toBeCloseTo(-0.45 + 1.96 * Math.sqrt(0.0447222 + 3 / 25), 6);
  });

  it("passes no unpaired drop that one large task holds", () => {
    const [rest, common] = [times(200, "1"), "1".repeat(150)];
    const comparison = compare(
      runs(`${rest} ${common}`, "a"),
      runs(`${rest} ${common.replaceAll("1", "0")}`, "b"),
    );
    expect([comparison.verdict, codes(comparison)]).toEqual([
      "inconclusive",
      ["unpaired", "drop_in_large_tasks"],
    ]);
    expect(comparison.success.interval[0]).toBeCloseTo(-150 / 350, 12);
  });

  it("warns of a side that mixes agents", () => {
    const mixed = runs("10 01").map((run, index) => ({ ...run, agent: index < 2 ? "old" : "new" }));
    expect(codes(compare(runs("10 01"), mixed))).toEqual(["mixed_agents"]);
  });

  it("takes the habits of a few tasks for no change in behavior", () => {
    const side = (...tools: string[]) =>
      tools.flatMap((tool, task) =>
        Array(20).fill({ task: `${tools}${task}`, trajectory: [tool] }),
      );
    expect(compare(side("a", "a", "b"), side("a", "b", "b")).behavior.changed).toBe(false);
  });

  it("refuses harness runs of different task sets", () => {
    const side = (version?: number) =>
      runs("1 1", `v${version}`).map((run) => ({
        ...run,
        metadata: { level: "L1", task_set: version },
      }));
    expect(() => compare(side(), side(2))).toThrow("task set 1 and the candidate has task set 2");
  });

  it("is Fisher's test for unpaired tasks of one trial", () => {
    const renamed = runs("1 1 1 1 1 1 1 1 1 0").map((run) => ({ ...run, task: `x${run.task}` }));
    const comparison = compare(runs("1 1 1 0 0 0 0 0 0 0"), renamed);
    expect(comparison).toMatchObject({ paired: false, verdict: "improved", taskChanges: [] });
    expect(codes(comparison)).toEqual(["unpaired"]);
  });

  it("warns of the same runs in another order", () => {
    expect(codes(compare(runs("10 01"), runs("10 01").reverse()))).toEqual(["identical_inputs"]);
  });

  it("lists the changed tasks from the largest drop", () => {
    const { task_changes } = toJSON(compare(runs("00 10 11 11"), runs("01 0110 01 00")));
    expect(task_changes.map(({ task_id }) => task_id)).toEqual(["3", "2", "0"]);
    expect(task_changes[0]).toEqual({
      task_id: "3",
      baseline: { successes: 2, runs: 2 },
      candidate: { successes: 0, runs: 2 },
    });
  });
});

describe("duplicates", () => {
  const named = (tasks: string) =>
    runs(tasks).map((run, index) => ({ ...run, runId: `r${index}` }));

  it("count once, and equal records without an id are trials", () => {
    const [before, after] = [named("11111110"), named("11100000")];
    const twice = compare([...before, ...before], [...after, ...after]);
    expect(twice.success).toEqual(compare(runs("11111110"), runs("11100000")).success);
    expect([twice.verdict, codes(twice)]).toEqual([
      "inconclusive",
      ["duplicate_runs", "duplicate_runs"],
    ]);
  });

  it("keep the failure of a run that was retried under its id, in either order", () => {
    for (const copies of [
      [...named("0"), ...named("1")],
      [...named("?"), ...named("1"), ...named("0")],
    ]) {
      const { success, warnings } = compare(runs("1"), copies);
      expect(success.candidate).toBe(0);
      expect(warnings[1].message).toContain("in 1 case the copies of a run differ in success");
    }
  });
});

describe("several candidates", () => {
  it("share alpha", () => {
    // Fisher's p is 0.0198 for 3 of 10, and 0.0001 for none (scipy).
    const [baseline, weak, dead] = ["1111111110", "1110000000", "0000000000"].map((it) => runs(it));
    const verdicts = (candidates) =>
      compareCandidates(baseline, candidates).candidates.map((it) => it.verdict);
    expect(verdicts({ weak, dead })).toEqual(["regressed", "regressed"]);
    expect(verdicts({ weak, dead, again: weak })).toEqual([
      "inconclusive",
      "regressed",
      "inconclusive",
    ]);
  });

  it("are named in the warnings and errors that concern only some", () => {
    const candidates = { same: runs("10"), bare: runs("??") };
    expect(compareCandidates(runs("10"), candidates).warnings[0].message).toMatch(
      /^same: Both sides/,
    );
    expect(() => compareCandidates(runs("10"), candidates, { failOn: ["regressed"] })).toThrow(
      /^bare: /,
    );
    expect(() => compareCandidates(runs("10"), [runs("10")])).toThrow("lists of runs by name");
  });
});

describe("groups", () => {
  const tagged = (tasks: string, level: string) =>
    runs(tasks, level).map((run) => ({ ...run, metadata: { level } }));

  it("show a drop that a gain elsewhere hides, at a share of alpha", () => {
    const side = (a: string, b: string) => [
      ...tagged(times(7, a), "L10"),
      ...tagged(times(6, b), "L2"),
    ];
    const { groups, failedGates } = compare(side("1", "0"), side("0", "1"), { by: "level" });
    // McNemar's p is 2/64 for six tasks and 2/128 for seven, against 0.025.
    expect(groups.map(({ key, verdict, success }) => [key, verdict, success.pValue])).toEqual([
      ["L2", "inconclusive", expect.closeTo(2 / 64, 12)],
      ["L10", "regressed", expect.closeTo(2 / 128, 12)],
    ]);
    expect(failedGates).toEqual([]);
  });

  it("owe the trials that the whole does, unless they split a task", () => {
    const sides = [runs("1100 1100"), runs("11-- 1100")].map((side) =>
      side.map((run, index) => ({ ...run, trial: index % 2 })),
    );
    const missing = (by: string) => compare(...sides, { by }).groups.map((it) => it.missing.trials);
    expect([missing("task"), missing("trial")]).toEqual([
      [2, 0],
      [1, 1],
    ]);
    expect(() => missing("levle")).toThrow('No run has a value for "levle"');
  });
});

it("shows no change in a figure that one side never measured", () => {
  const priced = runs("1").map((run) => ({ ...run, cost: 2 }));
  const { meanCost, entropicAgentScore, flakyTasks } = compare(priced, runs("1")).metrics;
  expect(meanCost).toEqual({ baseline: 2, candidate: null, difference: null });
  expect([entropicAgentScore.difference, flakyTasks.baseline]).toEqual([null, null]);
});

it.each([
  [[], runs("1"), {}, /baseline: expected at least one run/],
  [runs("1"), "runs.json", {}, /candidate: expected a list of runs/],
  [runs("1"), (async function* () {})(), {}, /Collect its runs in an array/],
  [runs("1"), [{ success: true }], {}, /candidate\[0\]: expected a run/],
  [runs("1"), runs("1"), { margin: 5 }, /margin: .* such as 0.05 for 5 points, found 5/],
  [runs("1"), runs("1"), { alpha: 0 }, /alpha/],
  [runs("1"), runs("1"), { margn: 0.1 }, /unknown key "margn"/],
])("refuses bad input %#", (baseline, candidate, options, message) => {
  expect(() => compare(baseline, candidate, options)).toThrow(message);
});
