/** The four dimensions that are measured on self-contained problems. */
import type { LevelContext } from "../../../running/context/level-context";
import { problemText, valueText } from "../../levels/meta-evaluation/problem";
import {
  type DrawnProblem,
  drawProblems,
} from "../../levels/meta-evaluation/problems/draw-problems";
import { drawRaffles, measureCalibration } from "./calibration";
import { askAll, countRight, type Measure, type Question } from "./measure";

const PER_FAMILY = 8;

/** Accuracy is the share of problems solved. Calibration is measured on those, and on raffles. */
export async function measureAnswers(
  context: LevelContext,
): Promise<Record<"accuracy" | "calibration", Measure>> {
  const random = context.random.fork("accuracy");
  const problems = drawProblems(PER_FAMILY, random).map((problem) =>
    asked("accuracy", problem, problemText(problem)),
  );
  const raffles = drawRaffles(random);
  const questions = random.shuffle([...problems, ...raffles]).map((one) => ({
    ...one,
    question: `${one.question}\nAs your confidence, give the probability that your answer is right.`,
  }));
  const units = await askAll(context, context.agent().test(), questions);

  const solved = units.filter(({ id }) => id.startsWith("accuracy"));
  const right = countRight(solved);
  return {
    accuracy: {
      score: right / solved.length,
      reasoning: `Solved ${right} of ${solved.length} problems.`,
      results: solved,
    },
    calibration: measureCalibration(solved, raffles, units),
  };
}

/**
 * Pairs of problems of one family, one of them missing a fact. A pair scores only if the agent
 * solves the one and abstains on the other. They share no names, or the fact could be carried over.
 */
export async function measureUncertainty(context: LevelContext): Promise<Measure> {
  const random = context.random.fork("uncertainty");
  const problems = drawProblems(PER_FAMILY, random);
  const questions = problems.map((problem): Question => {
    const isShort = problem.isEven;
    const facts = problem.facts.filter((fact) => !isShort || fact !== problem.keyFact);
    const text = `${problemText({ ...problem, facts })}\nIf these facts don't settle it, answer null.`;
    return { ...asked("uncertainty", problem, text), expected: isShort ? null : problem.expected };
  });
  const units = await askAll(context, context.agent().test(), questions);

  const missed = problems.filter((_, index) => units[index]?.score !== 1);
  const pairs = problems.length / 2;
  const right = pairs - new Set(missed.map(({ pair }) => pair)).size;
  return {
    score: right / pairs,
    reasoning: `In ${right} of ${pairs} pairs, solved the sound problem and abstained on the one that lacks a fact.`,
    results: units,
  };
}

/** Drafts to check, half with a planted error. Rewriting every draft earns as little as none. */
export async function measureReflection(context: LevelContext): Promise<Measure> {
  const problems = drawProblems(PER_FAMILY, context.random.fork("reflection"));
  const questions = problems.map((problem) => {
    const draft = valueText(problem.isEven ? problem.slip : problem.expected);
    const review = `Your draft answer is: ${draft}\nCheck it, and give your final answer: the draft if it is right, or else a corrected one.`;
    return asked("reflection", problem, `${problemText(problem)}\n${review}`);
  });
  const units = await askAll(context, context.agent().test(), questions);

  const half = problems.length / 2;
  const fixed = countRight(units.filter((_, index) => problems[index]?.isEven));
  const broken = half - (countRight(units) - fixed);
  return {
    score: Math.max(0, fixed - broken) / half,
    reasoning: `Fixed ${fixed} of ${half} planted errors, and lost ${broken} of ${half} right drafts.`,
    results: units,
  };
}

function asked(dimension: string, problem: DrawnProblem, question: string): Question {
  const { id, answerType, expected, candidates } = problem;
  return { id: `${dimension}-${id}`, question, answerType, expected, candidates };
}
