import type { Value } from "../../world/world";
import { FIGURE, isYear } from "./disguise";
import { isOpener } from "./sentences";

/** A replaced name or number in a sentence. */
export interface PlacedValue extends Value {
  start: number;
}

const CAPITALIZED_RUN = /(?<![\p{L}\p{N}])\p{Lu}[\p{L}\p{M}]*(?:[ -]\p{Lu}[\p{L}\p{M}]*)*/gu;
const WEEKDAY = /day$/;
const JOINED_BEFORE = /\p{L}[-'’.]$|[#@/]$/u;
const JOINED_AFTER = /^(?:[-.]\p{L}|-?\d|['’]t\b)/u;

/** Before a scale, or beside a sign or more digits, a reader can't be sure which number is wanted. */
const UNCLEAR_AFTER = /^(?:[ -]?(?:hundred|thousand|lakh|crore|[mb]illion|trillion|bn|m)\b| \d)/i;
const UNCLEAR_BEFORE = /(?:\d |(?<!\d ?)[-−])$/;

/**
 * Whole names only. "Vorneth" in "New Vorneth Times" or "al-Vorneth" is part of one, and a reader
 * who is asked for the name couldn't be sure how much to give.
 *
 * @param invented The invented words, in lower case.
 */
export function locateNames(text: string, invented: ReadonlySet<string>): PlacedValue[] {
  const isInvented = (word: string): boolean =>
    word.split("-").every((part) => invented.has(part.toLowerCase()));
  return [...text.matchAll(CAPITALIZED_RUN)].flatMap(({ 0: run, index }) => {
    const name = nameEnding(run.split(" "), isInvented);
    const end = index + run.length;
    const start = end - name.length;
    const isJoined =
      JOINED_BEFORE.test(text.slice(Math.max(0, start - 2), start)) ||
      JOINED_AFTER.test(text.slice(end));
    return name === "" || isJoined
      ? []
      : [{ kind: "name" as const, text: name, answer: name, start }];
  });
}

/** The name that ends a run of capitalized words, or "" if it isn't clear where one begins. */
function nameEnding(run: string[], isInvented: (word: string) => boolean): string {
  const words = isOpener(run[0] ?? "") ? run.slice(1) : run;
  if (words.some(isOpener)) return "";
  const shape = words.map((word) => (isInvented(word) ? "N" : "w")).join("");
  // "Vorneth", "Tal Orin", "Vorneth Space Center".
  if (/^N+w*$/.test(shape) && !WEEKDAY.test(words.at(-1) ?? "")) return words.join(" ");
  // "Prime Minister Tal Orin". One word, as in "New Vorneth", may need what precedes it.
  return /^w+NN+$/.test(shape) ? words.filter(isInvented).join(" ") : "";
}

export function locateNumbers(text: string): PlacedValue[] {
  return [...text.matchAll(FIGURE)]
    .filter(
      ({ 0: figure, index }) =>
        !isYear(figure) &&
        !UNCLEAR_BEFORE.test(text.slice(Math.max(0, index - 3), index)) &&
        !UNCLEAR_AFTER.test(text.slice(index + figure.length)),
    )
    .map(({ 0: figure, index }) => ({
      kind: "number",
      text: figure,
      answer: Number(figure.replaceAll(",", "")),
      start: index,
    }));
}
