import { decodeJsonText } from "../../json/parse-json";
import { asText } from "../../text/as-text";
import { normalizeName } from "../../text/normalize-name";
import { fromDifference } from "../../text/truncate";
import { type AnswerCheck, invalidExpected, quote } from "./answer-check";
import { hasUnclearSign, respellSigns } from "./respell-signs";

/** Text without its case, and without what editors and spreadsheets change as one types. */
function fold(value: unknown): string {
  const plain = asText(value)
    .trim()
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u2009\u202f]/g, " ")
    .replace(/[\u00ad\u200b\u2060]/g, "")
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replaceAll("…", "...")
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
    if (wanted === given || isSameAmount(expected, answer))
      return { passed: true, reason: `The answer is ${quote(expected)}.` };
    const shown = fromDifference(asText(expected), asText(answer), 100, 30) ?? [expected, answer];
    return { passed: false, reason: `Expected ${shown.map(quote).join(", found ")}.` };
  };
}

const AMOUNT =
  /^(?<sign>-?)(?<currency>\p{Sc}?)(?<digits>(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?)$/u;

/**
 * Whether both sides are one number, written in two ways: "$1,400" and 1400, or 19.5 and "19.50".
 * Two bare texts such as "1.1" and "1.10" may be versions, so those stay different.
 */
function isSameAmount(expected: unknown, answer: unknown): boolean {
  const [wanted, given] = [expected, answer].map((side) => AMOUNT.exec(fold(side))?.groups);
  if (!wanted || !given || wanted.sign !== given.sign) return false;
  if (wanted.currency && wanted.currency !== given.currency) return false;
  const mayBeVersion = (side: unknown): boolean =>
    typeof side === "string" && /^\d+\.\d+$/.test(side.trim());
  if (mayBeVersion(expected) && mayBeVersion(answer)) return false;
  return withPlainNumbers(wanted.digits ?? "") === withPlainNumbers(given.digits ?? "");
}

/** A text whose numbers have no thousands separators and no trailing zeros: 1,400.50 is 1400.5. */
function withPlainNumbers(text: string): string {
  return text.replace(/(?<![\d.,])\d+(?:[.,]\d+)+/g, (number) =>
    /^(?:\d+|[1-9]\d{0,2}(?:,\d{2})*(?:,\d{3})+)(?:\.\d+)?$/.test(number)
      ? number.replaceAll(",", "").replace(/(\.\d*[1-9])0+$|\.0+$/, "$1")
      : number,
  );
}

/** Here a trailing zero counts: release 1.10 is not release 1.1. */
const VERSION = /\b(?:version|release|build|section|chapter|python|node|ios) \d+\.\d+/g;

/**
 * Only whole words and numbers count, since "no" is in "know", "refundable" is in "non-refundable",
 * and "5" is in "15", "5.5" and "-5". A list expects each of its items.
 */
export function containsCheck(expected: unknown): AnswerCheck {
  const phrases = listPhrases(expected);
  if (phrases.length === 0 || phrases.some((phrase) => phrase == null || fold(phrase) === ""))
    throw invalidExpected("is an empty list, or has an empty item");
  return (answer) => {
    const text = flatten(answer);
    const missing = phrases.filter((phrase) => {
      if (!AMOUNT.test(fold(phrase))) return !hasPhrase(text, phrase);
      const written = asText(answer);
      return hasUnclearSign(written) || !hasPhrase(flatten(respellSigns(written)), phrase);
    });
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

function hasPhrase(text: string, phrase: unknown): boolean {
  if (hasWhole(text, flatten(phrase))) return true;
  const amounts = typeof phrase === "number" ? text : text.replace(VERSION, "");
  return hasWhole(withPlainNumbers(amounts), withPlainNumbers(flatten(phrase)));
}

/** A spreadsheet's cell holds a list as JSON. Other text in brackets, such as "[1]", is a phrase. */
function listPhrases(expected: unknown): unknown[] {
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
export const UNSPACED_LETTER = `[${UNSPACED.map((script) => `\\p{scx=${script}}`).join("")}]`;
const WORD = `(?!${UNSPACED_LETTER})[\\p{L}\\p{M}\\p{N}]`;

/** Matches at a position inside a word or a number, which includes its sign and its separators. */
const INSIDE_TOKEN = new RegExp(
  [
    `(?<=${WORD})(?=${WORD})`,
    "(?<=n)(?='t)",
    // A hyphen joins two words or two numbers. A number stands by itself in "ORD-5" and "5-day".
    `(?<=${WORD})(?<!\\d)(?=[-_]${WORD})|(?<=${WORD}[-_]|\\bnon )(?=${WORD})(?!\\d)`,
    "(?<=\\d)(?=[-.,/]\\d| (?:thousand|million|billion|trillion)\\b)",
    "(?<=\\d[-.,/])(?=\\d)",
    // The hour and the minutes of a time, unless it is the full hour.
    "(?<=(?<![\\d:])\\d\\d?)(?=:(?!00)[0-5]\\d(?!\\d))|(?<=(?<![\\p{L}\\d])\\d\\d?:)(?=[0-5]\\d(?!\\d))",
    // A letter with a sign is another name: C++, C#, the grade B-.
    `(?<=(?<!${WORD}|')[a-z])(?=(?:\\+\\+|[+#-](?!${WORD})))`,
    // An email address is one word on each side of its @.
    "(?=\\.\\w)(?<=@[\\w.-]{1,80})|(?<=\\w[.+])(?=[\\w.+-]{1,64}@)",
    `(?<=(?<!${WORD})(?:-\\p{Sc}?|\\.))(?=\\p{Sc}?\\d)`,
  ].join("|"),
  "uy",
);

function splitsToken(text: string, at: number): boolean {
  INSIDE_TOKEN.lastIndex = at;
  return INSIDE_TOKEN.test(text);
}
