/** The sentences of an experiment, which the text, the page and standard error share. */
import type { Comparison, Experiment } from "@eea/core";
import type { BaselineUse, FailingTask } from "@eea/core/internal/experiment";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Tone } from "../../document/block";
import { amount, percent } from "../../document/numbers";
import { gateDetail, headline, toneOf } from "../compare/gates";
import { joined, points, VERDICTS } from "../compare/wording";

const IDS_SHOWN = 5;

export function comparisonsOf({ comparison }: Experiment): (Comparison & { name?: string })[] {
  if (comparison === null) return [];
  return comparison.kind === "comparison" ? [comparison] : comparison.candidates;
}

/** The answer in one line. A failed gate comes first, whatever the verdict on success says. */
export function outcomeLine(experiment: Experiment): { label: string; text: string; tone: Tone } {
  const { comparison, failedGates, outOfBudget, passRate, savedBaseline } = experiment;
  if (outOfBudget)
    return { label: "Unfinished", text: "the budget ended before a verdict", tone: "caution" };
  const rate = passRate === null ? "no run was graded" : trialsPassed(experiment, 0);
  const verdicts = comparisonsOf(experiment).map(
    ({ name, verdict }) => `${name} is ${VERDICTS[verdict].label.toLowerCase()}`,
  );
  const text =
    comparison === null
      ? rate
      : comparison.kind === "comparison"
        ? headline(comparison) + onWhichTasks(experiment, comparison)
        : joined(verdicts).replaceAll(" is regressed", " regressed");
  if (failedGates.length > 0)
    return { label: failedGates.includes("regressed") ? "Regressed" : "Failed", text, tone: "bad" };
  if (comparison?.kind === "comparison")
    return { label: VERDICTS[comparison.verdict].label, text, tone: toneOf(comparison) };
  const label = comparison ? "Compared" : savedBaseline ? "Baseline saved" : "No baseline";
  return { label, text, tone: savedBaseline ? "good" : "caution" };
}

/** The pass rate is a mean over tasks, which needs saying only where it isn't the share of all trials. */
function trialsPassed({ passRate, report }: Experiment, decimals: number): string {
  const isPlainShare = Math.abs((passRate ?? 0) - (report.successRate ?? 0)) < 1e-9;
  const weighting = isPlainShare ? "" : ", with each task counting once";
  return `${percent(passRate ?? 0, decimals)} of trials passed${weighting}`;
}

function onWhichTasks({ tasks }: Experiment, comparison: Comparison): string {
  if (comparison.tasks === tasks) return "";
  return ` (${groupDigits(comparison.tasks)} of ${plural(tasks, "task")} compared)`;
}

/** Why a gate failed, as a clause. */
export function experimentGateDetail(
  experiment: Experiment,
  gate: Experiment["gates"][number],
): string {
  const { failingTasks, minPassRate, cost } = experiment;
  if (gate === "min_pass_rate")
    return `${trialsPassed(experiment, 1)}, and the minimum is ${percent(minPassRate ?? 0, 1)}`;
  if (gate === "must_pass") {
    const failing = failingTasks.filter(({ mustPass }) => mustPass);
    return someOf(failing.map((task) => `task ${nameOf(task)} passed ${passedOf(task)} trials`));
  }
  if (gate === "incomplete" && experiment.outOfBudget)
    return `the runs have cost ${amount(cost ?? 0)}, and there is no verdict yet. To go on, add --resume and raise --max-cost`;
  const unlabelled = experiment.report.runs - experiment.report.measured.success;
  if (gate === "incomplete" && unlabelled > 0) {
    const error = experiment.grades?.results.find(({ status }) => status === "error");
    return error
      ? `${plural(unlabelled, "run")} could not be graded, and --resume tries again. The first: ${truncate(error.reason, 300).replace(/\.$/, "")}`
      : `${plural(unlabelled, "run")} came without success, and there is no metric to decide it`;
  }
  if (gate === "incomplete" && experiment.variants.length > 0)
    return `every run of ${experiment.variants[0]} crashed, so there is nothing to compare with`;
  return comparisonsOf(experiment)
    .filter(({ failedGates }) => failedGates.includes(gate))
    .map((one) => `${one.name ? `${one.name}: ` : ""}${gateDetail(one, gate)}`)
    .join("; ");
}

export function nameOf({ taskId, variant }: FailingTask): string {
  return truncate(taskId, 50) + (variant ? ` (${truncate(variant, 30)})` : "");
}

export function passedOf({ runs, failed, unlabelled }: FailingTask): string {
  return `${runs - failed - unlabelled} of ${runs}`;
}

export function whatRan(experiment: Experiment): string {
  const { runsMade, runsPlanned, tasks, variants, stoppedEarly, cost, folder } = experiment;
  const sides = variants.length > 0 ? `, with ${variants[0]} as the baseline` : "";
  const spent = cost === null ? "" : ` They cost ${amount(cost)}.`;
  const made =
    runsMade < runsPlanned
      ? `${stoppedEarly ? "The verdict came" : "It stopped"} after ${groupDigits(runsMade)} of ${plural(runsPlanned, "run")}`
      : `It made ${plural(runsMade, "run")}`;
  return `${made} of ${plural(tasks, "task")}${sides}.${spent} The runs are in ${folder}.`;
}

/** What an undecided experiment did show, and what it would take to decide. */
export function whatIsRuledOut(experiment: Experiment): string | undefined {
  const { runsNeeded, baseline } = experiment;
  const drops = comparisonsOf(experiment).flatMap(({ verdict, success }) =>
    verdict === "inconclusive" && success ? -success.interval[0] : [],
  );
  if (drops.length === 0 || runsNeeded === null) return undefined;
  const { trials, runs, cost } = runsNeeded;
  const price = cost === null ? "" : `, at a cost of about ${amount(cost)}`;
  return `These runs do rule out a drop of more than ${points(Math.max(...drops))} points. A verdict would take about ${plural(trials, "trial")} of each task${baseline ? ", in the baseline too" : ""}: up to ${plural(runs, "run")}${price}. A wider --margin takes fewer.`;
}

export function changedTasks(baseline: BaselineUse | null): string[] {
  return (["added", "edited", "removed"] as const).flatMap((change) => {
    const ids = baseline?.[change] ?? [];
    if (ids.length === 0) return [];
    const listed = someOf(ids.map((id) => truncate(id, 50)));
    return `${plural(ids.length, "task")} ${change} since the baseline, and left out of the comparison: ${listed}.`;
  });
}

function someOf(items: readonly string[]): string {
  const rest = items.length - IDS_SHOWN;
  return joined(rest > 0 ? [...items.slice(0, IDS_SHOWN), `${groupDigits(rest)} more`] : items);
}
