import type { Experiment } from "@eea/core";
import { chanceOfVerdict, countLabels, type Trial } from "@eea/core/internal/compare";
import type { Plan } from "./plan";
import { ALPHA, splitIntoRounds } from "./rounds";

/** How likely an unchanged agent is to be called no worse than a baseline with these trials of each task. */
export function estimateVerdictChance(
  { trials, settings, replay, saving, rounds }: Plan,
  baseline: readonly Trial[][],
): Experiment["verdictChance"] {
  const stopsEarly = saving !== undefined || rounds.length > 1;
  return chanceOfVerdict(baseline.map(countLabels), {
    trials,
    margin: settings.margin,
    replay: saving ? replay !== undefined : (replay?.isPaired ?? false),
    lastAlpha: (trials) => splitIntoRounds(trials, stopsEarly).at(-1)?.alpha ?? ALPHA,
  });
}
