import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { codes, compareUneven, runs, times } from "../../../fixtures/compared-runs";
import { compare } from "../compare";

const NOTHING = { tasks: 0, trials: 0, unlabelled: 0 };
const BASELINE = times(40, "1100");
const passes = (verdict: string) => verdict === "improved" || verdict === "no_worse";

describe("a candidate", () => {
  it.each([
    [`1100 ${times(39, "11--")}`, { trials: 78 }, "improved"],
    [times(40, "11??"), { unlabelled: 80 }, "improved"],
    [`${times(20, "1110")} ${times(20, "----")}`, { tasks: 20 }, "improved"],
  ])("doesn't pass on what it lacks: %#", (candidate, missing, recorded) => {
    const sides = [runs(BASELINE), runs(candidate)] as const;
    expect(compare(...sides)).toMatchObject({
      verdict: "inconclusive",
      withheldVerdict: recorded,
      missing: { ...NOTHING, ...missing },
      failedGates: ["incomplete"],
    });
    const failOn = ["incomplete"];
    expect(compare(...sides, { failOn }).failedGates).toEqual(failOn);
    expect(compare(...sides, { failOn, allowMissing: true })).toMatchObject({
      verdict: recorded,
      missing,
      failedGates: [],
    });
  });

  it("keeps what survives its gaps", () => {
    expect(compare(runs(BASELINE), runs(`111- ${times(39, "1111")}`))).toMatchObject({
      verdict: "improved",
      withheldVerdict: null,
      failedGates: ["incomplete"],
    });
    expect(compare(runs(BASELINE), runs(times(40, "11??")), { margin: 0.2 })).toMatchObject({
      verdict: "no_worse",
      withheldVerdict: "improved",
    });
    expect(compare(runs(BASELINE), runs(times(30, "000?"))).verdict).toBe("regressed");
  });

  it("owes its own largest count, but no more than the baseline has of a task with fewer", () => {
    expect(compare(runs("11111111 11111111"), runs("11 11")).missing).toEqual(NOTHING);
    expect(compare(runs("1 1 1"), runs("111 1 11")).missing.trials).toBe(3);
    expect(compare(runs("111 11"), runs("111 11")).missing).toEqual(NOTHING);
    expect(compare(runs("111 11"), runs("1 111")).missing.trials).toBe(2);
  });

  it("lacks the trials that its numbers skip, and gets a warning if every task may have lost one", () => {
    const numbered = (trials: number[], tasks: string) =>
      runs(tasks).map((run, index) => ({ ...run, trial: trials[index] }));
    const baseline = runs("1100 1010");
    expect(compare(baseline, numbered([0, 1, 0, 2], "11 10")).missing.trials).toBe(2);
    expect(codes(compare(baseline, runs("11 11")))).toEqual(["fewer_trials"]);
    expect(codes(compare(baseline, numbered([1, 2, 1, 2], "11 10")))).toEqual([]);
  });

  it("lacks no trial that it was not meant to have, but still tasks and labels", () => {
    const { missing } = compareUneven(runs("1111 1111 1111"), runs("1111 1? -"));
    expect(missing).toEqual({ tasks: 1, trials: 0, unlabelled: 1 });
  });

  it("lacks no label of a task that the baseline doesn't label", () => {
    expect(compare(runs("11 ??"), runs("10 ??")).missing).toEqual(NOTHING);
  });

  it("can lack only labels when unpaired", () => {
    const { verdict, missing } = compare(
      runs(times(50, "1 0"), "a"),
      runs(times(40, "11 ??"), "b"),
    );
    expect([verdict, missing]).toEqual(["inconclusive", { ...NOTHING, unlabelled: 80 }]);
  });

  it("never comes to pass by losing the records or labels of its failures", () => {
    const word = (pattern: string, count: number) =>
      fc.stringMatching(new RegExp(`^[${pattern}]{${count}}$`));
    const cases = fc
      .tuple(
        fc.integer({ min: 1, max: 5 }),
        fc.integer({ min: 1, max: 5 }),
        fc.constantFrom("1-", "1?", "1?-", "01?-"),
      )
      .chain(([b, c, losses]) =>
        fc.record({
          // The candidate's first task keeps all its trials. Any "?" or "-" was a failure.
          first: fc.tuple(word("01", b), word("01?", c)),
          rest: fc.array(fc.tuple(word("01", b), word(losses, c)), { maxLength: 30, size: "max" }),
          margin: fc.constantFrom(0, 0.05, 0.2, 0.5),
        }),
      );
    let withheld = 0;
    fc.assert(
      fc.property(cases, ({ first, rest, margin }) => {
        const [baseline, lossy] = [0, 1].map((side) =>
          [first, ...rest].map((it) => it[side]).join(" "),
        );
        const whole = compare(runs(baseline), runs(lossy.replace(/[?-]/g, "0")), {
          margin,
        }).verdict;
        const { verdict, withheldVerdict } = compare(runs(baseline), runs(lossy), { margin });
        if (withheldVerdict) withheld++;
        if (passes(verdict)) expect(passes(whole)).toBe(true);
        if (verdict === "improved") expect(whole).toBe("improved");
      }),
      { numRuns: 200, seed: 1 },
    );
    expect(withheld).toBeGreaterThan(20);
  });
});

describe("a baseline", () => {
  it.each([
    [`1100 ${times(39, "11--")}`, BASELINE, { trials: 78 }],
    [times(40, "11??"), BASELINE, { unlabelled: 80 }],
    [`1100 ${times(39, "11-- ----")}`, `1100 ${times(39, "0100 0001")}`, { tasks: 39, trials: 78 }],
  ])("makes no regression by its gaps: %#", (baseline, candidate, baselineMissing) => {
    expect(compare(runs(baseline), runs(candidate), { failOn: ["incomplete"] })).toMatchObject({
      verdict: "inconclusive",
      withheldVerdict: "regressed",
      baselineMissing,
      failedGates: ["inconclusive", "incomplete"],
    });
  });

  it.each([
    ["new tasks", times(10, "111"), `${times(10, "100")} ${times(30, "111")}`],
    [
      "new tasks and a lost trial",
      `11- ${times(9, "111")}`,
      `${times(10, "100")} ${times(30, "111")}`,
    ],
    ["one task run very often", `${"1".repeat(50)} ${times(9, "111")}`, times(10, "100")],
    ["as few labels on both sides", times(30, "11??"), times(30, "00??")],
  ])("excuses no regression by %s", (_, baseline, candidate) => {
    expect(compare(runs(baseline), runs(candidate)).verdict).toBe("regressed");
  });

  it("breaks no task by its gaps", () => {
    const sides = [runs("11111???????"), runs("100000000000")] as const;
    expect(compare(...sides).brokenTasks).toEqual([]);
    expect(compare(...sides, { allowMissing: true }).brokenTasks).toHaveLength(1);
  });
});
