import type { Random } from "@eea/core/internal/numeric";
import { truncate } from "@eea/core/internal/text";
import { type AnswerKey, gradeAnswer } from "../../../grading/grade-answer";
import type { Participant, Session } from "../../../running/context/level-context";
import { drawRound, type Item, type Office } from "./office";

/** The characters of strategy for one office: room for its conventions, but not for the feedback. */
export const STRATEGY_CAP = 600;

/** Rounds of feedback, after which an office's conventions can be worked out in full. */
export const ROUNDS = 3;

/** One answer as the agent is told of it. It is sent as it is, hence the spelling. */
export interface Feedback {
  question: string;
  your_answer: unknown;
  correct: boolean;
  expected: AnswerKey["expected"];
  working: string;
}

export async function attempt(session: Session, item: Item): Promise<Feedback> {
  const { question, answerType, expected, working } = item;
  const { answer } = await session.answer({ question, answerType });
  const text = JSON.stringify(answer ?? null);
  return {
    question,
    your_answer: text.length > 200 ? truncate(text, 200) : (answer ?? null),
    correct: gradeAnswer(item, answer).score === 1,
    expected,
    working,
  };
}

export async function attemptAll(session: Session, items: readonly Item[]): Promise<Feedback[]> {
  const feedback: Feedback[] = [];
  for (const item of items) feedback.push(await attempt(session, item));
  return feedback;
}

/** Has the agent rewrite its strategy, and cuts the result to the cap. */
export async function revise(
  session: Session,
  strategy: string,
  feedback: readonly Feedback[],
  cap = STRATEGY_CAP,
): Promise<string> {
  const instructions =
    "Rewrite your strategy so that you get new items of these kinds right. The office has " +
    "conventions that nobody wrote down. For each kind of item, one field decides each part of the " +
    "working, though a value of some other field may overrule it, and other fields don't matter. " +
    "Those may go along with one that does by chance, so trust only a rule that fits every item. " +
    "Any entries after this one are feedback on your answers. There may be none, and then write " +
    "the best strategy that you can without. Where feedback contradicts your strategy, the " +
    "feedback is right. More may follow, so keep open guesses too. You will now be restarted with " +
    `nothing but the strategy, and it is cut off after ${cap} characters.`;
  const reply = await session.reflect({ strategy, feedback: [{ instructions }, ...feedback] });
  return truncate(reply.strategy, cap);
}

/** Rounds of answering and reflecting, each in a new process. Resolves to the last strategy. */
export async function practice(
  agent: Participant,
  office: Office,
  options: { rounds: number; random: Random; strategy?: string },
): Promise<string> {
  let { strategy = "" } = options;
  for (let round = 1; round <= options.rounds; round++) {
    const session = agent.test({ strategy });
    const items = drawRound(office, options.random.fork(round), round);
    strategy = await revise(session, strategy, await attemptAll(session, items));
    await session.close();
  }
  return strategy;
}
