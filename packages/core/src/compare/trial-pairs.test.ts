import { describe, expect, it } from "vitest";
import { toJSON } from "../serialization/to-json";
import { collectTrials, compareLists } from "./compare";
import { compareCandidateLists } from "./compare-candidates";
import { parseCompareOptions } from "./options";
import { testPairedOutcomes } from "./outcomes/test-paired-outcomes";

const DEFAULTS = { alpha: 0.05, margin: 0.05 };

/** Fifty tasks that pass every other trial. `change` is given each run's task and trial. */
const side = (trials, change = (_task, _trial) => ({})) =>
  Array.from({ length: 50 }, (_, task) =>
    Array.from({ length: typeof trials === "number" ? trials : trials(task) }, (_, trial) => ({
      task,
      trial,
      trajectory: ["look"],
      success: (task + trial) % 2 === 0,
      ...change(task, trial),
    })),
  ).flat();
const list = (runs, options = {}) => collectTrials(runs, "runs", parseCompareOptions(options));
const replay = (baseline, candidate, options = {}, internal = {}) =>
  compareLists(
    { baseline: list(baseline, options), candidate: list(candidate, options) },
    { ...parseCompareOptions(options), pairedTrials: true, ...internal },
  );
const OUTAGE = { success: undefined, metadata: { outcome: "outage", error: "429" } };

describe("testPairedOutcomes", () => {
  // From Python: sums of math.comb, and the score test with its likelihood maximized numerically.
  it.each([
    [1600, 86, 150, -0.059, -0.02136, 3.7159e-5, "regressed"],
    [400, 3, 12, -0.04517, -0.00405, 0.035156, "no_worse"],
    [50, 9, 0, 0.09581, 0.30796, 0.003906, "improved"],
    [20, 0, 20, -1, -0.67774, 1.9073e-6, "regressed"],
  ])("tests %i pairs with %i gained and %i lost", (pairs, gained, lost, low, high, p, expected) => {
    const { verdict, change } = testPairedOutcomes({ pairs, gained, lost }, DEFAULTS);
    expect(verdict).toBe(expected);
    expect(change.interval).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
    expect(change.pValue / p).toBeCloseTo(1, 3);
  });

  // With no pair flipped, z = √(N·m / (1 − m)), so N must exceed 19·z².
  it.each([
    [0.05, 73],
    [0.035, 85],
  ])("at an alpha of %d needs %i identical pairs", (alpha, needed) => {
    const test = (pairs) =>
      testPairedOutcomes({ pairs, gained: 0, lost: 0 }, { ...DEFAULTS, alpha });
    expect([test(needed - 1).verdict, test(needed).verdict]).toEqual(["inconclusive", "no_worse"]);
    expect(test(10).change.runsNeeded).toBe(needed);
  });

  it("has no verdict without a pair, and holds for a million", () => {
    expect(testPairedOutcomes({ pairs: 0, gained: 0, lost: 0 }, DEFAULTS).verdict).toBe(
      "inconclusive",
    );
    // 1,000 more of 250,000 tosses is z = 2.
    const { change } = testPairedOutcomes({ pairs: 1e6, gained: 124_500, lost: 125_500 }, DEFAULTS);
    expect(change.pValue).toBeCloseTo(0.0457, 3);
  });
});

describe("a comparison that is paired by trial", () => {
  it("finds no difference between a baseline and a replay of its first trials", () => {
    const lucky = (_, trial) => (trial >= 2 ? { success: true } : {});
    const comparison = replay(side(8, lucky), side(2));
    expect(comparison).toMatchObject({
      verdict: "no_worse",
      success: { baseline: 0.5, candidate: 0.5, difference: 0, pValue: 1 },
      metrics: { successRate: { difference: 0 } },
      taskChanges: [],
      failedGates: [],
    });
    expect(toJSON(comparison).paired_trials).toEqual({ pairs: 100, gained: 0, lost: 0 });
  });

  it("pairs by number, in any order, for each of several candidates", () => {
    const worse = side(4, (task, trial) => (task < 32 && trial === 0 ? { success: false } : {}));
    const { candidates } = compareCandidateLists(
      list(side(4)),
      new Map([
        ["same", list(side(4).toReversed())],
        ["worse", list(worse)],
      ]),
      { ...parseCompareOptions({}), pairedTrials: true },
    );
    expect(candidates.map(({ verdict, pairedTrials }) => [verdict, pairedTrials])).toEqual([
      ["no_worse", { pairs: 200, gained: 0, lost: 0 }],
      ["regressed", { pairs: 200, gained: 0, lost: 16 }],
    ]);
  });

  it("doesn't let the extra trials of chosen tasks dilute a drop, and still finds a dead one", () => {
    const steady = (task) => (task === 49 ? { success: true } : {});
    const change = (task, trial) =>
      task === 49 || (task < 10 && trial === 0) ? { success: false } : {};
    const candidate = side((task) => (task >= 25 ? 16 : 2), change);
    const comparison = replay(side(16, steady), candidate, { by: "task" }, { unevenTrials: true });
    expect(comparison.pairedTrials).toEqual({ pairs: 100, gained: 0, lost: 7 });
    expect(comparison.failedGates).toEqual(["regressed", "task"]);
    expect(comparison.groups.at(-1).success.pValue).toBe(0.5);
  });

  it.each([false, true])(
    "doesn't pass on the pairs that outages left (allowMissing: %s)",
    (allowMissing) => {
      const candidate = side(4, (task) => (task < 10 ? OUTAGE : {}));
      expect(replay(side(4), candidate, { allowMissing })).toMatchObject({
        pairedTrials: { pairs: 160, gained: 0, lost: 0 },
        verdict: "inconclusive",
        withheldVerdict: "no_worse",
      });
    },
  );

  it("passes a subset of the tasks only if that is deliberate", () => {
    const verdict = (allowMissing) =>
      replay(side(4), side(4).slice(0, 120), { allowMissing }).verdict;
    expect([verdict(false), verdict(true)]).toEqual(["inconclusive", "no_worse"]);
  });

  it("gives no credit for a trial whose baseline has no label", () => {
    const first = (fields) => (_, trial) => (trial === 0 ? fields : {});
    expect(replay(side(4, first(OUTAGE)), side(4, first({ success: true })))).toMatchObject({
      pairedTrials: { pairs: 150, gained: 0, lost: 0 },
      verdict: "no_worse",
    });
  });

  it("finds a rise in cost that the spread between trials would hide", () => {
    const costs = (factor) => (task, trial) => ({ cost: 10 ** trial * (task < 25 ? factor : 1) });
    const sides = [side(4, costs(1)), side(4, costs(1.3))] as const;
    const [cost] = replay(...sides).measures;
    expect(cost).toMatchObject({ worse: true, change: expect.closeTo(0.15, 9) });
    expect(cost.interval[0]).toBeGreaterThan(0.05);
    expect(replay(...sides, {}, { pairedTrials: false }).measures[0].worse).toBe(false);
  });

  it("finds new crashes among old ones, and a few against a longer baseline", () => {
    const crashes = (more) => (task, trial) =>
      trial < 3 || (trial === 3 && task < more)
        ? { success: false, metadata: { error: "boom" } }
        : {};
    const sides = [side(8, crashes(0)), side(8, crashes(12))] as const;
    expect(replay(...sides).crashes).toMatchObject({ baseline: 150, candidate: 162, worse: true });
    expect(replay(...sides, {}, { pairedTrials: false }).crashes.worse).toBe(false);

    const few = side(2, (task, trial) =>
      task < 4 && trial === 0 ? { metadata: { error: "boom" } } : {},
    );
    expect(replay(side(8), few).crashes).toMatchObject({ baseline: 0, candidate: 4, worse: true });
  });

  it.each([
    [0, 100, ["latency"], 0],
    [1, 100, ["latency"], 0],
    [10, 100, [], 1],
    [10, 200, ["latency"], 1],
  ])("judges latency with %i live tasks at %i ms", (live, latencyMs, failedGates, measures) => {
    const baseline = side(4, () => ({ latencyMs: 100 }));
    const candidate = side(4, (task) => (task < live ? { latencyMs } : {}));
    const comparison = replay(baseline, candidate, { failOn: ["latency"] });
    expect([comparison.failedGates, comparison.measures.length]).toEqual([failedGates, measures]);
    if (measures > 0) return;
    const { wouldFail, warnings } = replay(baseline, candidate);
    expect([wouldFail, warnings]).toEqual([[], []]);
  });
});
