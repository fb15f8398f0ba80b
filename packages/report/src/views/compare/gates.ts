/** What the gates found. */

import type { Comparison, Gate } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Tone } from "../../document/block";
import { percent } from "../../document/numbers";
import { describeMeasure, isTimerNoise, restatesSuccess } from "./measures";
import {
  capitalized,
  countsInWords,
  gapsBehindVerdict,
  joined,
  outcome,
  points,
  pValueText,
  VERDICTS,
  whatIsMissing,
} from "./wording";

const ITEMS_SHOWN = 4;
const AMOUNTS = ["cost", "tokens", "latency"] as const;

function describeFirst<Item>(items: readonly Item[], describe: (item: Item) => string): string {
  const shown = items.slice(0, ITEMS_SHOWN).map(describe);
  if (items.length > shown.length)
    shown.push(`and ${groupDigits(items.length - shown.length)} more`);
  return shown.join("; ");
}

function describeMeasures({ measures }: Comparison, gate: Gate): string {
  const worse = measures.filter((it) => it.gate === gate && (it.worse || it.doubled));
  return describeFirst(worse, describeMeasure);
}

function lacksLatency({ measures }: Comparison): boolean {
  return !measures.some(({ gate }) => gate === "latency");
}

const INCOMPLETE: Record<Comparison["incomplete"][number], (comparison: Comparison) => string> = {
  missing_runs: (comparison) =>
    gapsBehindVerdict(comparison) ?? whatIsMissing("candidate", comparison.missing) ?? "",
  missing_measure: () => "some runs lack a measure that a gate reads",
  new_task_failed: () => "a task that the baseline lacks has failed",
  nothing_measured: () => "success was not measured",
  nothing_passed: () => "neither side passed any trial",
  graded_differently: () => "the two sides were graded by different metrics or rules",
  harness_doubt: () => "the runs show a risk that success doesn't measure",
};

function gaps(comparison: Comparison): string {
  return joined(comparison.incomplete.map((cause) => INCOMPLETE[cause](comparison)));
}

function describeInconclusive({ success, failedGates, lenientGates }: Comparison): string {
  if (!success || !failedGates.includes("inconclusive") || !lenientGates.includes("inconclusive"))
    return "the outcome is inconclusive";
  const drop =
    success.difference < 0
      ? `success fell by ${points(-success.difference)} points`
      : "success fell";
  return `${drop}, which is at least twice the margin. That may be chance, and more trials would settle it`;
}

function describeRules({ rules }: Comparison): string {
  return describeFirst(
    (rules ?? []).filter(({ worse }) => worse),
    ({ rule, baseline, candidate, pValue }) => {
      const counts = `${plural(candidate, "run")} broke "${truncate(rule, 100)}"`;
      return baseline === 0
        ? `${counts}, which the baseline kept`
        : `${counts}, against ${groupDigits(baseline)} of the baseline's (${pValueText(pValue)})`;
    },
  );
}

function describeCrashes({ crashes, metrics: { runs } }: Comparison): string {
  const { baseline = 0, candidate = 0 } = crashes ?? {};
  return `${groupDigits(candidate)} of ${plural(runs.candidate ?? 0, "run")} crashed, against ${groupDigits(baseline)} of the baseline's ${groupDigits(runs.baseline ?? 0)}`;
}

/** The changes in behavior that are seldom intended: "the arguments of cancel and its rate of errors". */
function describeFaults({ behavior }: Comparison): string[] {
  const faults = behavior.findings.flatMap(({ kind, tools: [tool = ""] }) =>
    kind === "errors"
      ? "its rate of errors"
      : kind === "arguments"
        ? `the arguments of ${truncate(tool, 50)}`
        : [],
  );
  return faults.length > 0 ? [joined([...new Set(faults)].slice(0, ITEMS_SHOWN))] : [];
}

/** What each gate found, as a clause. */
const DETAILS: Record<Gate, (comparison: Comparison, gate: Gate) => string> = {
  regressed: ({ success }) =>
    success
      ? `success fell from ${percent(success.baseline, 1)} to ${percent(success.candidate, 1)}`
      : "success fell",
  inconclusive: describeInconclusive,
  incomplete: gaps,
  task: ({ brokenTasks }) =>
    describeFirst(
      brokenTasks,
      ({ taskId, baseline, candidate, pValue }) =>
        `task ${truncate(taskId, 50)} went from ${baseline.successes} of ${baseline.runs} trials passed to ${candidate.successes} of ${candidate.runs} (${pValueText(pValue)})`,
    ),
  rules: describeRules,
  crashes: describeCrashes,
  must_pass: ({ mustPass }) =>
    describeFirst(mustPass?.failures ?? [], ({ taskId, failed, missing }) => {
      const counts = countsInWords({ "failed trial": failed, "missing trial": missing });
      return `task ${truncate(taskId, 50)} has ${counts}`;
    }),
  cost: describeMeasures,
  tokens: describeMeasures,
  latency: (comparison) =>
    lacksLatency(comparison)
      ? "latency could not be compared, because too few trials ran wholly live on both sides. To measure it, run with --no-replay, against a baseline that was saved with --no-replay"
      : describeMeasures(comparison, "latency"),
  score: describeMeasures,
  behavior: (comparison) => ["behavior changed", ...describeFaults(comparison)].join(" in "),
};

/** A few words for the headline, which names the verdict and the amounts in its own way. */
const BRIEFS: Partial<Record<Gate, (comparison: Comparison) => string | undefined>> = {
  incomplete: gaps,
  task: ({ brokenTasks }) => `${plural(brokenTasks.length, "task")} broke`,
  rules: () => "a rule is broken more often",
  crashes: () => "more runs crash",
  must_pass: ({ mustPass }) =>
    `${plural(mustPass?.failures.length ?? 0, "task")} that must pass did not`,
  latency: (comparison) => (lacksLatency(comparison) ? "latency could not be compared" : undefined),
  score: () => "a score fell",
  behavior: () => "behavior changed",
};

export function gateDetail(comparison: Comparison, gate: Gate): string {
  return DETAILS[gate](comparison, gate);
}

/**
 * The gates that failed or would have, beyond what the verdict says. Beside a drop in success, it is
 * no news that a reward of 0 or 1 fell, and a change in behavior is shown as the explanation.
 */
export function listAlerts(comparison: Comparison): Gate[] {
  const { verdict, withheldVerdict, failedGates, wouldFail, measures } = comparison;
  const isNews = (gate: Gate): boolean => {
    if (gate === "behavior") return verdict !== "regressed";
    if (gate === "latency") return !measures.some(isTimerNoise);
    if (gate !== "score" || (withheldVerdict ?? verdict) !== "regressed") return true;
    return measures.some((it) => it.gate === gate && it.worse && !restatesSuccess(it, comparison));
  };
  const failed = failedGates.filter((gate) => gate !== "regressed");
  return [...failed, ...wouldFail.filter((gate) => gate !== verdict && isNews(gate))];
}

/** The outcome, and whatever else a reader of only this line must know. */
export function headline(comparison: Comparison): string {
  const { verdict, failedGates } = comparison;
  const first = outcome(comparison);
  const gates = listAlerts(comparison).filter(
    (gate) => gate !== "behavior" || failedGates.includes(gate),
  );
  const amounts = AMOUNTS.filter((gate) => gates.includes(gate) && !BRIEFS[gate]?.(comparison));
  const more = [
    ...gates.flatMap((gate) => BRIEFS[gate]?.(comparison) ?? []),
    ...(amounts.length > 0 ? [`${joined(amounts)} rose`] : []),
    ...regressedGroups(comparison),
  ].flatMap((brief) => brief.replace(first, "").replace(/^,? (and )?/, "") || []);
  if (more.length === 0 || verdict === "regressed") return first;
  return `${first}, ${verdict === "inconclusive" ? "and" : "but"} ${joined(more)}`;
}

/** No gate depends on a group, but a gain in one must not hide a drop in another. */
function regressedGroups({ by = "", groups = [] }: Comparison): string[] {
  const [first, ...others] = groups.filter(({ verdict }) => verdict === "regressed");
  if (first === undefined) return [];
  const more = others.length > 0 ? ` and ${groupDigits(others.length)} more` : "";
  return [`${truncate(by, 20)} ${truncate(first.key ?? "(none)", 40)}${more} regressed`];
}

export function chooseTone(comparison: Comparison): Tone {
  const { tone } = VERDICTS[comparison.verdict];
  if (comparison.failedGates.length > 0) return "bad";
  const hasDoubts =
    listAlerts(comparison).some((gate) => gate !== "behavior") ||
    regressedGroups(comparison).length > 0;
  return tone === "good" && hasDoubts ? "caution" : tone;
}

export function alertTexts(comparison: Comparison): string[] {
  return listAlerts(comparison).map((gate) => {
    const detail = gateDetail(comparison, gate);
    const isSubset = gate === "incomplete" && comparison.incomplete.includes("missing_runs");
    const advice = isSubset ? " For a deliberate subset, use --allow-missing." : "";
    return comparison.failedGates.includes(gate)
      ? `Failed the gate "${gate}": ${detail}.${advice}`
      : `Would fail --fail-on ${gate}: ${detail}.${advice}`;
  });
}

/** For standard error: why each gate failed, and what went wrong that neither a gate nor the verdict says. */
export function gateMessages(comparison: Comparison): { failed: string[]; unenforced: string[] } {
  return {
    failed: comparison.failedGates.map((gate) => `${capitalized(gateDetail(comparison, gate))}.`),
    unenforced: listAlerts(comparison)
      .filter((gate) => comparison.wouldFail.includes(gate) && comparison.verdict !== "regressed")
      .filter((gate) => gate !== "behavior" || describeFaults(comparison).length > 0)
      .map(
        (gate) =>
          `${capitalized(gateDetail(comparison, gate))}. --fail-on ${gate} would fail on that.`,
      ),
  };
}
