/** All that is known about the reports of earlier releases. Nothing after `fromJSON` needs to know it. */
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
      break;
    case "grade":
      report.minPassRate ??= null;
      report.failedGates ??= [];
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
  }
  return report;
}
