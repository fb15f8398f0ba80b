/** A look at the runs so far. */
export interface Round {
  /** Of each task, those of earlier rounds included. */
  trials: number;
  alpha: number;
}

export const ALPHA = 0.05;

/** Four evenly spaced looks at these levels raise a false alarm 4.93% of the time in all. */
const LEVELS = [0.005, 0.01, 0.02, 0.035];

/**
 * Four rounds that are as equal as can be. Fewer than four trials give fewer rounds.
 *
 * @example
 * splitIntoRounds(8, true).map(({ trials }) => trials); // [2, 4, 6, 8]
 */
export function splitIntoRounds(trials: number, stopsEarly: boolean): Round[] {
  if (!stopsEarly || trials === 1) return [{ trials, alpha: ALPHA }];
  return LEVELS.map((alpha, index) => ({
    trials: Math.ceil((trials * (index + 1)) / LEVELS.length),
    alpha,
  })).filter((round, index, all) => round.trials !== all[index + 1]?.trials);
}
