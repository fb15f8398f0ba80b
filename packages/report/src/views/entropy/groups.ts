import type { EntropyReport } from "@eea/core";
import { groupDigits, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { fixed, percent } from "../../document/numbers";
import { table } from "../blocks";
import { callCount } from "./tool-use";

export function groupsTable(groups: NonNullable<EntropyReport["groups"]>): Block {
  const numbers = ["Runs", "Success", "Flaky", "Calls/run", "Failed", "Tool bits", "Score"];
  return table(
    [{ title: "Group" }, ...numbers],
    groups.map(({ key, report }) => [
      truncate(key ?? "(none)", 60),
      groupDigits(report.runs),
      report.successRate === null ? "-" : percent(report.successRate),
      report.successRate === null ? "-" : groupDigits(report.flakyTasks),
      fixed(callCount(report) / report.runs, 1),
      report.measured.toolErrors === 0 ? "-" : groupDigits(report.toolErrors),
      fixed(report.toolEntropy),
      report.entropicAgentScore === null ? "-" : fixed(report.entropicAgentScore),
    ]),
  );
}
