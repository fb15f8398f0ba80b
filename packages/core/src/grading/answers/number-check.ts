import { asText } from "../../text/as-text";
import type { Found } from "../../text/find-dates";
import { findNumbers } from "../../text/find-numbers";
import { type AnswerCheck, invalidExpected, quote } from "./answer-check";

/** What stands between the numbers of a range or a list of guesses: "41 or 42", "$40-$42". */
const ALTERNATIVE = /^(?:[ :]|[\s%*,]*(?:or|and|to|[-–—~,])(?: maybe| perhaps)?[\s*]*)$/i;
/** What makes a number a bound, or denies it. */
const QUALIFIER =
  /(?:\bnot|n['’]t|\b(?:more|less|fewer|greater) than|(?<!\S)[<>]=?|[≠≤≥]|!=)[\s*]*$/i;

/**
 * An answer may show its work, so its last number counts. If any number did, an answer could list
 * guesses until one was right. For the same reason, the end of a range or a list doesn't count.
 */
export function numberCheck(expected: unknown, tolerance: number): AnswerCheck {
  const expectedText = respell(asText(expected));
  const [wanted, ...others] = numbersIn(expectedText);
  if (wanted === undefined || others.length > 0 || typeof expected === "object")
    throw invalidExpected(`${quote(expected)} is not one number`);

  return (answer) => {
    const fail = (problem: string): ReturnType<AnswerCheck> => ({
      passed: false,
      reason: `Expected ${wanted.value}, but ${problem}: ${quote(answer)}.`,
    });
    const text = respell(asText(answer));
    const numbers = numbersIn(text);
    const [last, previous] = [numbers.at(-1), numbers.at(-2)];
    if (last === undefined) return fail("the answer has no number");
    // Past 2^53, different whole numbers round to one value.
    const isRounded = tolerance === 0 && Math.abs(wanted.value) > Number.MAX_SAFE_INTEGER;
    const isEqual = isRounded
      ? last.value === wanted.value && digitsOf(text, last) === digitsOf(expectedText, wanted)
      : isClose(last.value, wanted.value, tolerance);
    if (!isEqual) return fail(`the answer's last number is ${text.slice(last.start, last.end)}`);

    const lead = text.slice(previous?.end ?? 0, last.start);
    if (QUALIFIER.test(lead.slice(-30)))
      return fail("the answer denies it, or gives it as a bound");
    const isOneOfSeveral =
      previous &&
      !isClose(previous.value, wanted.value, tolerance) &&
      lead.length < 30 &&
      ALTERNATIVE.test(lead);
    if (isOneOfSeveral) return fail("the answer gives it as one of several numbers");
    return { passed: true, reason: `The answer gives ${last.value}.` };
  };
}

/** Number words count only where there are no digits, since "one" is often just a word. */
function numbersIn(text: string): Found<number>[] {
  const numbers = findNumbers(text);
  const inDigits = numbers.filter(({ start, end }) => /\d/.test(text.slice(start, end)));
  return inDigits.length > 0 ? inDigits : numbers;
}

/** The error of floating point, as in 0.1 + 0.2, is forgiven. Whole numbers have none. */
function isClose(found: number, wanted: number, tolerance: number): boolean {
  const isWhole = Number.isInteger(found) && Number.isInteger(wanted);
  return (
    Math.abs(found - wanted) <= tolerance + (isWhole ? 0 : 4 * Number.EPSILON * Math.abs(wanted))
  );
}

/** Trailing zeros are left out, so that 1e20 has the same digits however it is written. */
function digitsOf(text: string, { start, end }: Found<number>): string {
  return text
    .slice(start, end)
    .replace(/e[+-]?\d+$|\D/gi, "")
    .replace(/0+$/, "");
}

const SCALES: Record<string, string> = {
  k: "thousand",
  K: "thousand",
  M: "million",
  B: "billion",
  bn: "billion",
};

/** Rewrites the spellings that `findNumbers` would read as another number, or as two. */
function respell(text: string): string {
  return text
    .replace(/[０-９．－]/g, (character) => character.normalize("NFKC"))
    .replace(/(?<=^|[\s(*])–(?=\p{Sc}?\d)/gu, "-")
    .replace(/(?<=\p{Sc})([-−])(?=\d)/gu, " $1")
    .replace(/(?<![\d.,'’])\d+(?:[.,'’]\d+)+/g, respellSeparators)
    .replace(/(?<=\d)(k|K|M|B|bn)\b/g, (suffix) => ` ${SCALES[suffix]}`)
    .replace(/(?<![\d./])(?:(\d+) )?(\d+)\/([1-9]\d*)(?![\d/]|\.\d)/g, (_, whole, top, bottom) =>
      String(Number(whole ?? 0) + top / bottom),
    );
}

/** 1,234 and 1.234 are read as in English. A comma is decimal only where it can't be grouping. */
function respellSeparators(number: string): string {
  if (/^[1-9]\d{0,2}(?:(?:,\d{2})*(?:,\d{3})+|(?:['’]\d{3})+)(?:\.\d+)?$/.test(number))
    return number.replace(/[,'’]/g, "");
  if (/^(?:\d+,\d+|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+|\.\d{3}))$/.test(number))
    return number.replaceAll(".", "").replace(",", ".");
  return number;
}
