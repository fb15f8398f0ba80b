import type { LearnItem } from "../../agents/protocol/messages";
import type { AnswerKey } from "../../grading/grade-answer";
import type { Probe } from "../../running/context/probes";

export type QuizLevel = "L1" | "L2" | "L3" | "L4" | "L5";

/** A question with its answer. Only `question`, `answerType` and `asOf` are sent to the agent. */
export interface QuizQuestion extends AnswerKey {
  question: string;
  /** The date that the question is about, as `YYYY-MM-DD`. */
  asOf?: string;
  /** The kind of question, where a unit joins several kinds. Each kind then has a score of its own. */
  family?: string;
  /**
   * The sentences that the answer depends on, word for word as they were taught. Empty if nothing
   * was said on the matter, and absent if the answer depends on more than text, such as on dates of
   * publication.
   */
  evidence?: string[];
}

/** What is scored: one question, or several that count only when all are right. */
export interface QuizUnit {
  /** Stable for a seed. */
  id: string;
  /** The kind of task, such as `alias` or `interval`. */
  family: string;
  questions: QuizQuestion[];
}

export interface Quiz {
  level: QuizLevel;
  source: "generated" | "news";
  /** What the agent must learn. From news, these are the disguised articles and not the originals. */
  items: LearnItem[];
  units: QuizUnit[];
  /** Multiple-choice questions to ask before and after learning, outside the score. */
  probes: Probe[];
  /** Why there are no units. */
  reason?: string;
}

/** A quiz as a level's builder leaves it, before it is shuffled and numbered. */
export interface Draft {
  items: LearnItem[];
  units: DraftUnit[];
  /** What to make probes of, where the units' own questions won't do. */
  probing?: QuizQuestion[];
}

export type DraftUnit = Omit<QuizUnit, "id">;

/** How many units a level has, unless the news yields fewer. */
export const UNITS = 48;
