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
 * Problems of which half lack a fact. Each sound one that is missed cancels an abstention, so
 * abstaining at random earns as little as never doing so.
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

  const half = problems.length / 2;
  const abstained = countRight(units.filter((_, index) => problems[index]?.isEven));
  const missed = half - (countRight(units) - abstained);
  return {
    score: Math.max(0, abstained - missed) / half,
    reasoning: `Abstained on ${abstained} of ${half} problems that lack a fact, and missed ${missed} of ${half} sound ones.`,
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
