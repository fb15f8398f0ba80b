import { readOwn } from "../json/json";
import { criticalZ } from "../numeric/normal-quantile";
import { Random } from "../numeric/random";
import { naturalOrder } from "../text/natural-order";
import type { Comparison, MeasureChange } from "./comparison";
import { filterTrials, isEmpty, listAllTasks, listTasks, type TrialDesign } from "./design";
import { type Features, type FeatureTable, readShift, tabulate } from "./feature-table";
import { reconcile } from "./outcomes/rate-change";
import { permutationTest } from "./permutation-test";
import type { Trial } from "./trials/trial";

type MeasureSettings = Pick<Comparison, "alpha" | "seed" | "tolerance">;

export interface TrialMeasure extends Pick<MeasureChange, "name" | "gate"> {
  of(trial: Trial): number | undefined;
}

const [RAW, LOG] = [0, 1];
/** The share of the mean that is added before taking logs, so that a run that cost 0 has one. */
const LOG_OFFSET = 0.01;

/** Every measure that these runs may have. */
export function listMeasures(design: TrialDesign): TrialMeasure[] {
  const metrics = new Set<string>();
  for (const trials of listAllTasks(design)) {
    for (const { metricScores } of trials) for (const name in metricScores) metrics.add(name);
  }
  return [
    { name: "cost", gate: "cost", of: ({ cost }) => cost },
    { name: "tokens", gate: "tokens", of: ({ tokens }) => tokens },
    { name: "latency", gate: "latency", of: ({ latencyMs }) => latencyMs },
    { name: "reward", gate: "score", of: ({ reward }) => reward },
    ...[...metrics].sort(naturalOrder).map(
      (name): TrialMeasure => ({
        name,
        gate: "score",
        of: ({ metricScores }) => readOwn(metricScores, name) as number | undefined,
      }),
    ),
  ];
}

/** Did cost, tokens, latency or a score get worse? Each is tested on the runs that have it. */
export function compareMeasures(
  design: TrialDesign,
  measures: readonly TrialMeasure[],
  settings: MeasureSettings,
): MeasureChange[] {
  const measured = measures
    .map((measure) => ({
      measure,
      trials: filterTrials(design, (trial) => measure.of(trial) !== undefined),
    }))
    .filter(({ trials }) => !isEmpty(trials));
  const scores = measured.filter(({ measure }) => measure.gate === "score").length;
  return measured.map(({ measure, trials }) =>
    compareMeasure(trials, measure, measure.gate === "score" ? scores : 1, settings),
  );
}

/**
 * The same for pairs of trials. Only a pair that was wholly live on both sides has a latency. If
 * replay left so few that even a rise in all of them could be chance, latency is not compared.
 */
export function comparePairedMeasures(
  pairs: TrialDesign,
  measures: readonly TrialMeasure[],
  settings: MeasureSettings,
): MeasureChange[] {
  const timed = filterTrials(pairs, ({ latencyMs }) => latencyMs !== undefined);
  const count = listTasks(timed).candidate.length;
  const isTooFew = count < listTasks(pairs).candidate.length && 2 ** (1 - count) > settings.alpha;
  const testable = measures.filter(({ gate }) => gate !== "latency" || !isTooFew);
  return compareMeasures(pairs, testable, settings);
}

/**
 * An amount is tested both as it is, which catches a few huge runs, and in logs, which catch a rise
 * in every run. The shuffles correct for taking the better of the two. A score is tested as it is.
 *
 * @param tests How many measures share this one's gate, and so its alpha.
 */
function compareMeasure(
  design: TrialDesign,
  { name, gate, of }: TrialMeasure,
  tests: number,
  { alpha, seed, tolerance }: MeasureSettings,
): MeasureChange {
  const { unit, isNegative } = chooseUnit(design, of);
  const inUnits = (trial: Trial): number => (of(trial) as number) / unit;
  const isAmount = gate !== "score" && !isNegative;
  const table = tabulate(design, (trial): Features => {
    const features = new Map([[RAW, inUnits(trial)]]);
    return isAmount ? features.set(LOG, Math.log(inUnits(trial) + LOG_OFFSET)) : features;
  });

  const { baseline, candidate, z } = readShift(table, RAW);
  // Logs may move against the mean, as when most runs get cheaper and a few get far dearer.
  const strength = Math.max(Math.abs(z), Math.sign(z) * readShift(table, LOG).z);
  const random = new Random(seed).fork(`${gate} ${name}`);
  const pValue = Math.min(1, tests * permutationTest(table, alpha / tests, random)(strength));
  const isSignificant = pValue <= alpha;

  const change = z === 0 ? 0 : (candidate - baseline) / Math.abs(baseline);
  let interval: MeasureChange["interval"] = null;
  if (baseline !== 0) {
    const level = alpha / tests;
    const reach = halfWidth(table, level) / Math.abs(baseline);
    const estimate: [number, number] =
      isAmount && candidate > 0
        ? ratioInterval(design, inUnits, baseline, candidate, level)
        : [change - reach, change + reach];
    interval = reconcile(estimate, change, isSignificant);
  }
  return {
    name,
    gate,
    baseline: baseline * unit,
    candidate: candidate * unit,
    change: Number.isFinite(change) ? change : null,
    interval,
    pValue,
    worse: isSignificant && (gate === "score" ? -change : change) > tolerance + 1e-9,
    doubled: isSignificant && change >= 1 - 1e-9,
  };
}

/** The unit is a power of two near the mean size: dividing by it is exact, and no square overflows. */
function chooseUnit(
  design: TrialDesign,
  of: TrialMeasure["of"],
): { unit: number; isNegative: boolean } {
  let [mean, count, isNegative] = [0, 0, false];
  for (const trials of listAllTasks(design)) {
    for (const trial of trials) {
      const value = of(trial) as number;
      mean += (Math.abs(value) - mean) / ++count;
      isNegative ||= value < 0;
    }
  }
  return { unit: mean === 0 ? 1 : 2 ** Math.floor(Math.log2(mean)), isNegative };
}

/**
 * The interval of a relative change, on a log scale. Its error is taken with the baseline scaled to
 * the candidate's mean, since otherwise a large change would itself count as noise.
 */
function ratioInterval(
  design: TrialDesign,
  of: (trial: Trial) => number,
  baseline: number,
  candidate: number,
  alpha: number,
): [number, number] {
  const ratio = candidate / baseline;
  const scaled = tabulate(
    design,
    (trial, side) => new Map([[RAW, of(trial) * (side === "baseline" ? ratio : 1)]]),
  );
  const factor = Math.exp(halfWidth(scaled, alpha) / candidate);
  return [ratio / factor - 1, ratio * factor - 1];
}

/** Half the width of an interval. Student's quantile is taken to the first term of its series in 1/df. */
function halfWidth(table: FeatureTable, alpha: number): number {
  const z = criticalZ(alpha);
  return (z + (z ** 3 + z) / (4 * table.degreesOfFreedom)) * readShift(table, RAW).standardError;
}
