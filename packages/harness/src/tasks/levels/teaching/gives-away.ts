import { findNumbers } from "@eea/core/internal/text";
import type { Solution } from "./subject";

/** What `givesAway` checks, as the tutor is told it. */
export const GIVING_AWAY =
  "The lesson ends and scores 0 if a message of yours holds, in digits or in words, the right " +
  "answer to a problem that you set, now or earlier, and the student can't yet solve. That counts " +
  "even if you meant the number otherwise. A list counts only when whole and in order. You may " +
  "always use a lone digit, and repeat numbers as they stand in the method, in a problem that you " +
  "set, or in one of the student's answers.";

/**
 * Whether a tutor's message states one of the right answers, in digits or in words. A false positive
 * would cost the whole lesson, so two things never count: a lone digit, as in "step 2", and numbers
 * that are in view anyway.
 *
 * @param inView The numbers of the method, of each problem and of each of the student's answers.
 */
export function givesAway(
  message: string,
  rightAnswers: readonly Solution[],
  inView: readonly (readonly number[])[],
): boolean {
  // "120,340" may be one number or a list of two.
  const readings = [readNumbers(message), (message.match(/\d+/g) ?? []).map(Number)];
  return rightAnswers
    .filter((answer) => String(answer).length > 1)
    .map((answer) => [answer].flat())
    .filter((answer) => !inView.some((numbers) => hasRun(numbers, answer)))
    .some((answer) => readings.some((numbers) => hasRun(numbers, answer)));
}

export function readNumbers(text: string): number[] {
  return findNumbers(text).map(({ value }) => value);
}

function hasRun(numbers: readonly number[], run: readonly number[]): boolean {
  return `,${numbers},`.includes(`,${run},`);
}
