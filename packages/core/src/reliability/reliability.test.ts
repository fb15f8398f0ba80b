import { describe, expect, test } from "vitest";
import { passK } from "./pass-k";
import { successInterval } from "./success-interval";

const close = (values) => values.map((value) => expect.closeTo(value, 9));

describe("passK", () => {
  test("averages C(c,k)/C(n,k) over tasks, up to the fewest trials", () => {
    const { passHatK, passAtK } = passK([
      { successes: 2, runs: 4 },
      { successes: 2, runs: 2 },
    ]);
    // By hand: pass^2 = (1/6 + 1) / 2, and pass@2 = (5/6 + 1) / 2.
    expect(Object.values(passHatK)).toEqual(close([0.75, 7 / 12]));
    expect(Object.values(passAtK)).toEqual(close([0.75, 11 / 12]));
  });

  test("stops at k = 10, and is empty without tasks", () => {
    expect(Object.keys(passK([{ successes: 900, runs: 1000 }]).passHatK)).toHaveLength(10);
    expect(passK([])).toEqual({ passHatK: {}, passAtK: {} });
  });
});

describe("successInterval", () => {
  // scipy.stats.binomtest(k, n).proportion_ci(method="wilsoncc")
  const SEVEN_OF_TEN = [0.353670723511, 0.91905217579];

  test.each([
    [7, 10, SEVEN_OF_TEN],
    [0, 10, [0, 0.344537218307]],
    [10, 10, [0.655462781693, 1]],
  ])("for %i of %i independent runs it is Wilson's", (successes, runs, expected) => {
    expect(successInterval([{ successes, runs }])).toEqual(close(expected));
    expect(successInterval([], { successes, runs })).toEqual(close(expected));
  });

  test("trials that always agree tell no more than one trial of each task", () => {
    const tasks = Array.from({ length: 10 }, (_, task) => ({
      successes: task < 7 ? 5 : 0,
      runs: 5,
    }));
    expect(successInterval(tasks)).toEqual(close(SEVEN_OF_TEN));
  });

  test("is null without labelled runs", () => {
    expect(successInterval([])).toBeNull();
  });
});
