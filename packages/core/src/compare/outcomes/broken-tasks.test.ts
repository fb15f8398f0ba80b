import { describe, expect, it } from "vitest";
import { codes, compareUneven, runs, times } from "../../../fixtures/compared-runs";
import { compare } from "../compare";

describe("a broken task", () => {
  it("is named beside any number that always pass", () => {
    const steady = times(500, "11111");
    expect(compare(runs(`${steady} 11111`), runs(`${steady} 00000`))).toMatchObject({
      verdict: "no_worse",
      failedGates: ["task"],
      brokenTasks: [
        {
          taskId: "500",
          baseline: { successes: 5, runs: 5 },
          candidate: { successes: 0, runs: 5 },
          pValue: expect.closeTo(1 / 252, 12),
        },
      ],
    });
  });

  it("is corrected for the tasks that could have done as badly", () => {
    const { brokenTasks } = compare(
      runs("11111 11100 11000 11111 11110"),
      runs("00000 11000 11100 11111 11110"),
    );
    // From listing each task's 252 relabellings with Python's itertools.
    expect(brokenTasks[0].pValue).toBeCloseTo(0.011857583, 8);
    const flaky = [runs(`11111 ${times(6, "11100")}`), runs(`00000 ${times(6, "11000")}`)] as const;
    expect(compare(...flaky).brokenTasks).toEqual([]); // 1 − (251/252)⁷ = 0.027
  });

  it("is corrected for all tasks if it got more trials for looking broken", () => {
    const sides = [runs(`11111 ${times(6, "11100")}`), runs(`00000 ${times(6, "0")}`)] as const;
    expect(compare(...sides).brokenTasks).toHaveLength(1);
    expect(compareUneven(...sides).brokenTasks).toEqual([]);
  });

  it("is never one that got better", () => {
    expect(compare(runs("00000000"), runs("11111111")).brokenTasks).toEqual([]);
  });

  it("can't be shown with three trials, and the gate says so", () => {
    const comparison = compare(runs("111 111"), runs("000 111"), { failOn: ["task"] });
    expect([comparison.canFindBrokenTasks, codes(comparison)]).toEqual([false, ["too_few_trials"]]);
    expect(compare(runs("11111"), runs("11110")).canFindBrokenTasks).toBe(true);
    expect(() => compare(runs("1", "a"), runs("1", "b"), { failOn: ["task"] })).toThrow("paired");
  });
});

describe("a task that must pass", () => {
  const check = (candidate: string, options: object) =>
    compare(runs("11 11 11 11 11", "pay,"), runs(candidate, "pay,"), { failOn: [], ...options });

  it("fails on a failed, unlabelled or missing trial, whatever else is allowed", () => {
    expect(check("11 10 1? 1- --", { mustPass: "pay*", allowMissing: true })).toMatchObject({
      failedGates: ["must_pass"],
      mustPass: {
        tasks: 5,
        failures: [
          { taskId: "pay,1", passed: 1, failed: 1, missing: 0 },
          { taskId: "pay,2", passed: 1, failed: 0, missing: 1 },
          { taskId: "pay,3", passed: 1, failed: 0, missing: 1 },
          { taskId: "pay,4", passed: 0, failed: 0, missing: 2 },
        ],
      },
    });
  });

  it("is named by a glob, which in a list may hold a comma", () => {
    expect(check("11 00", { mustPass: ["pay,0"] }).failedGates).toEqual([]);
    expect(compareUneven(runs("11 11"), runs("11 1"), { mustPass: ["?"] }).failedGates).toEqual([]);
    expect(() => check("11", { mustPass: "pay*,refnud*" })).toThrow('No task matches "refnud*"');
  });
});
