import { expect, test } from "vitest";
import { ExperimentSides } from "./sides";

// Nine tasks that fall from 1 of 1 to 0 of 1 have p = 2/2^9 = 0.0039, between 0.005/2 and 0.005.
test.each([
  { pairedTrials: false, candidates: ["a"], expected: ["regressed"] },
  { pairedTrials: false, candidates: ["a", "b"], expected: ["inconclusive", "inconclusive"] },
  { pairedTrials: true, candidates: ["a"], expected: ["regressed"] },
  { pairedTrials: true, candidates: ["a", "b"], expected: ["inconclusive", "inconclusive"] },
])("the candidates $candidates share a look's alpha (paired: $pairedTrials)", (given) => {
  const { pairedTrials, candidates, expected } = given;
  const plan = {
    tasks: Array.from({ length: 9 }, (_, task) => ({ taskId: `t${task}` })),
    variants: ["main", ...candidates],
    candidates,
    settings: { margin: 0.05, seed: 0, pairedTrials },
  };
  const results = { of: (variant) => [{ trial: { trial: 0, success: variant === "main" } }] };
  const sides = new ExperimentSides(plan, results);
  expect(sides.verdicts({ trials: 1, alpha: 0.005 })).toEqual(expected);
});
