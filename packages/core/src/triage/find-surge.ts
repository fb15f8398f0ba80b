/** A stretch of trials that failed more often than the others. Both ends are included. */
export interface Surge {
  first: number;
  last: number;
  failed: number;
}

/** How much of the way from the overall rate to 100% each search first supposes the surge to go. */
const GUESSES = [0.05, 0.3, 0.9];
const ROUNDS = 4;
/** Beyond the log of the number of trials. With it, under 1 in 200 steady series has a surge. */
const LEAST_LOG_RATIO = 6;
/** A surge has ended only if that fits e⁵, or about 150, times as well as its going on. */
const LEAST_LOG_RATIO_OF_END = 5;

/**
 * Finds the stretch of a series in which failures are likeliest to have a higher rate of their own,
 * if chance can't explain it. This is a scan statistic: a stretch is scored by the log of the ratio of
 * the likelihoods of two rates and of one, which must beat what the best stretch of a steady series
 * gets. A stray failure outside the stretch only raises the other rate a little.
 *
 * @param failures The places of the failed trials in the series, ascending.
 * @example
 * findSurge([3, 95, 96, 97, 98, 99], 100); // { first: 95, last: 99, failed: 5 }
 */
export function findSurge(failures: readonly number[], trials: number): Surge | undefined {
  const total = failures.length;
  if (total === 0 || total === trials) return undefined;
  const logRatio = ({ first, last, failed }: Surge): number => {
    const inside = last - first + 1;
    const twoRates = logLikelihood(failed, inside) + logLikelihood(total - failed, trials - inside);
    return failed / inside > total / trials ? twoRates - logLikelihood(total, trials) : 0;
  };

  // Given the two rates, the best stretch is easy to find, and given the stretch, the rates are.
  let best: Surge | undefined;
  for (const guess of GUESSES) {
    let outer = total / trials;
    let inner = outer + guess * (1 - outer);
    for (let round = 0; round < ROUNDS && inner > outer; round++) {
      const surge = bestStretch(failures, inner, outer);
      if (best === undefined || logRatio(surge) > logRatio(best)) best = surge;
      const inside = surge.last - surge.first + 1;
      // The halves keep a rate from being 0 or 1, which would rule out any exception.
      inner = (surge.failed + 0.5) / (inside + 1);
      outer = (total - surge.failed + 0.5) / (trials - inside + 1);
    }
  }
  if (best === undefined || logRatio(best) < Math.log(trials) + LEAST_LOG_RATIO) return undefined;
  const ongoing = { ...best, last: trials - 1, failed: total - failures.indexOf(best.first) };
  return logRatio(best) - logRatio(ongoing) < LEAST_LOG_RATIO_OF_END ? ongoing : best;
}

/** Kadane's algorithm, on each trial's log-likelihood ratio of the inner rate to the outer. */
function bestStretch(failures: readonly number[], inner: number, outer: number): Surge {
  const [forFailure, forPass] = [Math.log(inner / outer), Math.log((1 - inner) / (1 - outer))];
  let best = { first: 0, last: 0, failed: 0, score: 0 };
  let [first, failed, score, previous] = [0, 0, 0, 0];
  for (const place of failures) {
    score += forPass * (place - previous - 1);
    if (failed === 0 || score <= 0) [first, failed, score] = [place, 0, 0];
    failed++;
    score += forFailure;
    previous = place;
    if (score > best.score) best = { first, last: place, failed, score };
  }
  return { first: best.first, last: best.last, failed: best.failed };
}

/** Of so many failures in so many trials, at their own rate. */
function logLikelihood(failed: number, trials: number): number {
  const term = (count: number): number => (count === 0 ? 0 : count * Math.log(count / trials));
  return term(failed) + term(trials - failed);
}
