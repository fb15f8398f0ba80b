import { criticalZ, POWER_Z } from "../../numeric/normal-quantile";
import type { SuccessChange, TrialPairs, Verdict } from "../comparison";
import type { Design } from "../design";
import { reconcile } from "./rate-change";
import type { OutcomeTest, VerdictSettings } from "./test-outcomes";
import { chooseVerdict, type Successes } from "./test-outcomes";

export interface PairedTest {
  verdict: Verdict;
  /** `null` if there is no pair. */
  change: Omit<SuccessChange, "baseline" | "candidate"> | null;
}

const SMALLEST_P = 1e-20;

/**
 * Did outcomes get worse, pair by pair? The p-value is the sign test's, and the interval holds the
 * differences that Tango's score test doesn't reject.
 *
 * @example
 * testPairedOutcomes({ pairs: 400, gained: 0, lost: 0 }, { alpha: 0.05, margin: 0.05 }).verdict; // "no_worse"
 */
export function testPairedOutcomes(counts: TrialPairs, settings: VerdictSettings): PairedTest {
  const { pairs, gained, lost } = counts;
  if (pairs === 0) return { verdict: "inconclusive", change: null };
  const { alpha, margin } = settings;
  const z = criticalZ(alpha);
  const difference = (gained - lost) / pairs;
  const pValue = signTest(gained, lost);
  const interval: [number, number] = [
    findLowEnd(counts, z),
    -findLowEnd({ pairs, gained: lost, lost: gained }, z),
  ];
  const flipped = (gained + lost) / pairs;
  const reach = z + POWER_Z;
  const change = {
    difference,
    interval: reconcile(interval, difference, pValue <= alpha),
    pValue,
    // A difference of d flips a share d of the pairs at least, which is the second term.
    detectableDifference: Math.min(
      1,
      Math.max(reach * Math.sqrt(flipped / pairs), reach ** 2 / pairs),
    ),
    runsNeeded: margin > 0 ? countPairsNeeded(flipped, margin, z) : null,
  };
  return { verdict: chooseVerdict(change, settings), change };
}

/** `testOutcomes` for tasks whose `labels` are aligned by trial. A pair counts only if both sides have a label. */
export function testTrialPairs(design: Design<Successes>, settings: VerdictSettings): OutcomeTest {
  const counts = { pairs: 0, gained: 0, lost: 0 };
  let passedBefore = 0;
  for (const { baseline, candidate } of design.paired ? design.tasks : []) {
    for (const [index, before] of (baseline.labels ?? []).entries()) {
      const after = candidate.labels?.[index];
      if (before === undefined || after === undefined) continue;
      counts.pairs++;
      if (before) passedBefore++;
      if (before !== after) counts[after ? "gained" : "lost"]++;
    }
  }
  const { verdict, change } = testPairedOutcomes(counts, settings);
  const baseline = passedBefore / counts.pairs;
  const candidate = (passedBefore + counts.gained - counts.lost) / counts.pairs;
  return { verdict, success: change && { baseline, candidate, ...change }, pairedTrials: counts };
}

/** Twice the chance of so few heads in gained + lost tosses of a fair coin. */
function signTest(gained: number, lost: number): number {
  const tosses = gained + lost;
  // Each chance follows from the last by a ratio. Logarithms keep large counts from underflowing.
  let log = -tosses * Math.LN2;
  let tail = Math.exp(log);
  for (let heads = 1; heads <= Math.min(gained, lost); heads++) {
    log += Math.log((tosses - heads + 1) / heads);
    tail += Math.exp(log);
  }
  return Math.min(1, Math.max(SMALLEST_P, 2 * tail));
}

/** The lowest true difference that the score test doesn't reject, by bisection. */
function findLowEnd(counts: TrialPairs, z: number): number {
  const observed = (counts.gained - counts.lost) / counts.pairs;
  let [low, high] = [-1, observed];
  for (let halving = 0; halving < 50; halving++) {
    const middle = (low + high) / 2;
    if (observed - middle > z * Math.sqrt(pairVariance(counts, middle) / counts.pairs))
      low = middle;
    else high = middle;
  }
  return low;
}

/**
 * The variance of one pair's difference if the true difference is δ (Tango, 1998). With N pairs,
 * u gained and d lost, q is the likeliest chance that a pair is lost:
 *
 *     B = −u − d + (2N − u + d)·δ
 *     q = (√(B² + 8N·d·δ(1−δ)) − B) / 4N
 *     variance = 2q + δ(1−δ)
 */
function pairVariance({ pairs, gained, lost }: TrialPairs, delta: number): number {
  const spread = delta * (1 - delta);
  const b = -gained - lost + (2 * pairs - gained + lost) * delta;
  const q = (Math.sqrt(Math.max(0, b ** 2 + 8 * pairs * lost * spread)) - b) / (4 * pairs);
  return Math.max(0, 2 * q + spread);
}

/** The pairs that rule out a drop of the margin four times out of five, if this share flips by chance. */
function countPairsNeeded(flipped: number, margin: number, z: number): number {
  const variance = pairVariance({ pairs: 1, gained: flipped / 2, lost: flipped / 2 }, -margin);
  return Math.ceil(((z * Math.sqrt(variance) + POWER_Z * Math.sqrt(flipped)) / margin) ** 2);
}
