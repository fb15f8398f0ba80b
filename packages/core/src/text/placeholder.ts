/** What stands in for a secret in stored runs. Equal secrets get equal placeholders. */

import { mapValues } from "../collections/map-values";
import { isObject } from "../json/json";
import { digest } from "./digest";

export const PLACEHOLDERS = /\[masked:[a-z]{6}\]/g;

/** It has only letters, since a digit could be read as the number that an answer gives. */
export function placeholderFor(secret: string): string {
  let rest = digest(secret)[0] >>> 0;
  let letters = "";
  for (; letters.length < 6; rest = Math.floor(rest / 26))
    letters += String.fromCharCode(97 + (rest % 26));
  return `[masked:${letters}]`;
}

/**
 * Masks an expected value as a stored run was masked, without knowing the secrets: a text, a number
 * or a word is replaced if the run holds its placeholder.
 */
export function maskAlike(value: unknown, placeholders: ReadonlySet<string>): unknown {
  const masked = (text: string): string | undefined =>
    [placeholderFor(text)].find((placeholder) => placeholders.has(placeholder));
  if (typeof value === "number") return masked(String(value)) ?? value;
  if (typeof value === "string") {
    // A secret may be a whole word, the password in a URL, or a word without its punctuation.
    return [/.+/gs, /\S+/g, /[^\s:@"'=&,;()]+/g, /[\w+/-]+/g].reduce(
      (text, parts) => text.replace(parts, (part) => masked(part) ?? part),
      value,
    );
  }
  if (Array.isArray(value)) return value.map((item) => maskAlike(item, placeholders));
  return isObject(value) ? mapValues(value, (member) => maskAlike(member, placeholders)) : value;
}

/** For text that gets posted: a weak password could be found by trying guesses against its placeholder. */
export function withoutDigests(text: string): string {
  return text.replace(PLACEHOLDERS, "[masked]");
}
