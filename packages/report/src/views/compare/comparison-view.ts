import type { Comparison } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { list, note, paragraph, section } from "../blocks";
import { nextAsPage } from "../next-step";
import type { View, ViewContext } from "../view";
import { differenceChart, sideCharts, toolUseChart } from "./charts";
import { alertTexts, chooseTone, headline } from "./gates";
import { groupBlocks, measureBlocks, metricsTable, taskTable } from "./tables";
import { testCases } from "./test-cases";
import { behaviorHeadline, intervalName, outcomeFigures, reason, scope, VERDICTS } from "./wording";

/** These keep the Markdown to the size of a pull-request comment, however large the input. */
const FINDINGS_SHOWN = 6;
const TASKS_SHOWN = 6;

export const comparisonView: View<Comparison> = {
  name: "Comparison",
  blocks(comparison, context) {
    const { verdict, failedGates } = comparison;
    // A badge stands alone, so it must not read "No worse" on a comparison that fails the build.
    const failsOtherGate = verdict !== "regressed" && failedGates.some((gate) => gate !== verdict);
    const label = context.isPage && failsOtherGate ? "Gate failed" : VERDICTS[verdict].label;
    const paths = context.paths.length >= 2 ? context.paths : ["BASELINE", "CANDIDATE"];
    return [
      { type: "title", label, text: headline(comparison), tone: chooseTone(comparison) },
      paragraph(reason(comparison)),
      ...list(alertTexts(comparison)),
      ...(comparison.success
        ? [{ type: "figures", figures: outcomeFigures(comparison), isKey: true } as const]
        : []),
      ...note(scope(comparison)),
      ...differenceChart(comparison),
      ...comparisonSections(comparison, context),
      nextAsPage(
        "write a page that shows where each task's trials diverge",
        { ...context, paths },
        "compare",
        { output: "comparison.html" },
      ),
    ];
  },
  suites: (comparison) => [{ name: "compare", cases: testCases(comparison) }],
};

export function comparisonSections(
  comparison: Comparison,
  { isPage, sample }: ViewContext,
): Block[] {
  const measures = measureBlocks(comparison);
  const aboutMeasures = `Each task counts once. The last column is the ${intervalName(comparison)} of the change.`;
  return [
    ...(comparison.groups ? section(`Success by ${comparison.by}`, groupBlocks(comparison)) : []),
    ...behaviorBlocks(comparison),
    ...section("Tool use", toolUseChart(comparison)),
    ...section(
      "Cost and scores",
      measures.length > 0 ? [...note(isPage && aboutMeasures), ...measures] : [],
    ),
    ...(sample?.taskGrid({ onlyShared: comparison.paired }) ?? taskBlocks(comparison)),
    ...sideCharts(comparison, sample),
    { type: "heading", text: "Side by side" },
    ...note(isPage && "These figures describe. No test stands behind them."),
    metricsTable(comparison),
    ...note(
      isPage &&
        comparison.metrics.entropicAgentScore.candidate !== null &&
        "Score adds up the success rate, the information gain and the success for each bit of action entropy, less the mean cost. Higher is better.",
    ),
  ];
}

export function behaviorBlocks(comparison: Comparison): Block[] {
  const { findings } = comparison.behavior;
  return section("How it behaves", [
    paragraph(behaviorHeadline(comparison)),
    { type: "behavior", findings, mostInText: FINDINGS_SHOWN },
  ]);
}

function taskBlocks({ taskChanges, verdict }: Comparison): Block[] {
  if (taskChanges.length === 0) return [];
  const worse = taskChanges.filter(
    ({ baseline, candidate }) =>
      candidate.successes / candidate.runs < baseline.successes / baseline.runs,
  ).length;
  const showsGains = verdict === "improved" || worse === 0;
  const shown = (showsGains ? taskChanges.toReversed() : taskChanges).slice(0, TASKS_SHOWN);
  const order = `, from the ${showsGains ? "best" : "worst"} change on`;
  const which = shown.length < taskChanges.length ? ` Here are ${shown.length}${order}.` : "";
  return [
    { type: "heading", text: "Trials passed, by task" },
    paragraph(
      `${plural(worse, "task")} did worse and ${groupDigits(taskChanges.length - worse)} did better. Any one task may move by chance.${which}`,
    ),
    taskTable(shown),
  ];
}
