import type { EntropyReport } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { fixed, percent } from "../../document/numbers";
import { note, paragraph, section, table } from "../blocks";
import { entropyCurves, passKChart } from "../charts";
import { nextAsPage, nextOnInput } from "../next-step";
import type { View, ViewContext } from "../view";
import { assertionBlocks, assertionSuites } from "./assertions";
import { reliabilityFigures, reliabilityInWords } from "./reliability";
import { scoreFigures } from "./score";
import { SIGNATURE_NOTE, signatureFigures } from "./signature";
import { callCount, toolUseBlocks } from "./tool-use";

export const entropyView: View<EntropyReport> = {
  suites: assertionSuites,
  blocks(report, context) {
    const size =
      plural(report.runs, "run") + (report.tasks > 0 ? ` of ${plural(report.tasks, "task")}` : "");
    const { headline, detail = "" } = reliabilityInWords(report);
    const opening: Block[] =
      context.isPage && headline
        ? [{ type: "title", text: headline }, paragraph(detail), ...note(`From ${size}.`)]
        : [
            { type: "title", text: size },
            { type: "paragraph", text: `${headline ? `${headline}. ` : ""}${detail}`.trim() },
          ];
    return [
      ...opening,
      ...reliabilityChart(report),
      ...assertionBlocks(report),
      ...entropySections(report, context),
      nextStep(report, context),
    ];
  },
};

export function reliabilityChart({ passAtK, passHatK }: EntropyReport): Block[] {
  return passKChart([
    { name: "Any of k tries passes (pass@k)", color: "neutral", dashed: true, byK: passAtK },
    { name: "All k pass (pass^k)", color: "accent", byK: passHatK },
  ]);
}

export function entropySections(report: EntropyReport, { isPage, sample }: ViewContext): Block[] {
  return [
    { type: "heading", text: "How reliable it is" },
    { type: "figures", figures: reliabilityFigures(report), isKey: true },
    ...section("How it uses tools", toolUseBlocks(report, isPage ? 10 : 6)),
    ...entropyCurves([
      { name: "Passed", color: "good", curves: sample?.curves.get("passed") },
      { name: "Failed", color: "bad", dashed: true, curves: sample?.curves.get("failed") },
      { name: "No label", color: "accent", curves: sample?.curves.get("unlabelled") },
    ]),
    ...(sample?.taskGrid() ?? []),
    { type: "heading", text: "How varied it is" },
    ...note(SIGNATURE_NOTE),
    { type: "figures", figures: signatureFigures(report) },
    { type: "heading", text: "What it gains and costs" },
    { type: "figures", figures: scoreFigures(report) },
    ...(report.groups ? section("By group", [groupsTable(report.groups)]) : []),
  ];
}

function nextStep({ groups, flakyTasks, tasks }: EntropyReport, context: ViewContext): Block {
  if (flakyTasks > 0 && !groups)
    return nextOnInput("see which tasks are flaky", context, "eval", { by: "task" });
  // A report doesn't say what it is grouped by, so without the flags its shape must tell.
  const isByTask = context.flags
    ? /^task(_id|Id)?$/.test(String(context.flags.by))
    : groups?.filter(({ key }) => key !== null).length === tasks &&
      groups.every(({ report }) => report.tasks <= 1);
  const task =
    isByTask && flakyTasks > 0 && groups?.find(({ report }) => report.flakyTasks > 0)?.key;
  if (task)
    return nextOnInput("see where the trials of a flaky task diverge", context, "explain", {
      task,
    });
  return nextAsPage("write a page with charts and each run's steps", context, "eval", {
    output: "report.html",
  });
}

function groupsTable(groups: NonNullable<EntropyReport["groups"]>): Block {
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
