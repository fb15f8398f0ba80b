import type { AgentRun } from "../../run/types";
import { hashText, scramble } from "../../text/hash";

/** Of a longer text, only so many evenly spaced characters are read. */
const SAMPLED_CHARACTERS = 64;

/**
 * 32 bits that are the same for copies of a run, whatever the order of their keys. The run id and
 * the metadata are left out, since they may be made from a file's name. It only backs a warning,
 * and a real hash of every transcript would take longer than the comparison.
 */
export function fingerprintRun({ runId: _id, metadata: _metadata, ...run }: AgentRun): number {
  // Scrambled once more, or two runs that swap a field's values would leave the sum as it was.
  return scramble(hashValue(run));
}

function hashValue(value: unknown): number {
  // Writing a number's digits would take longer than all the rest.
  if (typeof value === "number")
    return scramble(scramble(value + 1) + (((value % 1) * 2 ** 31) | 0));
  if (typeof value !== "object" || value === null) {
    const text = String(value);
    return hashText(text, text.length, Math.ceil(text.length / SAMPLED_CHARACTERS)) | 0;
  }
  let hash = 1;
  if (Array.isArray(value)) for (const item of value) hash = scramble(hash + hashValue(item));
  else {
    for (const key in value) {
      const member = (value as Record<string, unknown>)[key];
      if (member !== undefined) hash = (hash + hashText(key, hashValue(member))) | 0;
    }
  }
  return hash;
}
