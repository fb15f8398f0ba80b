import { expect, test } from "vitest";
import { toJSON } from "../serialization/to-json";
import { EntropicAgentScore } from "./entropic-agent-score";
import { EntropyEvaluator } from "./entropy-evaluator";

const FOUR_STEPS = {
  task: "sort",
  success: true,
  cost: 0.12,
  trajectory: ["plan", "code", "run", "reply"],
  before: [0.4, 0.3, 0.2, 0.1],
  after: [0.9, 0.05, 0.03, 0.02],
};
const ONE_STEP = { task: "greet", success: true, trajectory: ["reply"] };
const measureScore = (run, score) =>
  new EntropyEvaluator({ score }).evaluate([run]).entropicAgentScore;

test("the score is success + gain + efficiency − cost", () => {
  // By hand, with the gain from scipy: 1 + 1.228896 + 1/2 − 0.12.
  expect(new EntropyEvaluator().evaluate([FOUR_STEPS])).toMatchObject({
    actionEntropy: 2,
    informationGain: expect.closeTo(1.228896, 6),
    explorationEfficiency: 0.5,
    entropicAgentScore: expect.closeTo(2.608896, 6),
  });
});

test("each weight scales its own term", () => {
  const weights = {
    successWeight: 2,
    informationGainWeight: 3,
    explorationEfficiencyWeight: 5,
    costWeight: 7,
  };
  const expected = 2 + 3 * 1.228896 + 5 * 0.5 - 7 * 0.12;
  expect(measureScore(FOUR_STEPS, new EntropicAgentScore(weights))).toBeCloseTo(expected, 5);
  expect(measureScore(FOUR_STEPS, weights)).toBeCloseTo(expected, 5);
});

test("one action scores 2, and a billion only with the Python package's floor", () => {
  expect(measureScore(ONE_STEP)).toBe(2);
  expect(measureScore(ONE_STEP, { entropyFloor: 1e-9 })).toBeCloseTo(1e9 + 1, 3);
});

test("a run's report", () => {
  const events = [{ kind: "tool", name: "a" }, { kind: "note", name: "n" }, "b", "b"];
  // By hand: H(1/3, 2/3) = log₂3 − 2/3.
  const thirds = expect.closeTo(Math.log2(3) - 2 / 3, 12);
  expect(toJSON(new EntropyEvaluator().evaluateRun({ events }, { window: 2 }))).toEqual({
    task_id: "unknown",
    run_id: null,
    trial: null,
    action_entropy: thirds,
    action_entropy_normalized: thirds,
    tool_entropy: 0,
    tool_entropy_normalized: 0,
    trajectory: ["a", "n", "b", "b"],
    trajectory_length: 4,
    entropy_curve: [0, 1, thirds],
    rolling_entropy_curve: [0, 1, 0],
    information_gain: 0,
    success: null,
    cost: 0,
  });
});

test.each([
  ["no runs", () => new EntropyEvaluator().evaluate([]), "There are no runs"],
  [
    "one run for a list",
    () => new EntropyEvaluator().evaluate(ONE_STEP),
    "expected a list of runs",
  ],
  [
    "a bad run",
    () => new EntropyEvaluator().evaluate([ONE_STEP, { ...ONE_STEP, cost: "free" }]),
    "runs[1].cost: expected",
  ],
  [
    "a misspelled weight",
    () => new EntropicAgentScore({ success_weight: 2 }),
    'unknown key "success_weight"',
  ],
  [
    "a floor of 0",
    () => new EntropicAgentScore({ entropyFloor: 0 }),
    "entropyFloor: expected number to be >0, found 0",
  ],
  [
    "a score without its key",
    () => new EntropyEvaluator(new EntropicAgentScore()),
    "takes { score }",
  ],
])("refuses %s", (_, act, message) => {
  expect(act).toThrow(message);
});
