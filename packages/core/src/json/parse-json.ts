import { InputError } from "../errors/errors";
import { type JsonObject, MAX_DEPTH } from "./json";

/** An escape, a quote, a number or one of Python's words for one. */
const TOKEN = /\\.|"|NaN|-?Infinity|-?\d[\d.eE+-]*/g;
/**
 * The value of a member, beyond 2^53. Inside a string, the key's quote would follow a backslash. Both
 * patterns spell out their first digits, since V8 skips ahead only on those: three times as fast.
 */
const LONG_MEMBER = /[1-9]\d\d\d\d\d\d\d(?<=\w": ?\d{8})\d{9,}(?=\s*[,}])/g;
const SIXTEEN_DIGITS = /\d\d\d\d\d\d\d\d\d{8}/;

/** A file with times in nanoseconds nearly always has one within this many characters. */
const OPENING = 4096;

/**
 * `JSON.parse` for JSON as programs really write it.
 *
 * - Python's `NaN` reads as `null`, and its `Infinity` as an infinite number.
 * - A whole number beyond 2^53 reads as a string of its digits. As a number it would be rounded,
 *   and two ids would become one.
 * - More than {@link MAX_DEPTH} levels of nesting is an `InputError`. Bad syntax is a `SyntaxError`.
 */
export function parseJson(text: string): unknown {
  return createRecordParser()(text);
}

/**
 * {@link parseJson} for the records of one file. Once it has met a long number, it quotes such numbers
 * before it parses, which gives the same value and saves parsing twice.
 */
export function createRecordParser(): (text: string) => unknown {
  let hasLongNumbers: boolean | undefined;
  const noteLongNumber = (): void => {
    hasLongNumbers = true;
  };
  return (text) => {
    hasLongNumbers ??= text.slice(0, OPENING).search(LONG_MEMBER) !== -1;
    if (!hasLongNumbers) return parseAsGiven(text, noteLongNumber);
    try {
      return parseAsGiven(text.replace(LONG_MEMBER, '"$&"'));
    } catch {
      // For an error whose position is in the text that was given.
      return parseAsGiven(text);
    }
  };
}

function parseAsGiven(text: string, onLongNumber?: () => void): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!/NaN|Infinity/.test(text)) throw error;
    return parseRespelled(text);
  }
  // Most text is too short to nest that deep, and has no long number.
  if (text.length <= 2 * MAX_DEPTH && !SIXTEEN_DIGITS.test(text)) return value;
  if (!hasRoundedNumber(value, MAX_DEPTH)) return value;
  onLongNumber?.();
  return parseRespelled(text);
}

/** The list or object that a text encodes, once or several times over. Any other value as it is. */
export function decodeJsonText(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*["\\]*[[{]/.test(value)) return value;
  try {
    const decoded = decodeJsonText(parseAsGiven(value));
    return typeof decoded === "object" ? decoded : value;
  } catch (error) {
    if (error instanceof SyntaxError) return value;
    throw error;
  }
}

export function tooDeep(): InputError {
  return new InputError("too_deep", `the data nests more than ${MAX_DEPTH} levels deep`);
}

function parseRespelled(text: string): unknown {
  // A pattern for a whole string would overflow the stack on one with millions of escapes.
  let isInString = false;
  const respelled = text.replace(TOKEN, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString ? token : respell(token);
  });
  const value: unknown = JSON.parse(respelled);
  hasRoundedNumber(value, MAX_DEPTH);
  return value;
}

function respell(token: string): string {
  // The spaces keep a word from joining its neighbors into a number, as "1Infinity" would.
  if (token === "NaN") return " null ";
  if (token.endsWith("Infinity")) return ` ${token.replace("Infinity", "1e999")} `;
  const isTooLong = /^-?[1-9]\d{15,}$/.test(token) && !Number.isSafeInteger(Number(token));
  return isTooLong ? `"${token}"` : token;
}

/** Also enforces the depth limit, since this runs on every record and one walk is cheaper than two. */
function hasRoundedNumber(value: unknown, levels: number): boolean {
  if (typeof value === "number") return isRounded(value);
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) throw tooDeep();
  let found = false;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      if (typeof value[at] !== "string" && hasRoundedNumber(value[at], levels - 1)) found = true;
    }
    return found;
  }
  for (const key in value) {
    const member = (value as JsonObject)[key];
    if (typeof member === "string" || member === null) continue;
    if (typeof member === "number" ? isRounded(member) : hasRoundedNumber(member, levels - 1))
      found = true;
  }
  return found;
}

function isRounded(number: number): boolean {
  return Math.abs(number) > Number.MAX_SAFE_INTEGER;
}
