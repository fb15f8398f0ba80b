/** The sentences of a comparison, which the text and the page share. */

import type { Comparison, Verdict } from "@eea/core";
import type { Missing, Sides, TrialPairs } from "@eea/core/internal/compare";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Figure, Tone } from "../../document/block";
import { fixed, percent } from "../../document/numbers";
import { figure } from "../blocks";

export const VERDICTS: Record<Verdict, { label: string; tone: Tone }> = {
  improved: { label: "Improved", tone: "good" },
  no_worse: { label: "No worse", tone: "good" },
  regressed: { label: "Regressed", tone: "bad" },
  inconclusive: { label: "Inconclusive", tone: "caution" },
};

/** A difference between two shares in percentage points, with its sign: "+12.5". */
export function signedPoints(difference: number): string {
  const text = points(difference);
  return difference > 0 && text !== "0" ? `+${text}` : text;
}

export function points(difference: number): string {
  return fixed(100 * difference, 1).replace(/\.0$/, "");
}

export function pValueText(pValue: number): string {
  return pValue < 0.001 ? "p < 0.001" : `p = ${fixed(pValue, pValue < 0.1 ? 3 : 2)}`;
}

export function intervalName({ alpha }: Pick<Comparison, "alpha">): string {
  return `${points(1 - alpha)}% interval`;
}

/** "a", "a and b", "a, b and c". */
export function joined(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "the candidate is missing 2 tasks and 85 trials", or `undefined` if it is missing nothing. */
export function whatIsMissing(side: string, missing: Missing | undefined): string | undefined {
  const { tasks = 0, trials = 0, unlabelled = 0 } = missing ?? {};
  const counts = countsInWords({ task: tasks, trial: trials, "success label": unlabelled });
  return counts ? `the ${side} is missing ${counts}` : undefined;
}

/** "2 tasks and 85 trials". A count of 0 is left out. */
export function countsInWords(counts: Record<string, number>): string {
  return joined(
    Object.entries(counts).flatMap(([noun, count]) => (count ? plural(count, noun) : [])),
  );
}

/** The gaps that an inconclusive verdict is put down to. */
export function gapsBehindVerdict(comparison: Comparison): string | undefined {
  const { verdict, withheldVerdict, allowMissing, missing, baselineMissing } = comparison;
  if (verdict !== "inconclusive" || allowMissing) return undefined;
  return withheldVerdict === "regressed"
    ? whatIsMissing("baseline", baselineMissing)
    : whatIsMissing("candidate", missing);
}

/** What happened, as a clause. */
export function outcome(comparison: Comparison): string {
  return gapsBehindVerdict(comparison) ?? successChange(comparison);
}

function successChange({ verdict, success }: Comparison): string {
  if (success === null) return "success was not measured";
  const { baseline, candidate } = rates(success);
  if (success.difference === 0) return `success stayed at ${baseline}`;
  const verb = verdict === "improved" ? "rose" : verdict === "regressed" ? "fell" : "went";
  return `success ${verb} from ${baseline} to ${candidate}`;
}

/** Whole percents, unless they would hide a small difference. */
function rates({ baseline, candidate }: Sides<number>): Sides<string> {
  const decimals = baseline !== candidate && Math.abs(candidate - baseline) < 0.02 ? 1 : 0;
  return { baseline: percent(baseline, decimals), candidate: percent(candidate, decimals) };
}

/** The warnings that turn "no worse" into "inconclusive" for the harness's runs. */
const HARNESS_REASONS = ["harness_doubt", "floor_levels"];

/** Why the verdict is what it is and, if it `advises`, how many runs would settle it. */
export function reason(comparison: Comparison, { advises = true } = {}): string {
  const { verdict, withheldVerdict, success, margin, metrics } = comparison;
  if (success === null) return "With no success labels, only behavior can be compared.";
  const chance = `more than chance explains (${pValueText(success.pValue)})`;
  const limit = `${points(margin)} ${margin === 0.01 ? "point" : "points"}`;
  const recorded = `In the runs that are there, ${successChange(comparison)}.`;
  if (withheldVerdict === "regressed")
    return `${recorded} That is no regression if the missing ones failed, as they would if a crash left no record.`;
  if (withheldVerdict && verdict === "inconclusive")
    return `${recorded} But if the missing ones failed, a drop as large as the margin of ${limit} is not ruled out.`;
  if (withheldVerdict)
    return `The rise could be due to what is missing. Even if all of that failed, these runs rule out a drop as large as the margin of ${limit}.`;
  switch (verdict) {
    case "improved":
      return `The rise is ${chance}.`;
    case "regressed":
      return `The drop is ${chance}.`;
    case "no_worse":
      return `These runs rule out a drop as large as the margin of ${limit}.`;
    case "inconclusive": {
      const ofHarness = comparison.warnings.find(({ code }) => HARNESS_REASONS.includes(code));
      if (ofHarness && success.interval[0] >= -margin) return ofHarness.message;
      const doubt = `Chance could explain this (${pValueText(success.pValue)}), and a drop of ${points(-success.interval[0])} points is not ruled out.`;
      if (gapsBehindVerdict(comparison)) return `${recorded} ${doubt}`;
      const { runsNeeded } = success;
      const runs =
        comparison.pairedTrials?.pairs ??
        Math.min(metrics.runs.baseline ?? 0, metrics.runs.candidate ?? 0);
      if (!advises || runsNeeded === null || runsNeeded <= runs) return doubt;
      const roughly = groupDigits(Number(runsNeeded.toPrecision(2)));
      return `${doubt} To see a change of ${limit} takes roughly ${roughly} runs a side.`;
    }
  }
}

export function behaviorHeadline({ behavior }: Comparison): string {
  const chance = pValueText(
    behavior.findings.reduce((least, { pValue }) => Math.min(least, pValue), behavior.pValue),
  );
  return behavior.changed
    ? `Behavior changed (${chance}).`
    : `No change in behavior stands out from chance (${chance}).`;
}

export function scope({ paired, tasks, metrics }: Comparison): string {
  const runs = `${plural(metrics.runs.baseline ?? 0, "baseline run")} and ${plural(metrics.runs.candidate ?? 0, "candidate run")}`;
  if (!paired) return `${runs}, not paired by task.`;
  return `${runs} of ${plural(tasks, "task")}. The verdict speaks only for ${tasks === 1 ? "that task" : "those tasks"}.`;
}

export function outcomeFigures(comparison: Comparison, aboutLevel = ""): Figure[] {
  const { success, alpha, pairedTrials, verdict } = comparison;
  if (success === null) return [];
  // The interval of a significant change may end at zero, but never includes it.
  const zero =
    success.pValue > alpha ? "0" : `just ${success.difference > 0 ? "above" : "below"} 0`;
  const [low, high] = success.interval.map((end) => signedPoints(end).replace(/^0$/, zero));
  const interval = `The ${intervalName(comparison)} is ${low} to ${high}. ${aboutLevel}`.trim();
  return [
    figure("Change", `${signedPoints(success.difference)} points`, interval),
    ...(pairedTrials ? [pairsFigure(pairedTrials)] : []),
    // It says why there is no verdict. Beside one, it would seem to contradict it.
    ...(verdict === "inconclusive" ? [detectableFigure(success.detectableDifference)] : []),
  ];
}

function detectableFigure(difference: number): Figure {
  const meaning =
    "Roughly the smallest change that this many runs would show four times out of five.";
  return figure(
    "Detectable",
    `${fixed(100 * difference, difference < 0.1 ? 1 : 0)} points`,
    meaning,
  );
}

function pairsFigure({ pairs, gained, lost }: TrialPairs): Figure {
  const meaning = `Paired by trial: ${groupDigits(gained)} went from failing to passing, and ${groupDigits(lost)} from passing to failing.`;
  return figure("Pairs", groupDigits(pairs), meaning);
}
