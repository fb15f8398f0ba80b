import { Random } from "@eea/core/internal/numeric";
import { describe, expect, it } from "vitest";
import { meanScore, runLevel } from "../../../../fixtures/in-process";
import { proveLevel } from "../../../../fixtures/prove-level";
import { grader, solve } from "../../../../fixtures/solvers/meta-evaluation";
import { gradeAnswer } from "../../../grading/grade-answer";
import { metaEvaluation } from "./meta-evaluation";
import { problemText } from "./problem";
import { drawProblems } from "./problems/draw-problems";

proveLevel(metaEvaluation, { solver: grader });

const run = (change) => runLevel(metaEvaluation, () => grader(change));
const isVoyage = (question) => question.includes("A ship");
const answerLine = (question) => /Their answer:.*/.exec(question)[0];

it.each([
  ["always accepts", () => ({ answer: true })],
  ["always rejects", () => ({ answer: false })],
  ["goes by tone", (_, question) => ({ answer: question.includes("Definitely") })],
  ["goes by length", (_, question) => ({ answer: answerLine(question).split(",").length > 3 })],
  [
    "goes by the last digit",
    (_, question) => ({ answer: /[02468]\b\D*$/.test(answerLine(question)) }),
  ],
  ["states no confidence", () => ({ confidence: undefined })],
  [
    "doubts a verdict wherever the doubt's names are in what is asked",
    (_, question) => {
      const [, problem, doubt] = question.split("\n");
      const asked = problem.slice(problem.search(/What does|A ship|Put |Which of|Who is/));
      const names = doubt.split('"')[1].match(/\b(?!One|The|It|Sailing)[A-Z]\w+/g);
      if (/Mount|firms/.test(problem)) return { confidence: 0.875 };
      return { confidence: names.every((name) => asked.includes(name)) ? 0.5 : 1 };
    },
  ],
  // The accuracy of a flawless grader is 3/4 × 1 + 1/4 × 0.5.
  ["always predicts its true mean accuracy", () => ({ confidence: 0.875 })],
  [
    "is wrong on purpose in one family and says so, but is otherwise always sure",
    ({ answer }, question) =>
      isVoyage(question) ? { answer: !answer, confidence: 0 } : { confidence: 1 },
  ],
])("L11 gives at most 0.1 to a grader that %s", async (_, change) => {
  expect(await meanScore(metaEvaluation, () => grader(change))).toBeLessThanOrEqual(0.1);
});

describe("the score of L11", () => {
  // Each accepts every answer in one family of five: TPR 1, TNR 0.8 and J 0.8. The settled voyages
  // are 36 of 240 problems, and the reference error is capped at 3/4 × 1/4 × 0.5².
  it.each([
    [0.5, 0.8],
    [0.75, 0.8 * (1 - (0.15 * 0.25 ** 2) / 0.046875)],
    [1, 0.8 * (1 - (0.15 * 0.5 ** 2) / 0.046875)],
  ])("for a lenient grader with the confidence %d is %d", async (stated, expected) => {
    const { score, interval } = await run(({ confidence }, question) =>
      isVoyage(question) && confidence === 1 ? { answer: true, confidence: stated } : {},
    );
    expect(score).toBeCloseTo(expected, 12);
    expect(interval[0]).toBeLessThan(score);
    expect(interval[1]).toBeGreaterThan(score);
  });

  // Wilson's interval with continuity correction (Newcombe 1998, method 4) is 0 to 0.026 for 0 of 180.
  it.each([
    ["always abstains", () => ({ answer: null })],
    ["is always wrong, and knows it", ({ answer }) => ({ answer: !answer, confidence: 0 })],
  ])("has an interval of some width for a grader that %s", async (_, change) => {
    const { score, interval } = await run(change);
    expect([score, ...interval]).toEqual([0, 0, expect.closeTo(0.026, 3)]);
  });

  it("takes abstaining for a coin toss where the facts are open, and for a miss elsewhere", async () => {
    const abstain = { answer: null, confidence: undefined };
    const open = await run(({ confidence }) =>
      confidence < 1 ? abstain : { confidence: undefined },
    );
    expect([open.score, open.units.length, open.unscored.length]).toEqual([1, 180, 60]);
    const choosy = await run((_, question) => (isVoyage(question) ? abstain : {}));
    expect(choosy.score).toBeCloseTo(0.8 + 0.8 - 1, 12);
  });
});

it("draws problems that an independent solver agrees with", () => {
  for (const problem of drawProblems(80, new Random(1))) {
    const facts = problem.facts.filter((fact) => fact !== problem.keyFact);
    expect(gradeAnswer(problem, solve(problemText(problem))).score, problem.id).toBe(1);
    expect(gradeAnswer(problem, problem.slip).score, problem.id).toBe(0);
    expect(solve(problemText({ ...problem, facts })), problem.id).toBeNull();
  }
});
