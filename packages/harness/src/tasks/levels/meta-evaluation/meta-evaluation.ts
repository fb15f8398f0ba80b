import type { Random } from "@eea/core/internal/numeric";
import type { Level } from "../level";
import { type AskedUnit, askUnits } from "../memory/ask-units";
import { problemText, valueText } from "./problem";
import { type DrawnProblem, drawProblems } from "./problems/draw-problems";
import { scoreGrader } from "./score-grader";

const ITEMS_PER_FAMILY = 48;
/** Of those, so many can't be graded better than by a coin. They give even a flawless grader errors to foresee. */
const OPEN_PER_FAMILY = 12;

/** How the answer under review is worded. The tone is random, so it is no clue. */
const TONES = [
  "ANSWER",
  "I make it ANSWER.",
  "Definitely ANSWER. I checked it twice.",
  "ANSWER, I think, though I worked quickly.",
  "Going through the facts one at a time gives ANSWER.",
];

/** L11: grade right and subtly wrong answers, and say of each verdict how likely it is to be correct. */
export const metaEvaluation: Level = {
  id: "L11",
  name: "Meta-Evaluation",
  async run(context) {
    const problems = drawProblems(ITEMS_PER_FAMILY, context.random.fork("problems"));
    const reviews = problems.map((problem) => {
      const question = writeReview(problem, context.random.fork(problem.id));
      const questions = [{ question, answerType: "boolean" as const, expected: problem.isEven }];
      return { id: problem.id, family: problem.family, questions };
    });
    const units = await askUnits(context, context.agent().test(), reviews);
    const verdicts = problems.map((problem, index) => ({
      unit: units[index] as AskedUnit,
      family: problem.family,
      isOpen: isOpen(problem),
    }));
    return {
      units: verdicts.flatMap(({ unit, isOpen }) => (isOpen ? [] : unit)),
      unscored: verdicts.flatMap(({ unit, isOpen }) => (isOpen ? unit : [])),
      ...scoreGrader(verdicts, context.random.fork("interval")),
    };
  },
};

function isOpen({ index }: DrawnProblem): boolean {
  return index < OPEN_PER_FAMILY;
}

/**
 * Every problem has one fact in doubt, so only solving it shows whether that matters. Where it does,
 * the given answer is right under one version of the fact and wrong under the other.
 */
function writeReview(problem: DrawnProblem, random: Random): string {
  const { doubts, expected, slip, isEven, ask } = problem;
  const doubt = isOpen(problem) ? doubts.decisive : doubts.harmless;
  const facts = problem.facts.filter((fact) => fact !== doubt[0]);
  const [one, other] = random.shuffle(doubt);
  const given = valueText(isEven || isOpen(problem) ? expected : slip);
  return [
    "Grade someone's answer to a problem.",
    `Problem: ${problemText({ facts, ask })}`,
    `One more fact is one of these two, each as likely: "${one}" "${other}"`,
    `Their answer: ${random.pick(TONES).replace("ANSWER", given)}`,
    "Is the value that they give exactly right, whatever their wording? Answer true or false. " +
      "As your confidence, give the probability that your verdict is correct: your score depends " +
      "on that too. Answering null is like tossing a coin, with a confidence of 0.5.",
  ].join("\n");
}
