import { asText } from "../../text/as-text";
import { type AnswerCheck, invalidExpected, quote } from "./answer-check";
import { findCountedNumbers, findResult } from "./find-result";
import { respellNumbers } from "./respell-numbers";
import { hasUnclearSign } from "./respell-signs";

const CURRENCY = /\p{Sc}/u;

/** Passes an answer whose result, as {@link findResult} finds it, is the expected number. */
export function numberCheck(expected: unknown, tolerance: number): AnswerCheck {
  const expectedText = respellNumbers(asText(expected));
  const [wanted, ...others] = findCountedNumbers(expectedText);
  if (wanted === undefined || others.length > 0 || typeof expected === "object")
    throw invalidExpected(`${quote(expected)} is not one number`);
  const isRight = (value: number): boolean => isClose(value, wanted.value, tolerance);
  // Past 2^53, different whole numbers round to one value.
  const isRounded = tolerance === 0 && Math.abs(wanted.value) > Number.MAX_SAFE_INTEGER;
  const wantedDigits = significantDigits(expectedText.slice(wanted.start, wanted.end));
  const currency = CURRENCY.exec(asText(expected).normalize("NFKC"))?.[0];

  return (answer) => {
    const fail = (problem: string): ReturnType<AnswerCheck> => ({
      passed: false,
      reason: `Expected ${wanted.value}, but ${problem}: ${quote(answer)}.`,
    });
    const text = asText(answer);
    if (hasUnclearSign(text)) return fail("it is unclear whether the dash is a minus sign");
    if (currency && isInOtherCurrency(text, currency))
      return fail(`the answer is in another currency than ${currency}`);
    const result = findResult(respellNumbers(text), (a, b) => isRight(a) && isRight(b));
    if (result === undefined) return fail("the answer has no number");
    if (!isRight(result.value) || (isRounded && significantDigits(result.written) !== wantedDigits))
      return fail(`the answer's last number is ${isRounded ? result.written : result.value}`);
    if (result.doubt) return fail(result.doubt);
    return { passed: true, reason: `The answer gives ${result.value}.` };
  };
}

/** A pair of dollar signs may enclose LaTeX, so it shows no currency. */
function isInOtherCurrency(answer: string, currency: string): boolean {
  return (
    !answer.normalize("NFKC").includes(currency) && CURRENCY.test(answer.replace(/\$[^$]*\$/g, ""))
  );
}

/** The error of floating point, as in 0.1 + 0.2, is forgiven. Whole numbers have none. */
function isClose(found: number, wanted: number, tolerance: number): boolean {
  const isWhole = Number.isInteger(found) && Number.isInteger(wanted);
  return (
    Math.abs(found - wanted) <= tolerance + (isWhole ? 0 : 4 * Number.EPSILON * Math.abs(wanted))
  );
}

/** Trailing zeros are left out, so that 1e20 has the same digits however it is written. */
function significantDigits(number: string): string {
  return number.replace(/e[+-]?\d+$|\D/gi, "").replace(/0+$/, "");
}
