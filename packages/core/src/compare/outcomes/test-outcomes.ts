import { criticalZ, POWER_Z } from "../../numeric/normal-quantile";
import { Random } from "../../numeric/random";
import { sum } from "../../numeric/sum";
import type { Trials } from "../../reliability/pass-k";
import type { Comparison, SuccessChange, Verdict } from "../comparison";
import { type Design, isEmpty, mapDesign, varianceInflation } from "../design";
import type { ShuffleSettings } from "../permutation-test";
import { testShares } from "../permutation-test";
import { bothSides } from "../sides";
import { exactPValue } from "./exact-p-value";
import { estimateRateChange, reconcile } from "./rate-change";

export type OutcomeTest = Pick<Comparison, "verdict" | "success" | "pairedTrials">;
export type VerdictSettings = Pick<Comparison, "alpha" | "margin">;

export interface Successes extends Trials {
  /** The trials behind the counts. Random shuffles start from their order, where it is known. */
  trials?: readonly { success?: boolean }[];
  /** Paired by trial: the outcome of each trial that is tested, in the same order on both sides. */
  labels?: readonly (boolean | undefined)[];
}

/** 1.96·√3: when every trial ends alike the interval reaches 3.4/m, which must be within the margin. */
const STEADY_REACH = 3.4;

/** Did outcomes get worse? A task counts only where it has runs, and paired, on both sides. */
export function testOutcomes(
  counts: Design<Successes>,
  settings: VerdictSettings & ShuffleSettings,
): OutcomeTest {
  const design = mapDesign(counts, (task) => (task.runs > 0 ? task : undefined));
  if (isEmpty(design)) return { verdict: "inconclusive", success: null };
  const { alpha, margin } = settings;
  const pValue = exactly(design) ?? sampledPValue(design, settings);
  const { change, standardError, unitVariance } = estimateRateChange(design, alpha);
  const reach = criticalZ(alpha) + POWER_Z;
  const success: SuccessChange = {
    ...change,
    interval: reconcile(change.interval, change.difference, pValue <= alpha),
    pValue,
    detectableDifference: Math.min(1, reach * standardError),
    runsNeeded:
      margin > 0 ? Math.ceil(unitVariance * (reach / margin) ** 2 + STEADY_REACH / margin) : null,
  };
  const verdict = chooseVerdict(success, settings);
  // In a log, one task may be most of the traffic. A drop there must not pass as one task of many.
  const overRuns = design.paired
    ? 0
    : pooledRate(design.tasks.candidate) - pooledRate(design.tasks.baseline);
  if (verdict === "regressed" || overRuns >= -margin) return { verdict, success };
  success.interval[0] = Math.min(success.interval[0], overRuns);
  return { verdict: "inconclusive", success };
}

function pooledRate(tasks: readonly Trials[]): number {
  return sum(tasks.map(({ successes }) => successes)) / sum(tasks.map(({ runs }) => runs));
}

function exactly(design: Design<Trials>): number | undefined {
  if (design.paired) return exactPValue(design.tasks);
  // A task whose trials all end alike is shuffled as one trial would be.
  const { baseline, candidate } = design.tasks;
  const isMixed = ({ successes, runs }: Trials): boolean => successes > 0 && successes < runs;
  const sizes = bothSides(design.tasks, (tasks) => tasks.map(({ runs }) => runs));
  if (baseline.some(isMixed) || candidate.some(isMixed) || varianceInflation(sizes) > 1)
    return undefined;
  return exactPValue([
    bothSides(design.tasks, (tasks) => ({
      successes: sum(tasks.map(({ successes, runs }) => successes / runs)),
      runs: tasks.length,
    })),
  ]);
}

function sampledPValue(design: Design<Successes>, { alpha, seed }: ShuffleSettings): number {
  const labels = mapDesign(
    design,
    ({ successes, runs, trials }) =>
      trials?.flatMap(({ success }) => success ?? []) ??
      Array.from({ length: runs }, (_, trial) => trial < successes),
  );
  const [test] = testShares(labels, [Boolean], alpha, new Random(seed).fork("success"));
  return test?.pValue ?? 1;
}

export function chooseVerdict(
  success: Pick<SuccessChange, "pValue" | "difference" | "interval">,
  { alpha, margin }: VerdictSettings,
): Verdict {
  const significant = success.pValue <= alpha;
  if (significant && success.difference > 0) return "improved";
  if (success.interval[0] > -margin) return "no_worse";
  return significant ? "regressed" : "inconclusive";
}
