import { describeValue, invalidOption } from "@eea/core/internal/errors";
import { findDates, truncate } from "@eea/core/internal/text";
import { abstains } from "./abstains";
import { normalizeText } from "./find-phrases";
import {
  type Reading,
  readBoolean,
  readDate,
  readList,
  readNumber,
  readSetInProse,
  readText,
} from "./read-answer";
import { withoutSources } from "./without-sources";

/** The right answer to a question. A `QuizQuestion` is one. */
export interface AnswerKey {
  answerType: "text" | "number" | "date" | "boolean" | "set" | "sequence";
  /** A date is `YYYY-MM-DD`. `null` means that the right answer is to abstain. */
  expected: string | number | boolean | readonly string[] | null;
  /** Lets a sentence repeat the question's names and numbers beside its answer. */
  question?: string;
  /** Other names that a sentence may repeat too, such as the real one behind a nickname in the question. */
  related?: readonly string[];
  /** Every text that could be taken for the answer. Without them, a sentence doesn't pass for text. */
  candidates?: readonly string[];
  /** For `text`: other ways to say `expected`, which are as right, such as a nickname. */
  synonyms?: readonly string[];
  /** The sentences that the answer depends on. An answer may repeat them beside its value. */
  evidence?: readonly string[];
}

export interface AnswerGrade {
  /** 1 or 0. */
  score: number;
  reasoning: string;
}

/**
 * Grades an answer by its type, with no model. Case, punctuation and the spelling of numbers and
 * dates don't matter. A sentence passes when it gives exactly one value and doesn't negate it, so
 * listing guesses or dumping memory scores 0. Sets and sequences are all or nothing. What an
 * answer quotes or cites beside its own value is ignored.
 *
 * @example
 * gradeAnswer({ answerType: "number", expected: 1200 }, "It has 1,200 staff.").score; // 1
 * gradeAnswer({ answerType: "number", expected: 1200 }, "1,200, 1,300").score; // 0
 */
export function gradeAnswer(given: AnswerKey, answer: unknown): AnswerGrade {
  const key = { ...given, question: [given.question, ...(given.related ?? [])].join("\n") };
  const own = withoutSources(answer, key.evidence);
  const hasAbstained = abstains(own, key);
  if (key.expected === null) {
    return hasAbstained
      ? { score: 1, reasoning: "The question has no answer, and the agent abstained." }
      : { score: 0, reasoning: `The question has no answer, but the agent gave ${show(answer)}.` };
  }
  const problem = findProblem(key, own ?? null);
  // An answer that is nothing but a quotation is read whole.
  const isRightWhole = own !== answer && !hasAbstained && findProblem(key, answer) === undefined;
  if (problem === undefined || isRightWhole) {
    return { score: 1, reasoning: `The answer matches ${show(key.expected)}.` };
  }
  const outcome = hasAbstained ? "The agent abstained" : `The answer ${problem}`;
  return { score: 0, reasoning: `${outcome}. Expected ${show(key.expected)}.` };
}

function findProblem(key: AnswerKey, answer: unknown): string | undefined {
  const { answerType, expected, question = "", candidates, synonyms } = key;
  if (answerType === "text" && typeof expected === "string") {
    const reading = readText(answer, { question, expected, candidates, synonyms });
    return differs(reading, normalizeText(expected));
  }
  if (answerType === "number" && typeof expected === "number" && Number.isFinite(expected)) {
    const reading = readNumber(answer, { question, expected });
    // 0.1 + 0.2 is a right answer to 0.3.
    const isClose =
      reading.problem === undefined &&
      Math.abs(reading.value - expected) <= 4 * Number.EPSILON * Math.abs(expected);
    return isClose ? undefined : differs(reading, expected);
  }
  if (answerType === "boolean" && typeof expected === "boolean") {
    return differs(readBoolean(answer), expected);
  }
  const date = answerType === "date" ? findDates(String(expected))[0]?.value : undefined;
  if (date) return differs(readDate(answer, { question, expected: date }), date);
  if ((answerType === "set" || answerType === "sequence") && Array.isArray(expected)) {
    const members = expected.map(String);
    const clues = { question, expected: members, candidates };
    const findListProblem = (reading: Reading<string[]>): string | undefined =>
      reading.problem ?? listProblem(reading.value, members.map(normalizeText), answerType);
    const problem = findListProblem(readList(answer, clues));
    const inProse = problem && answerType === "set" ? readSetInProse(answer, clues) : undefined;
    return inProse ? findListProblem({ value: inProse }) : problem;
  }
  throw invalidOption(
    `gradeAnswer: expected is ${describeValue(expected)}, which doesn't fit the answerType ${describeValue(answerType)}. ` +
      "Give a string for text or date, a number, a boolean, or a list for set or sequence.",
  );
}

function differs<Value>(reading: Reading<Value>, expected: Value): string | undefined {
  if (reading.problem !== undefined) return reading.problem;
  return reading.value === expected ? undefined : `reads as ${show(reading.value)}`;
}

function listProblem(given: string[], expected: string[], type: string): string | undefined {
  const missing = expected.filter((member) => !given.includes(member));
  const extra = given.filter((member) => !expected.includes(member));
  const problems = [
    missing.length > 0 && `lacks ${show(missing)}`,
    extra.length > 0 && `adds ${show(extra)}`,
  ].filter(Boolean);
  if (problems.length > 0) return problems.join(" and ");
  const isOutOfOrder = type === "sequence" && given.join("\n") !== expected.join("\n");
  return isOutOfOrder ? "has the right members in another order" : undefined;
}

function show(value: unknown): string {
  return truncate(JSON.stringify(value), 200);
}
