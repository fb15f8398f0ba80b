/** Explains why some bytes are not JSON that can be read. */
import { isInputError } from "@eea/core";
import { describeValue, toMessage } from "@eea/core/internal/errors";
import { parseJson, tooDeep } from "@eea/core/internal/json";
import { groupDigits } from "@eea/core/internal/text";
import { OPEN_OBJECT, utf8Text } from "./bytes";
import type { Place, Problem } from "./entry";

export type Cause = Pick<Problem, "code" | "cause">;

/** Locating a fault parses the text about twenty times. */
const LONGEST_LOCATED = 2 ** 23;

export const FILE_CUT_OFF: Cause = {
  code: "cut_off",
  cause: "the file is cut off before its JSON ends",
};

export function tooLarge(maxBytes: number): Cause {
  const cause = `the record is larger than the limit of ${maxBytes / 2 ** 20} MiB`;
  return { code: "too_large", cause };
}

export function tooManyContainers(limit: number): Cause {
  const cause = `the record has more than the limit of ${groupDigits(limit)} objects and lists`;
  return { code: "too_large", cause };
}

export function nestsTooDeep(): Cause {
  const { code, message } = tooDeep();
  return { code, cause: message };
}

export function closedTooSoon(line: number): Problem {
  const cause = 'invalid JSON: a "]" closes the list here, but more of it follows';
  return { line, code: "invalid_json", cause, isFatal: true };
}

export function unexpectedInList(byte: number, isAfterItem: boolean): Cause {
  const wanted = isAfterItem ? '"," or "]"' : "an item";
  const cause = `invalid JSON: expected ${wanted} in the list, found "${String.fromCharCode(byte)}"`;
  return { code: "invalid_json", cause };
}

/** Explains a text that was read in too narrow an encoding, which puts nulls between its letters. */
export function explainUnmarked(text: string): Cause | undefined {
  if (!text.slice(0, 16).includes("\0")) return undefined;
  const cause =
    "the text has null characters, as UTF-32 and UTF-16 without a byte-order mark do. Save the file as UTF-8";
  return { code: "invalid_encoding", cause };
}

/** Why a line at the top of a file is no JSON object. */
export function lineProblem(line: Buffer, place: Place, isLast: boolean): Problem {
  if (line[0] !== OPEN_OBJECT) {
    const found = line.toString("utf8", 0, 200).trim();
    const cause = `expected a JSON object or list, found ${describeValue(found)}`;
    return {
      ...place,
      code: "invalid_json",
      cause,
      isStrayComma: found === "," && line.length < 200,
    };
  }
  if (faultIn(readForSyntax(line)) !== "unfinished") return syntaxProblem(line, place);
  // A last line that ends too soon, even in the middle of a character, has a likely cause.
  const cause = isLast
    ? "the last line is cut off. Is the file still being written?"
    : "the line is cut off before its JSON ends";
  return { ...place, code: "cut_off", cause };
}

/** Why some bytes are not a JSON value, with the line and column at fault. */
export function syntaxProblem(bytes: Buffer, place: Place, prefix = ""): Problem {
  const text = prefix + readForSyntax(bytes);
  const found = faultIn(text);
  if (found === undefined) return { ...place, ...beyondSyntax(bytes, prefix) };
  // The bytes end where the value went wrong, although the file goes on.
  const reason = text.includes('"')
    ? "a string's closing quote is missing"
    : "a value is incomplete";
  const fault = found === "unfinished" ? { reason, position: text.trimEnd().length } : found;
  const position = fault.position ?? (text.includes("\n") ? findFault(text) : undefined);
  const lines = text.slice(0, position ?? 0).split("\n");
  const hasColumn = position !== undefined && (lines.length > 1 || place.index === undefined);
  const column = hasColumn ? ` at column ${(lines.at(-1) as string).length + 1}` : "";
  const cause = `invalid JSON${column}: ${fault.reason}`;
  return { ...place, line: (place.line ?? 1) + lines.length - 1, code: "invalid_json", cause };
}

/** Python's words are allowed, and their stand-ins keep every position. */
function readForSyntax(bytes: Buffer): string {
  return bytes.toString().replace(/NaN|Infinity/g, (word) => "1".repeat(word.length));
}

/** Why a text that V8 reads is refused all the same. */
function beyondSyntax(bytes: Buffer, prefix: string): Cause {
  try {
    parseJson(prefix + utf8Text(bytes, 0, bytes.length));
  } catch (error) {
    if (isInputError(error)) return { code: error.code, cause: error.message };
  }
  return { code: "invalid_json", cause: "invalid JSON" };
}

/** What V8 finds wrong with a text. */
function faultIn(text: string): { reason: string; position?: number } | "unfinished" | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const message = toMessage(error);
    const [, reason, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
    if (message.startsWith("Unexpected end") || Number(position) >= text.trimEnd().length)
      return "unfinished";
    if (reason !== undefined) return { reason, position: Number(position) };
    return { reason: message.replace(/ is not valid JSON$/, "").replace(/\s+/g, " ") };
  }
}

/** V8 gives no position for an unexpected token. It is where the text stops being the start of JSON. */
function findFault(text: string): number | undefined {
  if (text.length > LONGEST_LOCATED) return undefined;
  let [sound, faulty] = [0, text.length];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >>> 1;
    if (typeof faultIn(text.slice(0, middle)) === "object") faulty = middle;
    else sound = middle;
  }
  return sound;
}
