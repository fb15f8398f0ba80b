import { decodeJsonText } from "@eea/core/internal/json";
import { blankOut, type Found, findDates, findNumbers, plural } from "@eea/core/internal/text";
import { findPhrases, normalizeText } from "./find-phrases";

/** What an answer says, or why it gives no single value. A problem continues "The answer …". */
export type Reading<Value> = { value: Value; problem?: undefined } | { problem: string };

/** What helps to tell the answer from the words around it. */
interface Clues<Value> {
  question: string;
  expected: Value;
  candidates?: readonly string[];
  /** Each of these reads as `expected`. */
  synonyms?: readonly string[];
}

/** Anything longer is a dump of text rather than a sentence or two. */
export const LONGEST_PROSE = 400;
const TOO_LONG = { problem: "is too long to be one answer" };

/** A list with more members to spare is a dump too, and is not worth reading one by one. */
const MOST_EXTRA_MEMBERS = 50;

const NEGATION = /\b(?:not|no|never|neither|nor|cannot|except|wrong|incorrect|false)\b|n['’]t\b/i;

const SENTENCE_END = /[.!?;]\s|\n/;
const NEW_CLAUSE = /, (?:but|so|yet) /i;
/** These say how sure the writer is of a value, and don't deny it. */
const DOUBT = /\bI(?: am|['’]m) not (?:\w+ly |quite )?(?:sure|certain)\b/gi;
const IDIOM = /\bno doubt\b|\bif I(?: am|['’]m) not (?:mistaken|wrong)\b/gi;

const CONTRAST =
  /\b(?:or|but|still|anyway|however|although|though|while|whereas|unlike|regardless|maybe|perhaps|possibly)\b/i;

const OPENERS = new Set(
  `a according an answer articles as available based both can cannot could don from had i if in
  information insufficient it its know mentioned my n neither no none not nothing null only our
  preventing retracted sadly so sorry specified stated that the there these they this those unable
  unanswerable unclear unfortunately unknown unspecified we with withdrawn without you your`.split(
    /\s+/,
  ),
);

export function readText(answer: unknown, clues: Clues<string>): Reading<string> {
  const text = scalarText(answer);
  if (text === undefined) return { problem: "is not text" };
  if (text.length > LONGEST_PROSE && text.length > 2 * clues.expected.length) return TOO_LONG;
  const value = normalizeText(text);
  const expected = normalizeText(clues.expected);
  const forms = [expected, ...(clues.synonyms ?? []).map(normalizeText)];
  if (forms.includes(value)) return { value: expected };
  // With no list of what else it might name, a sentence can't be told from a string of guesses.
  if (!clues.candidates || !forms.some((form) => value.includes(form))) return { value };
  const phrases = new Set([...forms, ...clues.candidates.map(normalizeText)]);
  const find = (prose: string): Found<string>[] =>
    findPhrases(prose, phrases).map((found) =>
      forms.includes(found.value) ? { ...found, value: expected } : found,
    );
  return readProse(text, find, { ...clues, expected }) ?? { value };
}

export function readNumber(answer: unknown, clues: Clues<number>): Reading<number> {
  if (typeof answer === "number") return { value: answer };
  return readProse(scalarText(answer) ?? "", findNumbers, clues) ?? { problem: "gives no number" };
}

export function readDate(answer: unknown, clues: Clues<string>): Reading<string> {
  const problem = "gives no date with a clear day, month and year";
  return readProse(scalarText(answer) ?? "", findDates, clues) ?? { problem };
}

export function readBoolean(answer: unknown): Reading<boolean> {
  const text = scalarText(answer)?.toLowerCase() ?? "";
  // "No" is a verdict in "No, it isn't", and not in "No idea".
  const verdicts = text.match(/\b(?:yes|true|false|no(?! +(?!or\b|and\b|yes\b)\p{L}))\b/gu) ?? [];
  const values = new Set(verdicts.map((word) => word === "yes" || word === "true"));
  if (values.size === 0 || text.length > LONGEST_PROSE) return { problem: "is not a yes or a no" };
  if (values.size > 1) return { problem: "says both yes and no" };
  if (/(?:\bnot|n['’]t) (?:yes|no|true|false)\b/.test(text))
    return { problem: "negates its value" };
  return { value: values.has(true) };
}

/** A JSON list, or its members in a text, separated by commas, lines, arrows, "and" or "then". */
export function readList(answer: unknown, clues: Clues<readonly string[]>): Reading<string[]> {
  if (answer === null || answer === "") return { problem: "is not a list" };
  const decoded = decodeJsonText(answer);
  const members = Array.isArray(decoded) ? decoded : splitList(String(decoded), clues.expected);
  if (members.length > clues.expected.length + MOST_EXTRA_MEMBERS) return TOO_LONG;
  const candidates = clues.candidates && [...clues.candidates, ...clues.expected];
  const value: string[] = [];
  for (const member of members) {
    const said = normalizeText(String(member));
    const expected = clues.expected.find((name) => said.includes(normalizeText(name))) ?? "";
    const reading = readText(member, {
      question: "",
      expected,
      candidates: expected ? candidates : undefined,
    });
    if (reading.problem !== undefined) return { problem: `has a member that ${reading.problem}` };
    value.push(reading.value);
  }
  return { value };
}

/**
 * The candidates that a sentence names, apart from those that it repeats from the question, as in
 * "Without the flood, the fire and the strike would not have happened". `undefined` if the sentence
 * may say something else of any of them.
 */
export function readSetInProse(
  answer: unknown,
  { question, expected, candidates }: Clues<readonly string[]>,
): string[] | undefined {
  if (typeof answer !== "string" || answer.length > LONGEST_PROSE || !candidates) return undefined;
  const wanted = expected.map(normalizeText);
  const phrases = new Set([...wanted, ...candidates.map(normalizeText)]);
  const asked = findPhrases(question, phrases).map(({ value }) => value);
  const found = findPhrases(answer, phrases);
  const given = found.map(({ value }) => value).filter((value) => !asked.includes(value));
  // In a bare list, a name from the question is one more member. A second sentence may except some.
  const words = blankOut(answer, found).match(/\p{L}+/gu) ?? [];
  if (words.every((word) => /^(?:the|and)$/i.test(word)) || /[.;!]\s+\S/.test(answer))
    return undefined;
  // A negation is harmless where it is the question's own, as in "would not have happened".
  const rest = blankOut(answer, found)
    .replace(/n['’]t\b/g, " not")
    .replace(/\b(?:not|no) \w+/gi, (words) => (question.includes(words) ? "" : words));
  const isPlain =
    !NEGATION.test(rest) && !CONTRAST.test(rest) && unknownNames(rest, question).length === 0;
  return isPlain && given.length > 0 && !wanted.some((name) => asked.includes(name))
    ? [...new Set(given)]
    : undefined;
}

/** The capitalized words of a text that the question lacks, and that are no ordinary way to start a sentence. */
export function unknownNames(text: string, question: string): string[] {
  const known = new Set(question.toLowerCase().match(/\p{L}+/gu));
  const words = text.match(/\p{Lu}\p{L}*/gu) ?? [];
  return words.filter((word) => !known.has(word.toLowerCase()) && !OPENERS.has(word.toLowerCase()));
}

function splitList(text: string, expected: readonly string[]): string[] {
  if (expected.length === 0 && normalizeText(text) === "none") return [];
  const dividers = [/[;\n→]|-?>/, /,/, /\band\b/, /\bthen\b/].filter(
    (divider) => !expected.some((member) => divider.test(member)),
  );
  return text
    .replace(/^\s*(?:\d+[.)]|[-*•]) +/gm, "")
    .split(new RegExp(["$", ...dividers.map((divider) => divider.source)].join("|")))
    .filter((member) => member.trim() !== "");
}

/**
 * The one value that a sentence gives, or `undefined` if it gives none. Values that it repeats from
 * the question don't count, unless they are all it has or the question offers the right one.
 */
function readProse<Value>(
  text: string,
  find: (text: string) => Found<Value>[],
  { question, expected }: Clues<Value>,
): Reading<Value> | undefined {
  if (text.length > LONGEST_PROSE) return TOO_LONG;
  const asked = new Set(find(question).map(({ value }) => value));
  const all = find(text);
  const fresh = asked.has(expected) ? all : all.filter(({ value }) => !asked.has(value));
  const given = fresh.length > 0 ? fresh : all;
  const [first] = given;
  if (!first) return undefined;
  const count = new Set(given.map(({ value }) => value)).size;
  if (count > 1) return { problem: `gives ${plural(count, "value")} where one was asked for` };

  const rest = blankOut(text, all);
  for (const { start, end } of given) {
    const before = rest.slice(0, start).split(SENTENCE_END).at(-1) ?? "";
    const after = rest.slice(end).split(SENTENCE_END)[0] ?? "";
    // A later clause can take the value back, as in "Kuskal, but that is wrong". An earlier one can't.
    const claim = `${before.split(NEW_CLAUSE).at(-1)} ${after.replace(DOUBT, "")}`;
    if (NEGATION.test(claim.replace(IDIOM, ""))) return { problem: "negates its value" };
    if (/\bor\b/i.test(`${before} ${after}`)) return { problem: "offers an alternative" };
  }
  return { value: first.value };
}

/** A single value as text. A list of one is that one. */
function scalarText(answer: unknown): string | undefined {
  const value: unknown = Array.isArray(answer) && answer.length === 1 ? answer[0] : answer;
  return typeof value === "object" ? undefined : String(value);
}
