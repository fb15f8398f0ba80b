import { decodeJsonText } from "../../json/parse-json";
import { asText } from "../../text/as-text";
import { normalizeName } from "../../text/normalize-name";
import { type AnswerCheck, invalidExpected, quote } from "./answer-check";

/** Text without its case, and without what editors and spreadsheets change as one types. */
function fold(value: unknown): string {
  const plain = asText(value)
    .trim()
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
  // Upper case first, so that "ß" equals "SS".
  return normalizeName(plain.toUpperCase().toLowerCase());
}

export function equalsCheck(expected: unknown): AnswerCheck {
  return (answer) => {
    // When one side is data and the other its JSON text, spacing and key order are not at issue.
    const isMixed = (typeof expected === "object") !== (typeof answer === "object");
    const [wanted, given] = [expected, answer].map((side) =>
      fold(isMixed ? decodeJsonText(side) : side),
    );
    return wanted === given
      ? { passed: true, reason: `The answer is ${quote(expected)}.` }
      : { passed: false, reason: `Expected ${quote(expected)}, found ${quote(answer)}.` };
  };
}

/**
 * Only whole words and numbers count, since "no" is in "know" and "5" is in "15", "5.5" and "-5".
 * A list expects each of its items.
 */
export function containsCheck(expected: unknown): AnswerCheck {
  const phrases = phrasesOf(expected);
  if (phrases.length === 0 || phrases.some((phrase) => phrase == null || fold(phrase) === ""))
    throw invalidExpected("is an empty list, or has an empty item");
  return (answer) => {
    const text = flatten(answer);
    const missing = phrases.filter((phrase) => !hasWhole(text, flatten(phrase)));
    if (missing.length === 0)
      return { passed: true, reason: `The answer contains ${phrases.map(quote).join(", ")}.` };
    const isPart = missing.some((phrase) => text.includes(flatten(phrase)));
    const how = isPart ? ", and not as part of a longer word or number" : "";
    const wanted = missing.map(quote).join(", ");
    return {
      passed: false,
      reason: `Expected ${wanted} in the answer${how}, found ${quote(answer)}.`,
    };
  };
}

/** A spreadsheet's cell holds a list as JSON. Other text in brackets, such as "[1]", is a phrase. */
function phrasesOf(expected: unknown): unknown[] {
  if (Array.isArray(expected)) return expected;
  const list = decodeJsonText(expected);
  return Array.isArray(list) && list.every((item) => typeof item === "string") ? list : [expected];
}

function flatten(value: unknown): string {
  return fold(value).replace(/\s+/g, " ");
}

function hasWhole(text: string, phrase: string): boolean {
  for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
    if (!splitsToken(text, at) && !splitsToken(text, at + phrase.length)) return true;
  }
  return false;
}

/** Scripts that are written without spaces, or that attach particles, have no boundary to find. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"];
const WORD = `(?![${UNSPACED.map((script) => `\\p{scx=${script}}`).join("")}])[\\p{L}\\p{M}\\p{N}]`;

/** Matches at a position inside a word or a number, which includes its sign and its separators. */
const INSIDE_TOKEN = new RegExp(
  [
    `(?<=${WORD})(?=${WORD})`,
    "(?<=n)(?='t)",
    // Zero cents leave an amount as it is.
    "(?<=\\d)(?=[.,]\\d)(?!\\.00?(?!\\d))",
    "(?<=\\d[.,])(?=\\d)",
    `(?<=(?<!${WORD})(?:[-−]\\p{Sc}?|\\.))(?=\\p{Sc}?\\d)`,
  ].join("|"),
  "uy",
);

function splitsToken(text: string, at: number): boolean {
  INSIDE_TOKEN.lastIndex = at;
  return INSIDE_TOKEN.test(text);
}
