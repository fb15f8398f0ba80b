import { expect, it } from "vitest";
import { Random } from "../../numeric/random";
import { compare } from "../compare";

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
])("reports %s against %s without echoes", (baseline, candidate, summaries) => {
  const { behavior } = compare(runs(baseline), runs(candidate));
  expect(behavior.findings.map(({ summary }) => summary)).toEqual(summaries);
  expect(behavior.changed).toBe(summaries.length > 0);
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
