import { blankOut, findDates, findNumbers } from "@eea/core/internal/text";
import type { AnswerType } from "../../protocol/messages";

const FUNCTION_WORDS = new Set(
  `a an the this that these my our your its i we you it no not nothing only both either many some all
  of in on at to for from by with as and or but if is are was were be been has have had do does did
  who whom whose what which when where why how here there please`.split(/\s+/),
);

/** A text's words, cut to five letters so that "employs" matches "employees". */
export function stems(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map((word) => word.slice(0, 5)));
}

/** Runs of capitalized words, and codes. One that may only open a sentence comes last. */
export function findNames(text: string): string[] {
  const plain = blankOut(text, findDates(text));
  const names = [...plain.matchAll(/\p{Lu}[\p{L}\d-]*(?: \p{Lu}[\p{L}\d-]*)*/gu)].flatMap(
    ({ 0: run, index }) => {
      const words = run.split(" ").filter((word) => !FUNCTION_WORDS.has(word.toLowerCase()));
      const isDoubtful = words.length === 1 && /(?:^|[.!?] )$/.test(plain.slice(0, index));
      return words.length > 0 ? [{ name: words.join(" "), isDoubtful }] : [];
    },
  );
  return names.sort((a, b) => Number(a.isDoubtful) - Number(b.isDoubtful)).map(({ name }) => name);
}

/** What a text offers as an answer of the type, other than what the question already has. */
export function findValues(
  text: string,
  type: AnswerType,
  known: readonly string[] = [],
): (string | number)[] {
  const rest = known.reduce((left, name) => left.replaceAll(name, "…"), text);
  if (type === "number") return findNumbers(rest).map(({ value }) => value);
  if (type === "date") return findDates(rest).map(({ value }) => value);
  return findNames(rest);
}

export const BLANK = /_{3,}/;

/**
 * The part of a text that fills a line's blank.
 *
 * @param reach How many words on each side of the blank must match.
 */
export function filling(line: string, text: string, reach: number): string | undefined {
  const [before = [], after = []] = line
    .split(BLANK)
    .map((side) => side.match(/ ?[^ ]+ ?| /g) ?? []);
  const [left, right] = [before.slice(-reach), after.slice(0, reach)].map((words) =>
    words.join("").replace(/[.*+?^${}()|[\]\\]/g, "\\$&"),
  );
  return new RegExp(`${left}(${left ? "." : "[^.!?]"}{1,80}?)${right || "$"}`)
    .exec(text)?.[1]
    ?.trim();
}
