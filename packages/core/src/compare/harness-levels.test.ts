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
    expect(compare(runs, runs)).toMatchObject({
      withheldVerdict: null,
      warnings: expect.arrayContaining([
        { code: "floor_levels", message: expect.stringContaining("0.1 on L2,") },
      ]),
    });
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
    failedGates: ["incomplete"],
    incomplete: ["harness_doubt"],
    warnings: expect.arrayContaining([
      { code: "harness_doubt", message: expect.stringContaining("L11 fell from 1.00 to 0.00") },
    ]),
  });
  // A fall of less than twice the margin may well be noise.
  expect(compare(scoring(1), scoring(0.93))).toMatchObject({
    verdict: "inconclusive",
    failedGates: [],
  });
  expect(compare(scoring(1), scoring(0.98)).verdict).toBe("no_worse");
});

it("doesn't warn of probes, which have no label and no latency on purpose", () => {
  const runs = (successes, metadata) => [
    ...level("L1", 300, successes).map((run) => ({ ...run, latencyMs: 5 })),
    { taskId: "L1/probe", events: [], metadata },
  ];
  const codes = (metadata) =>
    compare(runs(280, metadata), runs(281, metadata)).warnings.map(({ code }) => code);
  expect(codes({ level: "L1", task_set: 3 })).toEqual([]);
  expect(codes({})).toEqual(["partial_success", "partial_measure"]);
});

it("repeats a level's note, and refuses a judged L6 beside one that was not", () => {
  const unjudged = (successes) => level("L6", 12, successes, { level_note: "Diagnosis only." });
  expect(compare(unjudged(11), unjudged(12)).warnings).toEqual([
    { code: "level_note", message: "L6: Diagnosis only." },
  ]);
  expect(() => compare(level("L6", 12, 0), unjudged(12))).toThrow("A model judged L6 on one side");
});

it("refuses a run that a later release resumed, and names the level that started again", () => {
  const kept = level("L4", 9, 5, { task_set: 2 });
  const before = [...level("L1", 9, 5, { task_set: 2 }), ...kept];
  const restarted = level("L1", 9, 5).map((run) => ({ ...run, taskId: `${run.taskId}+v3` }));
  const resumed = [...restarted, ...kept];
  expect(() => compare(before, resumed, { allowMissing: true })).toThrow(
    "The baseline has task set 2 and the candidate has task set 3 on L1,",
  );
  expect(compare(resumed, resumed).tasks).toBe(18);
});
