import { expect, it } from "vitest";
import { meanInterval, overallInterval } from "../../grading/scores";
import { summarize } from "./summarize";

const unit = (id, score, more) => ({
  id,
  kind: "question",
  question: "?",
  answer: "a",
  score,
  ...more,
});
const outcome = (level, units, more) => ({ level, trial: 1, units, stepErrors: [], ...more });

function summarizeOutcomes(...outcomes) {
  const levels = [...new Set(outcomes.map(({ level }) => level))].map((id) => ({
    id,
    trials: outcomes.filter(({ level }) => level === id),
    taskId: (_, unitId) => unitId,
  }));
  const { judgeModel, taskSet = 3 } = outcomes[0];
  return summarize(levels, { warnings: [], judgeModel, taskSet });
}

it("averages levels, keeps failures in the denominator, and leaves an empty level out", () => {
  const error = { code: "timeout", message: "gave no reply" };
  const result = summarizeOutcomes(
    outcome("L1", [unit("a", 1), unit("b", 0), unit("c", 0, { error }), unit("d", 0, { error })]),
    outcome("L3", [], { reason: "No links." }),
    outcome("L11", [unit("a", 1), unit("b", 1)], { score: 0.5 }),
    outcome("L12", [unit("a", 0.75, { kind: "episode" })]),
  );
  // L11's score credits one of its two right verdicts.
  // By hand: (1/4 + 0.5 + 0.75) / 3. Only L1 has questions that a guess can't pass.
  expect(result).toMatchObject({
    overallScore: 0.5,
    levelScores: { L1: 0.25, L3: null, L11: 0.5, L12: 0.75 },
    dimensionScores: { accuracy: 0.25, calibration: 0.5, retention: null },
    questionsAnswered: 7,
    questionsCorrect: 2,
    questionsFailed: 2,
    errors: [{ level: "L1", ...error, count: 2 }],
  });
  expect(result.levels[1]).toMatchObject({ interval: null, reason: "No links." });
});

it("pools the trials' scores by kind of task and by age", () => {
  const trial = (correct, interval) =>
    outcome("L10", [unit("a", 1)], {
      familyScores: [
        { family: "retracted", score: null },
        { family: "updated", score: correct / 4 },
      ],
      forgettingCurve: [
        { minAge: 0, maxAge: 9, questions: 4, correct, retentionRate: correct / 4, interval },
      ],
    });
  expect(summarizeOutcomes(trial(1, [0, 0.5]), trial(3, [0.5, 1])).levels[0]).toMatchObject({
    familyScores: [
      { family: "retracted", score: null },
      { family: "updated", score: 0.5 },
    ],
    forgettingCurve: [{ questions: 8, correct: 4, retentionRate: 0.5, interval: [0.25, 0.75] }],
  });
});

it("gives no calibration for errors that the agent chose to make", () => {
  const thrown = Array.from({ length: 20 }, (_, index) => [
    unit(`right-${index}`, 1, { confidence: index === 0 ? 0 : 1 }),
    unit(`wrong-${index}`, 0, { confidence: 0 }),
  ]).flat();
  const calibration = (...others) =>
    summarizeOutcomes(outcome("L1", thrown), ...others).dimensionScores.calibration;
  expect(calibration()).toBeNull();
  expect(calibration(outcome("L11", thrown, { score: 0 }))).toBe(0);
});

it("keeps the calibration of an earlier task set: Brier skill, without the abstentions", () => {
  const units = [
    unit("a", 1, { confidence: 0.9 }),
    unit("b", 0, { confidence: 0.3 }),
    unit("d", 1, { confidence: 0.3 }),
    unit("e", 0, { confidence: 0.3 }),
    unit("c", 0, { confidence: 0, answer: null }),
  ];
  // By hand: Brier is (0.01 + 0.09 + 0.49 + 0.09) / 4, and that of always saying 0.5 is 0.25.
  expect(
    summarizeOutcomes(outcome("L1", units, { taskSet: 2 })).dimensionScores.calibration,
  ).toBeCloseTo(0.32, 12);
});

it("reports the judge beside the score of the same answers", () => {
  const units = [
    unit("a", 0, { judge: { score: 1 } }),
    unit("b", 1, { judge: { error: "No" } }),
    unit("c", 1),
  ];
  const { judge } = summarizeOutcomes(outcome("L1", units, { judgeModel: "m" }));
  expect(judge).toEqual({ model: "m", judged: 1, errors: 1, mean: 1, meanScore: 0 });
});

it("gives Wilson's interval, which repeating the same outcomes barely narrows", () => {
  const tasks = Array.from({ length: 29 }, (_, index) => [index === 0 ? 1 : 0]);
  // Newcombe (1998), table II, method 4, for 1 of 29.
  expect(meanInterval(tasks).map((end) => end.toFixed(4))).toEqual(["0.0018", "0.1963"]);
  expect(meanInterval(tasks.map(([score]) => [score, score, score]))[1]).toBeCloseTo(0.1963, 2);
  expect(
    meanInterval([
      [0.5, 0.5],
      [0.5, 0.5],
    ]),
  ).toEqual(meanInterval([[1], [0]]));
});

it("combines the levels' intervals as a root sum of squares", () => {
  const [low, high] = overallInterval([
    { score: 0.6, interval: [0.3, 0.65] },
    { score: 0.4, interval: [0, 0.52] },
  ]);
  // By hand: (1 − √(0.3² + 0.4²)) / 2 and (1 + √(0.05² + 0.12²)) / 2.
  expect(low).toBeCloseTo(0.25, 12);
  expect(high).toBeCloseTo(0.565, 12);
});

it("is no success if every task was lost to an error, other than a missing method", () => {
  const lost = (code) => unit(code, 0, { error: { code, message: "failed" } });
  const success = (...units) => summarizeOutcomes(outcome("L1", units)).success;
  expect(success(lost("agent_error"), lost("timeout"))).toBe(false);
  expect(success(lost("agent_error"), unit("wrong", 0))).toBe(true);
  expect(success(lost("method_not_found"))).toBe(true);
});

it("counts every right verdict of L11 in its own row, though its score credits none", () => {
  const verdicts = Array.from({ length: 180 }, (_, index) => unit(`${index}`, Number(index < 9)));
  expect(summarizeOutcomes(outcome("L11", verdicts, { score: 0 }))).toMatchObject({
    levels: [{ score: 0, questions: 180, correct: 9 }],
    questionsCorrect: 0,
  });
});
