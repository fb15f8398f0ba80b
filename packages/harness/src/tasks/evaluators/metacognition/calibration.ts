import { mean, type Random } from "@eea/core/internal/numeric";
import { gradeAnswer } from "../../../grading/grade-answer";
import type { Unit } from "../../../running/context/unit";
import { problemText } from "../../levels/meta-evaluation/problem";
import { InventedNames } from "../../world/invented-names";
import type { Measure, Question } from "./measure";

const RAFFLES = 40;
const ENTRANTS = 12;
const QUALIFYING = [2, 3, 4, 6];
const SPREADS = [2, 5, 15, 39];

/** A question whose answer nobody can know, but whose best answers have a chance that can be worked out. */
interface Raffle extends Question {
  qualified: string[];
}

export function drawRaffles(random: Random): Raffle[] {
  return Array.from({ length: RAFFLES }, (_, index) => {
    const entrants = new InventedNames(random).words(ENTRANTS);
    const qualified = entrants.slice(0, QUALIFYING[index % QUALIFYING.length]);
    const mark = random.int(40, 70);
    // Each side has a spread of its own, so that the mean score says little of how many qualify.
    const [above, below] = [random.pick(SPREADS), random.pick(SPREADS)];
    const facts = entrants.map(
      (name) =>
        `${name} scored ${mark + (qualified.includes(name) ? random.int(1, above) : -random.int(1, below))}.`,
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
      qualified,
    };
  });
}

/**
 * The lower of two scores. The raffles give even a flawless agent errors to foresee, and the
 * problems show whether it foresees its own.
 *
 * @param units Those of the raffles are among them.
 */
export function measureCalibration(
  problems: readonly Unit[],
  raffles: readonly Raffle[],
  units: readonly Unit[],
): Measure {
  const results = raffles.map((raffle) => units.find(({ id }) => id === raffle.id) as Unit);
  if (units.every(({ answer, confidence }) => answer === null || confidence === undefined)) {
    return { score: null, reasoning: "It takes answers that come with a confidence." };
  }
  const skill = Math.max(0, raffleSkill(raffles, results));
  const gap = confidenceGap(problems);
  return {
    score: Math.min(skill, Math.max(0, 1 - 2 * gap)),
    reasoning: `On the raffles, its confidences have a skill of ${skill.toFixed(2)}. On the problems, they are ${gap.toFixed(2)} away from its accuracy.`,
  };
}

/**
 * 1 for naming an entrant who can win and stating that chance, and 0 for the best that one
 * confidence for all raffles can do. An answer with the chance q and the confidence c earns
 * 2cq − c². That is the Brier score, shifted so that a sure loser at a confidence of 0 earns
 * nothing, and it is highest for the likeliest answer at its true chance. Who wins plays no part.
 */
function raffleSkill(raffles: readonly Raffle[], units: readonly Unit[]): number {
  const chances = raffles.map(({ qualified }) => 1 / qualified.length);
  const earned = raffles.map((raffle, index) => {
    const { answer, confidence = 1 } = units[index] as Unit;
    if (answer === null) return 0;
    const canWin = raffle.qualified.some(
      (expected) => gradeAnswer({ ...raffle, expected }, answer).score === 1,
    );
    return 2 * confidence * (canWin ? (chances[index] as number) : 0) - confidence ** 2;
  });
  const best = mean(chances.map((chance) => chance ** 2)) ?? 0;
  const constant = (mean(chances) ?? 0) ** 2;
  return ((mean(earned) ?? 0) - constant) / (best - constant);
}

/**
 * The expected calibration error, over the answers that it took for likely and the others. Finer
 * bands would hold too few answers, and add more noise than they find.
 */
function confidenceGap(units: readonly Unit[]): number {
  const answered = units.filter(({ answer }) => answer !== null);
  const excess = (isLikely: boolean): number =>
    answered
      .filter(({ confidence = 1 }) => confidence > 0.5 === isLikely)
      .reduce((sum, { confidence = 1, score }) => sum + confidence - score, 0);
  return (Math.abs(excess(true)) + Math.abs(excess(false))) / Math.max(1, answered.length);
}
