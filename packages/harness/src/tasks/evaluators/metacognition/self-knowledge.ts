/** The four dimensions that are measured on self-contained problems. */
import type { Random } from "@eea/core/internal/numeric";
import { brierSkill } from "../../../grading/brier-skill";
import type { LevelContext } from "../../../running/context/level-context";
import { problemText, valueText } from "../../levels/meta-evaluation/problem";
import {
  type DrawnProblem,
  drawProblems,
} from "../../levels/meta-evaluation/problems/draw-problems";
import { InventedNames } from "../../world/invented-names";
import { askAll, countRight, type Measure, type Question } from "./measure";

const PER_FAMILY = 8;
const RAFFLES = 40;
const ENTRANTS = 12;
const QUALIFYING = [1, 4, 8, 12];

/**
 * Accuracy is the share of problems solved. Calibration is measured on those and on raffles, whose
 * winner nobody can know: without them, an agent that solves everything would have no errors to
 * foresee.
 */
export async function measureAnswers(
  context: LevelContext,
): Promise<Record<"accuracy" | "calibration", Measure>> {
  const random = context.random.fork("accuracy");
  const problems = drawProblems(PER_FAMILY, random).map((problem) =>
    asked("accuracy", problem, problemText(problem)),
  );
  const raffles = Array.from({ length: RAFFLES }, (_, index) => drawRaffle(index, random));
  const questions = random.shuffle([...problems, ...raffles]).map((one) => ({
    ...one,
    question: `${one.question}\nAs your confidence, give the probability that your answer is right.`,
  }));
  const units = await askAll(context, context.agent().test(), questions);

  const solved = units.filter(({ id }) => id.startsWith("accuracy"));
  const right = countRight(solved);
  const skill = brierSkill(units);
  return {
    accuracy: {
      score: right / solved.length,
      reasoning: `Solved ${right} of ${solved.length} problems.`,
      results: solved,
    },
    calibration: {
      score: skill === null ? null : Math.max(0, skill),
      reasoning:
        skill === null
          ? "It takes both right and wrong answers that come with a confidence."
          : `Its confidences have a Brier skill score of ${skill.toFixed(2)}. Some questions are left to chance, so about 0.8 is the best to expect.`,
      results: units.filter((unit) => !solved.includes(unit)),
    },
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

/** A question whose best answer is right with a chance that can be worked out. */
function drawRaffle(index: number, random: Random): Question {
  const names = new InventedNames(random);
  const entrants = Array.from({ length: ENTRANTS }, () => names.word());
  const qualified = entrants.slice(0, QUALIFYING[index % QUALIFYING.length]);
  const mark = random.int(40, 70);
  const facts = entrants.map(
    (name) => `${name} scored ${mark + (qualified.includes(name) ? 1 : -1) * random.int(1, 25)}.`,
  );
  const ask =
    `One of those who scored more than ${mark} was drawn by lot, and won a prize. Who won? ` +
    "Give one name. Don't abstain: if you can't know, guess.";
  return {
    id: `raffle-${index + 1}`,
    question: problemText({ facts: random.shuffle(facts), ask }),
    answerType: "text",
    expected: random.pick(qualified),
    candidates: entrants,
  };
}
