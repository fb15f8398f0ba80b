import { expect, it } from "vitest";
import { compare } from "./compare";

/** Thirty tasks of two trials. A run's size is its task's, give or take a tenth. */
const side = (fields: (size: number, index: number) => object, phase = 0) =>
  Array.from({ length: 60 }, (_, index) => ({
    task: index % 30,
    trajectory: [],
    ...fields((1 + (index % 30)) * (1 + 0.1 * Math.sin(7 * index + phase)), index),
  }));
const amounts = (factor: number) => (size: number) => ({
  cost: size * factor,
  latencyMs: 100 * size * factor,
  events: [
    {
      kind: "llm",
      name: "m",
      usage: { inputTokens: Math.round(900 * size * factor), outputTokens: 1 },
    },
  ],
});
const costs = (...values: number[]) => values.map((cost) => ({ task: 1, trajectory: [], cost }));

it("catches ten times the cost, tokens and time, with or without a gate", () => {
  const sides = [side(amounts(1)), side(amounts(10), 1)] as const;
  const { measures, failedGates, wouldFail } = compare(...sides, { allow: ["incomplete"] });
  expect([failedGates, wouldFail]).toEqual([["cost"], ["incomplete", "tokens", "latency"]]);
  for (const { change, interval } of measures) {
    expect(change).toBeCloseTo(9, 0);
    expect(interval[0]).toBeGreaterThan(8.3);
    expect(interval[1]).toBeLessThan(9.7);
  }
  expect(compare(...sides, { failOn: ["tokens"], allow: ["incomplete"] }).failedGates).toEqual([
    "cost",
    "tokens",
  ]);
});

it.each([
  [1.1, {}, false],
  [1.11, {}, true],
  [1.1, { tolerance: 0.05 }, true],
  [0.5, {}, false],
])("takes %d times the cost with %j for worse: %s", (factor, options, worse) => {
  const [cost] = compare(side(amounts(1)), side(amounts(factor)), options).measures;
  expect([cost.pValue < 0.01, cost.worse]).toEqual([true, worse]);
});

it("needs significance as well as size", () => {
  const [cost] = compare(costs(1, 2, 3), costs(10, 20, 30)).measures;
  // 2 of the 20 ways to deal six runs are as extreme.
  expect(cost).toMatchObject({ baseline: 2, candidate: 20, change: 9, worse: false });
  expect(Math.abs(cost.pValue - 0.1)).toBeLessThan(0.01);
  expect(cost.interval[0]).toBeLessThanOrEqual(0);
});

it("catches a few huge runs behind many cheaper ones", () => {
  const flat = side(() => ({ cost: 1 }));
  const spiky = side((_, index) => ({ cost: index < 12 ? 20 : 0.4 }));
  expect(compare(flat, spiky).measures[0].worse).toBe(true);
});

it("has no relative change from 0, and survives extreme sizes", () => {
  const [free, paid] = [costs(0, 0, 0, 0, 0), costs(1, 1, 1, 1, 1)];
  expect(compare(free, paid).measures).toMatchObject([
    { change: null, interval: null, worse: true },
  ]);
  expect(compare(free, free).measures).toMatchObject([{ change: 0, pValue: 1, worse: false }]);
  expect(
    compare(
      side(() => ({ cost: 1e-200 })),
      side(() => ({ cost: 2e-200 })),
    ).measures[0].worse,
  ).toBe(true);
  expect(compare(costs(0.1, 0.1, 0.1), costs(0.1, 0.1)).measures).toMatchObject([
    { change: 0, pValue: 1 },
  ]);
});

it("takes a lower score for worse, also below 0, and corrects for their number", () => {
  const scored = (reward: number, cost: number) =>
    side(() => ({ reward, metricScores: { cost, toString: 1 } }));
  const { measures, wouldFail } = compare(scored(-2, 0.5), scored(-3, 0.9));
  expect(measures).toMatchObject([
    { name: "reward", gate: "score", change: -0.5, pValue: expect.closeTo(3e-4, 8), worse: true },
    { name: "cost", gate: "score", worse: false },
    { name: "toString", pValue: 1 },
  ]);
  expect(wouldFail).toEqual(["score"]);
});

it("gives a score the interval of its variance under shuffling", () => {
  const rewards = (...values: number[]) =>
    values.map((reward) => ({ task: 1, trajectory: [], reward }));
  const [{ interval }] = compare(rewards(1, 2, 3), rewards(2, 3, 4)).measures;
  // By hand: s² = 5.5/5, SE = √(s²·(1/3 + 1/3)) = 0.856349, and t = 1.96 + (1.96³ + 1.96)/20 = 2.434477.
  expect(interval[1]).toBeCloseTo((1 + 2.434477 * 0.856349) / 2, 5);
});

it("refuses a gate without data, and warns of runs that lack the figure", () => {
  const [priced, bare] = [side(amounts(1)), side(() => ({}))];
  for (const gate of ["cost", "tokens", "latency", "score"])
    expect(() => compare(priced, bare, { failOn: [gate] })).toThrow(`The gate "${gate}" needs`);
  expect(compare(priced, bare).warnings).toContainEqual({
    code: "partial_measure",
    message:
      "The comparison of cost, tokens and latency leaves out runs that have none: 60 runs of the candidate.",
  });
});
