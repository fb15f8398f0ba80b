import type { EntropyReport } from "@eea/core";
import { groupDigits, naturalOrder, plural, truncate } from "@eea/core/internal/text";
import { groupsTable } from "../../views/entropy/groups";
import { reliabilityFigures, reliabilityInWords } from "../../views/entropy/reliability";
import { scoreFigures } from "../../views/entropy/score";
import { SIGNATURE_NOTE, signatureFigures } from "../../views/entropy/signature";
import { toolUseBlocks } from "../../views/entropy/tool-use";
import { bars, blockHtml } from "../blocks";
import { entropyCurvesCard } from "../charts/entropy-curves";
import { passKChart } from "../charts/pass-k";
import { type Content, html } from "../markup";
import { abreast, card, type Page, tiles } from "../page";
import { RunSample } from "../run-sample";
import { type TaskGroup, taskGridCard } from "../tasks/task-grid";
import type { TrialStatus } from "../tasks/task-sample";
import { eachRun, type PageOptions, subjectOf } from "./options";

const TOOLS_SHOWN = 10;

export async function entropyPage(report: EntropyReport, options: PageOptions): Promise<Page> {
  const { sample = new RunSample() } = options;
  for await (const run of eachRun(options.runs, "runs")) sample.add(run);
  const { grid, curves } = sample;

  const passK = passKChart([
    { name: "Any of k tries passes (pass@k)", color: "neutral", dashed: true, byK: report.passAtK },
    { name: "All k pass (pass^k)", color: "accent", byK: report.passHatK },
  ]);
  const size =
    plural(report.runs, "run") + (report.tasks > 0 ? ` of ${plural(report.tasks, "task")}` : "");
  const { headline = size, detail: lead } = reliabilityInWords(report);
  return {
    kind: "Report",
    subject: subjectOf(options, ", "),
    headline,
    lead: html`<p>${lead}</p>${headline !== size && html`<p class="note">From ${size}.</p>`}`,
    aside: passK,
    body: [
      tiles(reliabilityFigures(report)),
      abreast(
        toolsCard(report),
        entropyCurvesCard([
          { name: "Passed", color: "good", curves: curves.passed },
          { name: "Failed", color: "bad", dashed: true, curves: curves.failed },
          { name: "No label", color: "accent", curves: curves.unlabelled },
        ]),
      ),
      taskGridCard({ tasks: grid.tasks, isComplete: grid.isComplete, groups: GROUPS }),
      abreast(
        card(
          "How varied it is",
          SIGNATURE_NOTE,
          blockHtml({ type: "figures", figures: signatureFigures(report) }),
        ),
        card(
          "What it gains and costs",
          undefined,
          blockHtml({ type: "figures", figures: scoreFigures(report) }),
        ),
      ),
      report.groups && card("By group", undefined, blockHtml(groupsTable(report.groups))),
    ],
  };
}

function toolsCard(report: EntropyReport): Content {
  const tools = Object.entries(report.toolCounts).sort(
    (a, b) => b[1] - a[1] || naturalOrder(a[0], b[0]),
  );
  const shown = tools.slice(0, TOOLS_SHOWN).map(([name, count]) => ({
    label: truncate(name, 60),
    share: count / (tools[0]?.[1] ?? 1),
    value: groupDigits(count),
  }));
  return card(
    "Tool use",
    tools.length > shown.length &&
      `Calls to the ${shown.length} most used of ${plural(tools.length, "tool")}.`,
    bars(shown),
    toolUseBlocks(report)
      .filter(({ type }) => type !== "bars")
      .map(blockHtml),
  );
}

const has =
  (...outcomes: TrialStatus[]): TaskGroup["takes"] =>
  ({ sides }) =>
    outcomes.every((outcome) => sides.some(({ counts }) => counts[outcome] > 0));

const GROUPS: TaskGroup[] = [
  { title: "Flaky", open: true, takes: has("passed", "failed") },
  { title: "Failing", open: true, takes: has("failed") },
  { title: "Passing", open: false, takes: has("passed") },
  { title: "Without a success label", open: false, takes: has("unlabelled") },
];
