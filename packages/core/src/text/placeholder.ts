/** What stands in for a secret in stored runs. Equal secrets get equal placeholders. */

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

/** For text that gets posted: a weak password could be found by trying guesses against its placeholder. */
export function withoutDigests(text: string): string {
  return text.replace(PLACEHOLDERS, "[masked]");
}
