import type { RE2JS } from "re2js";
import { toMessage } from "../../errors/errors";
import { asText } from "../../text/as-text";
import { normalizeName } from "../../text/normalize-name";
import { type AnswerCheck, invalidExpected, quote } from "./answer-check";

/** A pattern in JavaScript's notation, such as `/^yes/i`. */
const LITERAL = /^\/(?<source>.+)\/(?<flags>[gimsu]*)$/s;

/** A pattern that matches both, as `yes|` and `.*` do, tells no answer from another. */
const NON_ANSWERS = ["", "\u0001"];

/**
 * Patterns run on RE2, in time linear in the answer. JavaScript's own engine can take hours for a
 * pattern such as `^(\w+\s?)+$`, and nothing can interrupt it.
 */
export async function regexCheck(expected: unknown): Promise<AnswerCheck> {
  if (typeof expected === "object" && !(expected instanceof RegExp))
    throw invalidExpected(`${quote(expected)} is not a regular expression. Give it as text`);
  const text = String(expected).trim();
  const pattern = await compile(text);
  if (NON_ANSWERS.every((answer) => pattern.test(answer)))
    throw invalidExpected(`${text} matches even an empty answer, so it checks nothing`);
  return (answer) =>
    pattern.test(normalizeName(asText(answer).trim()))
      ? { passed: true, reason: `The answer matches ${text}` }
      : { passed: false, reason: `Expected a match of ${text}, found ${quote(answer)}.` };
}

async function compile(text: string): Promise<RE2JS> {
  const { RE2JS } = await import("re2js");
  const { source = text, flags = "" } = LITERAL.exec(text)?.groups ?? {};
  const modes = flags.replace(/[gu]/g, "");
  try {
    return RE2JS.compile((modes && `(?${modes})`) + RE2JS.translateRegExp(normalizeName(source)));
  } catch (error) {
    const cause = /\(\?<?[=!]|\\[1-9]/.test(source)
      ? "lookahead, lookbehind and backreferences are not supported"
      : toMessage(error).replace("error parsing regexp: ", "");
    throw invalidExpected(`${text} is not a usable regular expression: ${cause}`);
  }
}
