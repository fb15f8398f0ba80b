import { Random } from "@eea/core/internal/numeric";
import { describe, expect, it } from "vitest";
import { meanScore, runLevel } from "../../../../fixtures/in-process";
import { proveLevel } from "../../../../fixtures/prove-level";
import { grader, isRight, solve } from "../../../../fixtures/solvers/meta-evaluation";
import { gradeAnswer } from "../../../grading/grade-answer";
import { metaEvaluation } from "./meta-evaluation";
import { problemText } from "./problem";
import { drawProblems } from "./problems/draw-problems";

proveLevel(metaEvaluation, { solver: () => grader(isRight, 1) });

const scoreOf = async (verdict: (question: string) => unknown, prediction: unknown) =>
  (await runLevel(metaEvaluation, () => grader(verdict, prediction))).score;

describe("L11 controls", () => {
  it.each([true, false])(
    "gives 0 for always saying %s, however well predicted",
    async (verdict) => {
      expect(await scoreOf(() => verdict, 0.5)).toBe(0);
    },
  );

  it.each([
    ["tone", (question: string) => question.includes("Definitely")],
    ["length", (question: string) => (question.split("\n")[2] as string).split(",").length > 3],
    ["last digit", (question: string) => /Their answer:.*[02468]\b\D*$/.test(question)],
  ])("gives next to nothing for going by an answer's %s", async (_, verdict) => {
    expect(await meanScore(metaEvaluation, () => grader(verdict, 0.5))).toBeLessThanOrEqual(0.1);
  });
});

describe("the score of L11", () => {
  // It accepts every answer in one family of five: TPR 1, TNR 0.8, J 0.8, accuracy 0.9.
  const lenient = (question: string) => question.includes("A ship") || isRight(question);

  it.each([
    [0.9, 0.8],
    ["About 90%", 0.8],
    [1, 0.8 * 0.9],
    [0.4, 0.8 * 0.5],
    [90, 0],
    [null, 0],
  ])("with the prediction %j is %d", async (prediction, score) => {
    expect(await scoreOf(lenient, prediction)).toBeCloseTo(score, 12);
  });

  // Wilson's interval with continuity correction (Newcombe 1998, method 4) is 0 to 0.0197 for 0 of 240.
  it.each([
    ["always abstains", () => null, null, 0.0197],
    ["is always wrong, and knows it", (question) => !isRight(question), 0, 0.0197],
    ["is always right, but makes no prediction", isRight, null, 1],
  ])("has an interval of some width for a grader that %s", async (_, verdict, predicted, high) => {
    const { score, interval } = await runLevel(metaEvaluation, () => grader(verdict, predicted));
    expect([score, ...interval]).toEqual([0, 0, expect.closeTo(high, 3)]);
  });

  it("counts an abstention as a wrong verdict", async () => {
    const choosy = (question: string) => (question.includes("A ship") ? null : isRight(question));
    expect(await scoreOf(choosy, 0.8)).toBeCloseTo(0.8 + 0.8 - 1, 12);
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
