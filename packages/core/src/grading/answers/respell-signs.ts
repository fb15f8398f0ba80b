/** A negative number may be written without a minus sign before it. */

const DIGITS = "\\d(?:[\\d.,]{0,30}\\d)?";
/** Where a value is stated. Elsewhere, "the fee ($5)" is an aside and "10 minus 5" is a sum. */
const STATED = "(?<=(?:^|[:=|]|\\b(?:is|was|of))[\\s*]{0,9})";

/** In each, the first group is the number without its sign. */
const NEGATIVES = [
  // Accountants put a loss in parentheses, and some ledgers put the minus last.
  `(?=\\()${STATED}\\((\\p{Sc} ?${DIGITS}(?:[kmb]| [a-z]+illion)?|${DIGITS} ?\\p{Sc})\\)`,
  `\\p{Sc}(?= ?\\() ?\\((${DIGITS})\\)`,
  `(?<![\\p{L}\\d.,/-])(\\p{Sc}?${DIGITS})[-−](?=[.*]*\\s*$)`,
  `(?<![\\d.,-])(${DIGITS})(?=(?: ?°[CF]?| degrees?(?: \\p{L}+)?)? below zero)`,
  `(?:minus |negative |− )(?<=${STATED}\\S+ )(\\p{Sc}?${DIGITS})`,
  // "Au moins" and "al menos" mean "at least".
  `(?:(?<!\\b(?:au|al|lo|pelo) )\\b(?:moins|menos) |минус |マイナス|零下|[负負])(${DIGITS})`,
].map((pattern) => new RegExp(pattern, "giu"));

/** Gives each negative number a leading minus sign: "($5)" becomes "-$5", and "5-" becomes "-5". */
export function respellSigns(text: string): string {
  return NEGATIVES.reduce((result, pattern) => result.replace(pattern, " -$1"), text);
}

/** An answer that is only "- $5" may be a debt, or a list with one item. */
export function hasUnclearSign(answer: string): boolean {
  return /^[-–] \p{Sc} ?\d[\d.,]*$/u.test(answer.trim());
}
