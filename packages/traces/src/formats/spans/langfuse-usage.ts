import type { Usage } from "@eea/core";
import { readCount, readObject } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";

const INPUT_PART = /^input(_(?!tokens$)|$)|^cache_(read|creation|write)_input_tokens$/;
const OUTPUT_PART = /^output(_(?!tokens$)|$)/;

/**
 * Langfuse counts each kind of token apart, as in `input_audio` beside `input`. It also keeps any
 * other count that it was sent, which repeats those. Older SDKs counted a kind in both places, which
 * shows as parts that add up to more than the total.
 */
export function langfuseUsage(given: unknown): Usage | undefined {
  const details = readObject(given, "usageDetails");
  const known = readTokenUsage(details);
  if (details === undefined || !("input" in details || "output" in details)) return known;
  const count = (key: string): number => readCount(details[key], `usageDetails.${key}`) ?? 0;
  const sum = (part: RegExp): number =>
    Object.keys(details).reduce((total, key) => total + (part.test(key) ? count(key) : 0), 0);
  const [inputTokens, outputTokens] = [sum(INPUT_PART), sum(OUTPUT_PART)];
  const isApart = inputTokens + outputTokens <= (count("total") || Number.POSITIVE_INFINITY);
  const addsToKnown =
    inputTokens + outputTokens >= (known?.inputTokens ?? 1) + (known?.outputTokens ?? 0);
  return isApart && addsToKnown ? { ...known, inputTokens, outputTokens } : known;
}
