/**
 * Recognizes text that a length limit cut short. OpenTelemetry cuts every attribute to one length
 * and leaves no mark, so the text itself has to show it.
 */

const MARKED = /(\.\.\.|…) ?[[(<]?truncated\b[^\n]{0,40}$|[[<]truncated\b[^\n]{0,60}[\]>]$/i;
const OPENS_JSON = /^\s*(?:[[{]\s*)+["']|^"/;
const ENDS_SENTENCE = /[.?!)\]}"'`。？！]\s*$/;
/** Anything shorter is likelier a model's slip than a limit that someone chose. */
const SHORTEST_LIMIT = 32;
/** Below this, a whole question too often has the length of a usual limit by chance. */
const SHORTEST_GUESSED_LIMIT = 250;
const USUAL_LIMITS = new Set([250, 255, 256, 500, 512, 1023, 2047, 4095]);

/**
 * Whether a value is text that was cut: it says so, it is JSON that never closes, or it stops in
 * mid-sentence at a usual limit.
 *
 * @param value A value after any JSON in it has been decoded.
 * @param longest The length of the span's longest attribute, which a cut one must share.
 */
export function isCut(value: unknown, longest?: number): boolean {
  if (typeof value !== "string" || value.length < SHORTEST_LIMIT) return false;
  const ending = value.slice(-80);
  if (MARKED.test(ending)) return true;
  // Python counts an emoji as one character, so its cut values differ a little in length here.
  if (longest !== undefined && value.length < 0.9 * longest) return false;
  if (isOpenJson(value)) return true;
  if (longest === undefined || value.length < SHORTEST_GUESSED_LIMIT) return false;
  const isAtLimit = isUsualLimit(value.length) || isUsualLimit(codePointsIn(value));
  return isAtLimit && !ENDS_SENTENCE.test(ending);
}

/** Whether text starts as JSON or a Python literal does, and ends inside a string or a bracket. */
export function isOpenJson(text: string): boolean {
  const opening = OPENS_JSON.exec(text)?.[0];
  if (opening === undefined) return false;
  const quotes = opening.endsWith("'") ? `"'` : '"';
  let depth = 0;
  let quote: string | undefined;
  for (let at = 0; at < text.length; at++) {
    const char = text[at] as string;
    if (quote !== undefined) {
      if (char === "\\") at++;
      else if (char === quote) quote = undefined;
    } else if (quotes.includes(char)) quote = char;
    else if (char === "{" || char === "[") depth++;
    else if (char === "}" || char === "]") depth--;
    // What follows a whole value is prose.
    if (depth === 0 && quote === undefined && char.trim() !== "") return false;
  }
  return true;
}

function isUsualLimit(length: number): boolean {
  return USUAL_LIMITS.has(length) || length % 1000 === 0 || length % 1024 === 0;
}

function codePointsIn(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);
}
