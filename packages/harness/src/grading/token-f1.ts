import { mean } from "@eea/core/internal/numeric";
import { stemmer } from "stemmer";

const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const ARTICLES = /(?<![\p{L}\p{N}])(?:a|an|the|and)(?![\p{L}\p{N}])/gu;

/**
 * The harmonic mean of the shares of the answer's words and the expected words that they have in
 * common, as LoCoMo's evaluation counts words: lower-cased and stemmed, without punctuation, articles
 * or "and".
 *
 * @example
 * tokenF1("She went camping", "camped"); // 0.5, from a precision of 1/3 and a recall of 1
 */
export function tokenF1(answer: string, expected: string): number {
  const [given, wanted] = [stemWords(answer), stemWords(expected)];
  const total = given.length + wanted.length;
  let common = 0;
  for (const token of given) {
    const index = wanted.indexOf(token);
    if (index === -1) continue;
    wanted.splice(index, 1);
    common++;
  }
  return common === 0 ? 0 : (2 * common) / total;
}

/** For a comma-separated answer: the mean over the expected parts of each one's best F1. */
export function listF1(answer: string, expected: string): number {
  const parts = answer.split(",");
  const best = (wanted: string): number =>
    parts.reduce((most, part) => Math.max(most, tokenF1(part, wanted)), 0);
  return mean(expected.split(",").map(best)) ?? 0;
}

function stemWords(text: string): string[] {
  const plain = text.toLowerCase().replace(ASCII_PUNCTUATION, "").replace(ARTICLES, " ");
  return plain.split(/\s+/).filter(Boolean).map(stemmer);
}
