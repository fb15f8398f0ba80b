import type { ScoreOptions } from "@eea/core";

export const SCORE_FLAGS = [
  "successWeight",
  "informationGainWeight",
  "explorationEfficiencyWeight",
  "costWeight",
  "entropyFloor",
] as const;

/** The library takes these flags as the one option `score`. */
export function withScore<Flags extends ScoreOptions>(flags: Flags): Flags & { score: object } {
  const score = Object.fromEntries(SCORE_FLAGS.map((name) => [name, flags[name]]));
  const options = { ...flags, score };
  for (const name of SCORE_FLAGS) delete options[name];
  return options;
}
