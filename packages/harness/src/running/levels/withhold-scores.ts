import type { LevelOutcome } from "../../tasks/levels/level-suite";

/**
 * A level's trials, with no score if knowledge leaked in any of them. Their units are then written
 * as runs without `success`, so that no report or comparison counts them.
 */
export function withholdLeakedScores(trials: readonly LevelOutcome[]): readonly LevelOutcome[] {
  const leak = trials.find((trial) => trial.leak)?.leak;
  if (leak === undefined) return trials;
  return trials.map(({ units, unscored = [], familyScores, forgettingCurve, ...rest }) => ({
    ...rest,
    units: [],
    unscored: [...units, ...unscored],
    reason: leak,
    leak,
  }));
}
