/** The sentences of an experiment, which the text, the page and standard error share. */
import type { Comparison, Experiment } from "@eea/core";
import { type BaselineUse, type FailingTask, listComparisons } from "@eea/core/internal/experiment";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Tone } from "../../document/block";
import { amount, dollars, percent } from "../../document/numbers";
import { chooseTone, gateDetail, headline } from "../compare/gates";
import { capitalized, joined, outcome, points, VERDICTS } from "../compare/wording";

const IDS_SHOWN = 5;

/** The answer in one line. A failed gate comes first, whatever the verdict on success says. */
export function outcomeLine(experiment: Experiment): { label: string; text: string; tone: Tone } {
  const { comparison, failedGates, outOfBudget, passRate, savedBaseline } = experiment;
  if (outOfBudget)
    return { label: "Unfinished", text: "the budget ended before a verdict", tone: "caution" };
  if (experiment.incomplete.includes("redrawn_replies") && failedGates.length === 1)
    return { label: "Unfinished", text: "some replies could not be replayed", tone: "caution" };
  if (
    experiment.outage &&
    failedGates.every((gate) => ["incomplete", "inconclusive"].includes(gate))
  )
    return {
      label: "Unfinished",
      text: experiment.incomplete.includes("not_replayed")
        ? "some trials could not be replayed"
        : "an outage came before a verdict",
      tone: "caution",
    };
  const rate = passRate === null ? "no run was graded" : trialsPassed(experiment, 0);
  const verdicts = listComparisons(experiment).map(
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
    return { label: VERDICTS[comparison.verdict].label, text, tone: chooseTone(comparison) };
  if (comparison === null && passRate === null)
    return { label: "No verdict", text, tone: "caution" };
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

const INCOMPLETE: Record<Experiment["incomplete"][number], (experiment: Experiment) => string> = {
  out_of_budget: (experiment) =>
    `the runs have cost ${formatCost(experiment.cost ?? 0, experiment)}, and there is no verdict yet. To go on, add --resume and raise --max-cost`,
  not_replayed: ({ outage }) =>
    `${plural(outage?.trials ?? 0, "trial")} could not be replayed. ${asClause(outage?.reason ?? "")}`,
  outage: ({ outage }) =>
    `an outage left ${plural(outage?.trials ?? 0, "trial")} without a result, and --resume tries again. The first: ${asClause(outage?.reason ?? "")}`,
  no_calls_recorded: () =>
    "a metric reads the agent's calls, and no run recorded a call or a request to a model. In a function, record them with recorder.wrap or track an adapter. In a command, export spans with OpenTelemetry's OTLP exporter for HTTP, give it no endpoint of its own, and flush it before the process ends. A server must send such spans to the config's otlpPort",
  unlabelled_runs({ report, grades }) {
    const runs = plural(report.runs - report.measured.success, "run");
    const error = grades?.results.find(({ status }) => status === "error");
    return error
      ? `${runs} could not be graded, and --resume tries again. The first: ${asClause(error.reason)}`
      : `${runs} came without success, and there is no metric to decide it`;
  },
  calls_unknown: () =>
    "a trial blocked its process, so its calls could not be checked against the rules",
  baseline_masked: () =>
    "a new or changed metric depends on secrets, which the baseline's runs no longer have. Save the baseline again",
  redrawn_replies: () =>
    "some recorded replies could not be used, and were requested again. That alone can change a trial's outcome, and the result would depend on those trials. Run it with --no-replay",
  cost_failed: ({ costError }) => `the config's cost function failed: ${asClause(costError ?? "")}`,
  baseline_crashed: ({ variants }) =>
    `every run of ${variants[0]} crashed, so there is nothing to compare with`,
};

function asClause(text: string): string {
  return truncate(text, 300).replace(/\.$/, "");
}

/** Why a gate failed, as a clause. */
export function experimentGateDetail(
  experiment: Experiment,
  gate: Experiment["gates"][number],
): string {
  const { failingTasks, incomplete, forbiddenCalls, comparison, crashes, runsMade } = experiment;
  if (gate === "min_pass_rate") return describeShortfall(experiment);
  if (gate === "must_pass") {
    const failing = failingTasks.filter(({ mustPass }) => mustPass);
    return listSome(
      failing.map((task) => `task ${nameTask(task)} passed ${describePasses(task)} trials`),
    );
  }
  const [cause] = incomplete;
  if (gate === "incomplete" && cause) return INCOMPLETE[cause](experiment);
  if (gate === "rules" && forbiddenCalls.length > 0) {
    const calls = forbiddenCalls.map(
      (call) =>
        `${plural(call.trials, "trial")} called the forbidden tool ${truncate(call.tool, 50)}, as in task ${nameTask(call)}`,
    );
    const advice =
      comparison || experiment.withoutBaseline
        ? ""
        : ". To save such a baseline, add --allow rules";
    return listSome(calls) + advice;
  }
  if (gate === "crashes" && comparison === null)
    return `${groupDigits(crashes ?? 0)} of ${plural(runsMade, "run")} crashed, so they are not saved as the baseline`;
  const details = listComparisons(experiment)
    .filter(({ failedGates }) => failedGates.includes(gate))
    .map((one) => `${one.name ? `${one.name}: ` : ""}${gateDetail(one, gate)}`);
  return details.join("; ") || "one side has no graded run, so nothing could be compared";
}

function describeShortfall(experiment: Experiment): string {
  const { minPassRate, passRate, withoutBaseline, baseline } = experiment;
  const minimum = `the minimum is ${percent(minPassRate ?? 1, 1)}`;
  if (minPassRate !== null && (passRate ?? 0) < minPassRate)
    return `${trialsPassed(experiment, 1)}, and ${minimum}`;
  const passed = baseline
    ? `in the ${plural(withoutBaseline?.tasks ?? 0, "task")} without a baseline, ${percent(withoutBaseline?.passRate ?? 0, 1)} of trials passed`
    : trialsPassed(experiment, 1);
  if (minPassRate !== null) return `${passed}, and ${minimum}`;
  return `${passed}. A task without a baseline must pass every trial: lower that with --min-pass-rate, or accept the result with --save-baseline`;
}

/** How a baseline that was just saved compares with the one before it. */
export function describeReplacedBaseline({ replacedBaseline }: Experiment): string | undefined {
  if (replacedBaseline === null) return undefined;
  const faults = replacedBaseline.wouldFail
    .filter((gate) => ["task", "rules", "crashes"].includes(gate))
    .map((gate) => ` ${capitalized(gateDetail(replacedBaseline, gate))}.`);
  const verdict = VERDICTS[replacedBaseline.verdict].label.toLowerCase();
  return `Against the baseline that it replaced, the verdict is "${verdict}": ${outcome(replacedBaseline)}.${faults.join("")}`;
}

export function nameTask({ taskId, variant }: Pick<FailingTask, "taskId" | "variant">): string {
  return truncate(taskId, 50) + (variant ? ` (${truncate(variant, 30)})` : "");
}

export function describePasses({ runs, failed, unlabelled }: FailingTask): string {
  return `${runs - failed - unlabelled} of ${runs}`;
}

export function whatRan(experiment: Experiment): string {
  const { runsMade, runsPlanned, tasks, variants, stoppedEarly, folder, retries } = experiment;
  const retried =
    retries > 0
      ? ` Outages took ${groupDigits(retries)} ${retries === 1 ? "retry" : "retries"}.`
      : "";
  const { inputTokens = 0, outputTokens = 0 } = experiment.userUsage ?? {};
  const simulated = experiment.userUsage
    ? ` The simulated user spent ${plural(inputTokens + outputTokens, "token")}.`
    : "";
  const sides = variants.length > 0 ? `, with ${variants[0]} as the baseline` : "";
  const spent = describeSpending(experiment);
  const made =
    runsMade < runsPlanned
      ? `${stoppedEarly ? "The verdict came" : "It stopped"} after ${groupDigits(runsMade)} of ${plural(runsPlanned, "run")}`
      : `It made ${plural(runsMade, "run")}`;
  return `${made} of ${plural(tasks, "task")}${sides}.${spent}${retried}${simulated} The runs are in ${folder}.`;
}

/** A cost is in the user's own unit, unless it is the list price. */
function formatCost(value: number, { cost, usd }: Experiment): string {
  const isInDollars = usd.agent !== null && Math.abs(usd.agent - (cost ?? usd.agent)) < 1e-9;
  return isInDollars ? dollars(value) : amount(value);
}

function describeSpending(experiment: Experiment): string {
  const { usd, report, runsMade } = experiment;
  const isWhole = usd.agent !== null || report.measured.cost === runsMade;
  const cost = experiment.cost ?? usd.agent;
  const parts = [
    cost !== null && `They cost ${isWhole ? "" : "at least "}${formatCost(cost, experiment)}.`,
    usd.judge !== null && `The judge cost ${dollars(usd.judge)}.`,
    usd.user !== null && `The simulated user cost ${dollars(usd.user)}.`,
  ];
  return parts.map((part) => (part ? ` ${part}` : "")).join("");
}

/** Whether a baseline is large enough to pass an unchanged agent. */
export function describeVerdictChance({
  verdictChance,
  trials,
}: Pick<Experiment, "verdictChance" | "trials">): string[] {
  if (verdictChance === null) return [];
  const { chance, trialsNeeded } = verdictChance;
  const advice =
    trialsNeeded !== null && trialsNeeded > trials
      ? ` With ${plural(trialsNeeded, "trial")} of each task, in the baseline too, it usually would. A wider --margin takes fewer.`
      : "";
  return [
    `The chance that an unchanged agent gets the verdict "no worse" is ${percent(chance, 0)}.${advice}`,
  ];
}

/** What an undecided experiment did show, and what it would take to decide. */
export function whatIsRuledOut(experiment: Experiment): string | undefined {
  const { runsNeeded, baseline } = experiment;
  const drops = listComparisons(experiment).flatMap(({ verdict, success }) =>
    verdict === "inconclusive" && success ? -success.interval[0] : [],
  );
  if (drops.length === 0 || runsNeeded === null) return undefined;
  const { trials, runs, cost } = runsNeeded;
  const price = cost === null ? "" : `, at a cost of about ${formatCost(cost, experiment)}`;
  const drop = Math.max(...drops);
  const ruledOut =
    drop < 1 ? `These runs do rule out a drop of more than ${points(drop)} points. ` : "";
  return `${ruledOut}A verdict would take about ${plural(trials, "trial")} of each task${baseline ? ", in the baseline too" : ""}: up to ${plural(runs, "run")}${price}. A wider --margin takes fewer.`;
}

export function describeIdleTasks(ids: readonly string[]): string[] {
  if (ids.length === 0) return [];
  const listed = listSome(ids.map((id) => truncate(id, 50)));
  return [
    `An agent that does nothing passes ${plural(ids.length, "task")}: ${listed}. Check the reply too, where that matters.`,
  ];
}

export function changedTasks(baseline: BaselineUse | null): string[] {
  return (["added", "edited", "removed"] as const).flatMap((change) => {
    const ids = baseline?.[change] ?? [];
    if (ids.length === 0) return [];
    const listed = listSome(ids.map((id) => truncate(id, 50)));
    return `${plural(ids.length, "task")} ${change} since the baseline, and left out of the comparison: ${listed}.`;
  });
}

function listSome(items: readonly string[]): string {
  const rest = items.length - IDS_SHOWN;
  return joined(rest > 0 ? [...items.slice(0, IDS_SHOWN), `${groupDigits(rest)} more`] : items);
}
