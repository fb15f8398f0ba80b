import type { Comparison } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { nextAsPage } from "../next-step";
import { section } from "../section";
import type { View } from "../view";
import { alertBlocks, headline, toneOf } from "./gates";
import { groupBlocks, measureBlocks, metricsTable, taskTable } from "./tables";
import { testCases } from "./test-cases";
import { behaviorHeadline, outcomeFigures, reason, scope, VERDICTS } from "./wording";

/** These keep the Markdown to the size of a pull-request comment, however large the input. */
const FINDINGS_SHOWN = 6;
const TASKS_SHOWN = 6;

export const comparisonView: View<Comparison> = {
  blocks(comparison, context) {
    const { label } = VERDICTS[comparison.verdict];
    const paths = context.paths.length >= 2 ? context.paths : ["BASELINE", "CANDIDATE"];
    return [
      { type: "title", text: `${label}: ${headline(comparison)}`, tone: toneOf(comparison) },
      { type: "paragraph", text: reason(comparison) },
      ...alertBlocks(comparison),
      ...(comparison.success
        ? [{ type: "figures", figures: outcomeFigures(comparison) } as const]
        : []),
      { type: "paragraph", text: scope(comparison), tone: "quiet" },
      ...(comparison.groups ? section(`Success by ${comparison.by}`, groupBlocks(comparison)) : []),
      ...behaviorBlocks(comparison),
      ...section("Cost and scores", measureBlocks(comparison)),
      ...taskBlocks(comparison),
      { type: "heading", text: "Side by side" },
      metricsTable(comparison),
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

export function behaviorBlocks(comparison: Comparison): Block[] {
  const { findings } = comparison.behavior;
  const items = findings.slice(0, FINDINGS_SHOWN).map(({ summary }) => summary);
  if (findings.length > items.length) items.push(`And ${findings.length - items.length} more.`);
  return [
    { type: "heading", text: "How it behaves" },
    { type: "paragraph", text: behaviorHeadline(comparison) },
    ...(items.length > 0 ? [{ type: "list", items } as const] : []),
  ];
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
    {
      type: "paragraph",
      text: `${plural(worse, "task")} did worse and ${groupDigits(taskChanges.length - worse)} did better. Any one task may move by chance.${which}`,
    },
    taskTable(shown),
  ];
}
