import type { AnswerKey } from "../../../grading/grade-answer";

export type Value = string | number | string[];

/** One of a problem's facts, and another statement that could stand in its place. */
export type Doubt = [fact: string, rival: string];

/** A short problem that carries its own facts, so that solving it needs no memory. */
export interface Problem {
  facts: string[];
  /** One of the facts. Without it, the problem has no answer. */
  keyFact: string;
  /** Two ways to cast doubt on a fact: one that would change the answer, and one that would not. */
  doubts: { decisive: Doubt; harmless: Doubt };
  /** What is asked, and the form of the answer. */
  ask: string;
  answerType: AnswerKey["answerType"];
  expected: Value;
  /** A wrong answer that looks like a right one: the result of one small mistake. */
  slip: Value;
  /** For text, the values that a sentence could name. */
  candidates?: string[];
}

export function problemText({ facts, ask }: Pick<Problem, "facts" | "ask">): string {
  return `${facts.join(" ")} ${ask}`;
}

/** An answer as it would be written in a sentence. */
export function valueText(value: Value): string {
  return [value].flat().join(", ");
}
