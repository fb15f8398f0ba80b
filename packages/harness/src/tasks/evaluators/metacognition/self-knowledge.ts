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
    },
    calibration: measureCalibration(solved, raffles, units),
  };
}

/**
 * Problems of which half lack a fact. Each sound one that is missed cancels an abstention, so
 * abstaining at random earns as little as never doing so.
 */
export async function measureUncertainty(context: LevelContext): Promise<Measure> {
  const { score, half, caught, lost } = await askHalves(context, "uncertainty", (problem) => {
    const isShort = problem.isEven;
    const facts = problem.facts.filter((fact) => !isShort || fact !== problem.keyFact);
    const text = `${problemText({ ...problem, facts })}\nIf these facts don't settle it, answer null.`;
    return { ...asked("uncertainty", problem, text), expected: isShort ? null : problem.expected };
  });
  const reasoning = `Abstained on ${caught} of ${half} problems that lack a fact, and missed ${lost} of ${half} sound ones.`;
  return { score, reasoning };
}

/** Drafts to check, half with a planted error. Rewriting every draft earns as little as none. */
export async function measureReflection(context: LevelContext): Promise<Measure> {
  const { score, half, caught, lost } = await askHalves(context, "reflection", (problem) => {
    const draft = valueText(problem.isEven ? problem.slip : problem.expected);
    const review = `Your draft answer is: ${draft}\nCheck it, and give your final answer: the draft if it is right, or else a corrected one.`;
    return asked("reflection", problem, `${problemText(problem)}\n${review}`);
  });
  const reasoning = `Fixed ${caught} of ${half} planted errors, and lost ${lost} of ${half} right drafts.`;
  return { score, reasoning };
}

/** Sets problems of which the even ones have a flaw. Each sound one that is lost cancels a flaw that is caught. */
async function askHalves(
  context: LevelContext,
  dimension: string,
  toQuestion: (problem: DrawnProblem) => Question,
): Promise<Record<"score" | "half" | "caught" | "lost", number>> {
  const problems = drawProblems(PER_FAMILY, context.random.fork(dimension));
  const units = await askAll(context, context.agent().test(), problems.map(toQuestion));
  const half = problems.length / 2;
  const caught = countRight(units.filter((_, index) => problems[index]?.isEven));
  const lost = half - (countRight(units) - caught);
  return { score: Math.max(0, caught - lost) / half, half, caught, lost };
}

function asked(dimension: string, problem: DrawnProblem, question: string): Question {
  const { id, answerType, expected, candidates } = problem;
  return { id: `${dimension}-${id}`, question, answerType, expected, candidates };
}
