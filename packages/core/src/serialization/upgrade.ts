/** All that is known about the reports of earlier releases. Nothing after `fromJSON` needs to know it. */
import type { Experiment } from "../experiment/experiment";
import type { JsonObject } from "../json/json";
import type { Report } from "./report";
import { snakeCase } from "./respell";

/** Release 0.1.0 wrote no `kind`. These keys tell its reports apart. */
const KEYS_OF_OLD_REPORTS: [Report["kind"], string[]][] = [
  ["entropy", ["entropicAgentScore"]],
  ["grade", ["summary", "metrics", "results"]],
  ["comparison", ["verdict", "behavior"]],
  ["explanation", ["alignment"]],
  ["harness", ["levelScores"]],
  ["long_horizon", ["forgettingCurve"]],
  ["teaching", ["lessons", "engagement"]],
  ["self_improvement", ["iterationScores"]],
  ["metacognition", ["dimensions", "agentName"]],
  ["capabilities", ["capabilities"]],
];

export function inferKind(json: JsonObject): Report["kind"] | undefined {
  const has = (key: string): boolean => key in json || snakeCase(key) in json;
  return KEYS_OF_OLD_REPORTS.find(([, keys]) => keys.every(has))?.[0];
}

/** Gives each key that an earlier release lacked the value that describes what that release did. */
export function upgrade(report: Report): Report {
  switch (report.kind) {
    case "entropy":
      // Release 0.1.0 took every run to say whether its calls failed, and read no latency.
      report.measured.toolErrors ??= report.runs;
      report.measured.latency ??= 0;
      report.latencyMs ??= null;
      report.usd ??= null;
      break;
    case "comparison":
      // Release 0.1.0 had no gate on missing runs, tasks or measures, and stored only failed gates.
      report.gates ??= report.failedGates;
      report.wouldFail ??= [];
      report.withheldVerdict ??= null;
      report.allowMissing ??= true;
      report.brokenTasks ??= [];
      report.canFindBrokenTasks ??= false;
      report.mustPass ??= null;
      report.measures ??= [];
      // Release 0.2.0 had no lenient gates, counted no rules or crashes, and knew one way to be incomplete.
      report.lenientGates ??= [];
      report.rules ??= null;
      report.crashes ??= null;
      report.incomplete ??= [...report.failedGates, ...report.wouldFail].includes("incomplete")
        ? ["missing_runs"]
        : [];
      for (const measure of report.measures)
        measure.doubled ??= measure.worse && (measure.change ?? 1) >= 1;
      break;
    case "multi_comparison":
      report.candidates.forEach(upgrade);
      break;
    case "experiment":
      for (const part of [report.report, report.grades, report.comparison]) if (part) upgrade(part);
      if (report.incomplete === undefined) upgradeExperiment(report);
      break;
    case "experiment_plan":
      if (report.baseline) report.baseline.runs ??= null;
      report.idleTasks ??= [];
      report.verdictChance ??= null;
      break;
    case "grade":
      report.minPassRate ??= null;
      report.failedGates ??= [];
      report.usd ??= { agent: null, judge: null };
      break;
    case "triage":
      // Release 0.2.0 tested no tool's rate, and took an error to have begun when it was first seen.
      report.failingTools ??= [];
      report.outages ??= [];
      for (const group of report.errorGroups)
        group.beganAt ??= group.beganPartway ? group.firstSeen : null;
      break;
    case "harness":
      report.taskSet ??= 1;
      report.size ??= "small";
      report.success = report.overallScore !== null && !report.failedGates?.length;
  }
  return report;
}

/** Release 0.2.0 tried no trial again, and had no gate on new tasks or forbidden calls. */
function upgradeExperiment(experiment: Experiment): void {
  const { outOfBudget, failedGates, comparison, report, baseline, failingTasks } = experiment;
  const incomplete: Experiment["incomplete"] = [];
  if (outOfBudget) incomplete.push("out_of_budget");
  else if (report.measured.success < report.runs) incomplete.push("unlabelled_runs");
  else if (failedGates.includes("incomplete") && !comparison?.failedGates.includes("incomplete"))
    incomplete.push("baseline_crashed");
  const unknown = { id: null, startedAt: null, commit: null, config: null, crashes: null };
  const none = {
    outage: null,
    costError: null,
    userUsage: null,
    replay: null,
    inconsistentTasks: [],
    usd: { agent: null, judge: null, user: null },
    verdictChance: null,
    withoutBaseline: null,
    replacedBaseline: null,
  };
  Object.assign(experiment, unknown, none, { incomplete, retries: 0, forbiddenCalls: [] });
  if (baseline) baseline.runs = null;
  for (const task of failingTasks) Object.assign(task, { runId: null, stderr: null });
}
