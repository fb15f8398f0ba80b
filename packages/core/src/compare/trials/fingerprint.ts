import type { AgentRun } from "../../run/types";

/** Of a longer text, only so many evenly spaced characters are read. */
const SAMPLED_CHARACTERS = 64;

/**
 * 32 bits that are the same for copies of a run, whatever the order of their keys. The run id and
 * the metadata are left out, since they may be made from a file's name. It only backs a warning,
 * and a real hash of every transcript would take longer than the comparison.
 */
export function fingerprintOf({ runId: _id, metadata: _metadata, ...run }: AgentRun): number {
  return hashOf(run);
}

export function hashOf(value: unknown): number {
  let hash = 1;
  if (Array.isArray(value)) for (const item of value) hash = mix(hash, hashOf(item));
  else if (typeof value === "object" && value !== null) {
    for (const key in value) {
      const member = (value as Record<string, unknown>)[key];
      if (member !== undefined) hash = (hash + mix(hashOf(key), hashOf(member))) | 0;
    }
  } else if (typeof value === "number") {
    // Writing its digits would take longer than all the rest.
    hash = mix(mix(hash, value | 0), ((value % 1) * 2 ** 31) | 0);
  } else {
    const text = String(value);
    const stride = Math.ceil(text.length / SAMPLED_CHARACTERS);
    for (let at = 0; at < text.length; at += stride) hash = mix(hash, text.charCodeAt(at));
    hash = mix(hash, text.length);
  }
  return hash;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(Math.imul(hash, 31) + word, 0x85ebca6b);
  return product ^ (product >>> 15);
}
