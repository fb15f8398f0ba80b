import { describe, expect, it } from "vitest";
import { compare } from "./compare";

/** The runs of one level, of which the first so many succeed. */
const level = (id, tasks, successes, more) =>
  Array.from({ length: tasks }, (_, index) => ({
    taskId: `${id}/${index}`,
    success: index < successes,
    events: [],
    metadata: { level: id, task_set: 3, ...more },
  }));

describe("a level on which both sides are at the floor", () => {
  const verdicts = (baseline, candidate = baseline) => {
    const { verdict, groups } = compare(baseline, candidate, { by: "level" });
    return [verdict, ...groups.map((group) => group.verdict)];
  };

  it("is no evidence of no worse", () => {
    const runs = [...level("L1", 10, 9), ...level("L2", 300, 6)];
    expect(verdicts(runs)).toEqual(["inconclusive", "inconclusive", "inconclusive"]);
    expect(compare(runs, runs)).toMatchObject({ floorLevels: ["L2"], withheldVerdict: null });
  });

  it("leaves the verdict to the others", () => {
    const runs = [...level("L1", 300, 280), ...level("L2", 300, 6)];
    expect(verdicts(runs)).toEqual(["no_worse", "no_worse", "inconclusive"]);
  });

  it("can still regress", () => {
    expect(verdicts(level("L2", 300, 30), level("L2", 300, 0))).toEqual(["regressed", "regressed"]);
  });

  it("is found by its own score where guesses succeed", () => {
    expect(verdicts(level("L11", 300, 150, { level_score: 0 }))[0]).toBe("inconclusive");
    expect(verdicts(level("L11", 300, 150, { level_score: 0.5 }))[0]).toBe("no_worse");
  });

  it("is a rule of the harness's runs alone", () => {
    expect(verdicts(level("hard", 300, 6, { task_set: undefined }))[0]).toBe("no_worse");
  });
});

it("refuses a reader that was chosen for a memory beside the baseline agent, on either side", () => {
  const baseline = level("L1", 9, 5, { bundled_agent: "baseline" });
  const named = level("L1", 9, 9, { bundled_agent: "reader" });
  const chosen = level("L1", 9, 9, { bundled_agent: "reader", reader_by_default: true });
  expect(() => compare(baseline, chosen)).toThrow("The candidate named a memory and no agent");
  expect(() => compare(chosen, baseline)).toThrow("The baseline named a memory and no agent");
  const rest = level("L7", 9, 5, { bundled_agent: "baseline" });
  expect(compare([...chosen, ...rest], [...named, ...rest]).tasks).toBe(18);
  expect(compare(baseline, named).tasks).toBe(9);
});

it("doesn't call a fall in a level's own score no worse, though as many runs succeed", () => {
  const scoring = (level_score) => level("L11", 300, 300, { level_score });
  expect(compare(scoring(1), scoring(0))).toMatchObject({
    verdict: "inconclusive",
    harnessDoubt: expect.stringContaining("L11 fell from 1.00 to 0.00"),
  });
  expect(compare(scoring(1), scoring(0.98)).verdict).toBe("no_worse");
});
