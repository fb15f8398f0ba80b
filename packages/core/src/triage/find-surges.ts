/** So many failures in so many trials. */
export interface FailureCount {
  failed: number;
  trials: number;
}

/** A stretch of trials that failed more often than the others. Both ends are included. */
export interface Surge {
  first: number;
  last: number;
  failed: number;
}

/**
 * Where each search starts: how much of the way from the overall rate to 100% the surges go, and
 * what share of that rate is left outside them. The last is for many short surges.
 */
const GUESSES = [
  [0.05, 1],
  [0.3, 1],
  [0.9, 1],
  [0.9, 0.1],
] as const;
const ROUNDS = 4;
/** Beyond the log of the number of trials. With it, under 1 in 200 steady series has a surge. */
const LEAST_LOG_RATIO = 6;
/** A surge has ended only if that fits e⁵, or about 150, times as well as its going on. */
const LEAST_LOG_RATIO_OF_END = 5;

/**
 * Finds the stretches of a series in which failures have a higher rate of their own, if chance can't
 * explain it. This is a scan statistic: each stretch must add more to the log of the likelihood than
 * the best stretch of a steady series does. A stray failure only raises the other rate a little.
 *
 * A severe surge hides a mild one, so the rest of the series is searched again without it. A mild
 * surge may thus enclose a severe one.
 *
 * @param failures The places of the failed trials in the series, ascending.
 * @example
 * findSurges([3, 95, 96, 97, 98, 99], 100); // [{ first: 95, last: 99, failed: 5 }]
 */
export function findSurges(failures: readonly number[], trials: number): Surge[] {
  const surges = findClearestSurges(failures, trials);
  if (surges.length === 0) return [];
  const rest: number[] = [];
  let [next, removed] = [0, 0];
  for (const place of failures) {
    for (; place > (surges[next]?.last ?? trials); next++)
      removed += tally(surges[next] as Surge).trials;
    if (place < (surges[next]?.first ?? trials)) rest.push(place - removed);
  }
  const restore = (place: number): number =>
    surges.reduce((at, surge) => (at >= surge.first ? at + tally(surge).trials : at), place);
  const milder = findSurges(rest, trials - addUp(surges.map(tally)).trials).map(
    ({ first, last, failed }) => ({ first: restore(first), last: restore(last), failed }),
  );
  return [...surges, ...milder].sort((a, b) => a.first - b.first);
}

/** Whether each pair's first rate is above its second, in all by as much as a surge must be. */
export function isClearlyHigher(
  pairs: readonly [inside: FailureCount, outside: FailureCount][],
): boolean {
  const evidence = pairs.reduce((sum, pair) => sum + logRatio([pair[0]], addUp(pair)), 0);
  return evidence >= priceOfSurge(addUp(pairs.flat()).trials);
}

function findClearestSurges(failures: readonly number[], trials: number): Surge[] {
  const all = { failed: failures.length, trials };
  if (all.failed === 0 || all.failed === trials) return [];
  const price = priceOfSurge(trials);
  const score = (surges: Surge[]): number =>
    logRatio(surges.map(tally), all) - price * surges.length;

  // Given the two rates, the best stretches are easy to find, and given the stretches, the rates are.
  let best: Surge[] = [];
  const overall = all.failed / trials;
  for (const [rise, share] of GUESSES) {
    let [inner, outer] = [overall + rise * (1 - overall), overall * share];
    for (let round = 0; round < ROUNDS && inner > outer; round++) {
      const surges = findBestStretches(failures, inner, outer, price);
      if (score(surges) > score(best)) best = surges;
      const inside = addUp(surges.map(tally));
      // The halves keep a rate from being 0 or 1, which would rule out any exception.
      const next = (inside.failed + 0.5) / (inside.trials + 1);
      if (round > 0 && next === inner) break;
      inner = next;
      outer = (all.failed - inside.failed + 0.5) / (trials - inside.trials + 1);
    }
  }
  const latest = best.at(-1);
  if (latest === undefined) return [];
  const failed = all.failed - failures.indexOf(latest.first);
  const ongoing = [...best.slice(0, -1), { ...latest, last: trials - 1, failed }];
  return score(best) - score(ongoing) < LEAST_LOG_RATIO_OF_END ? ongoing : best;
}

/**
 * Kadane's algorithm, on each trial's log-likelihood ratio of the inner rate to the outer. It takes
 * further stretches where they are worth their price.
 */
function findBestStretches(
  failures: readonly number[],
  inner: number,
  outer: number,
  price: number,
): Surge[] {
  type Chain = Surge & { score: number; before: Chain | undefined };
  const [forFailure, forPass] = [Math.log(inner / outer), Math.log((1 - inner) / (1 - outer))];
  let best: Chain | undefined;
  let before: Chain | undefined;
  let [first, failed, score, previous] = [0, 0, 0, 0];
  for (const place of failures) {
    score += forPass * (place - previous - 1);
    const afresh = Math.max(0, (best?.score ?? 0) - price);
    if (failed === 0 || score <= afresh) {
      [first, failed, score] = [place, 0, afresh];
      before = afresh > 0 ? best : undefined;
    }
    failed++;
    score += forFailure;
    previous = place;
    if (score > (best?.score ?? 0)) best = { first, last: place, failed, score, before };
  }
  const surges: Surge[] = [];
  for (let link = best; link; link = link.before)
    surges.push({ first: link.first, last: link.last, failed: link.failed });
  return surges.reverse();
}

function priceOfSurge(trials: number): number {
  return Math.log(trials) + LEAST_LOG_RATIO;
}

/** The log of the likelihood ratio of a higher rate for each part, against one rate for all. */
function logRatio(parts: readonly FailureCount[], all: FailureCount): number {
  const inside = addUp(parts);
  if (inside.failed * all.trials <= all.failed * inside.trials) return 0;
  const outside = { failed: all.failed - inside.failed, trials: all.trials - inside.trials };
  return [...parts, outside].reduce((log, part) => log + logLikelihood(part), -logLikelihood(all));
}

/** At its own rate. */
function logLikelihood({ failed, trials }: FailureCount): number {
  const term = (count: number): number => (count === 0 ? 0 : count * Math.log(count / trials));
  return term(failed) + term(trials - failed);
}

function tally({ first, last, failed }: Surge): FailureCount {
  return { failed, trials: last - first + 1 };
}

export function addUp(tallies: readonly FailureCount[]): FailureCount {
  const total = { failed: 0, trials: 0 };
  for (const { failed, trials } of tallies) {
    total.failed += failed;
    total.trials += trials;
  }
  return total;
}
