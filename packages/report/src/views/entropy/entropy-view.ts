import type { EntropyReport } from "@eea/core";
import { plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { nextAsPage, nextOnInput } from "../next-step";
import type { View, ViewContext } from "../view";
import { assertionBlocks, assertionSuites } from "./assertions";
import { groupsTable } from "./groups";
import { reliabilityFigures, reliabilityInWords } from "./reliability";
import { scoreFigures } from "./score";
import { SIGNATURE_NOTE, signatureFigures } from "./signature";
import { toolUseBlocks } from "./tool-use";

export const entropyView: View<EntropyReport> = {
  suites: assertionSuites,
  blocks: (report, context) => [
    {
      type: "title",
      text:
        plural(report.runs, "run") +
        (report.tasks > 0 ? ` of ${plural(report.tasks, "task")}` : ""),
    },
    { type: "paragraph", text: openingSentences(report) },
    ...assertionBlocks(report),
    { type: "heading", text: "How reliable it is" },
    { type: "figures", figures: reliabilityFigures(report) },
    { type: "heading", text: "How it uses tools" },
    ...toolUseBlocks(report),
    { type: "heading", text: "How varied it is" },
    { type: "paragraph", text: SIGNATURE_NOTE, tone: "quiet" },
    { type: "figures", figures: signatureFigures(report) },
    { type: "heading", text: "What it gains and costs" },
    { type: "figures", figures: scoreFigures(report) },
    ...(report.groups
      ? [{ type: "heading", text: "By group" } as const, groupsTable(report.groups)]
      : []),
    nextStep(report, context),
  ],
};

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

function openingSentences(report: EntropyReport): string {
  const { headline, detail } = reliabilityInWords(report);
  return [headline && `${headline}.`, detail].filter(Boolean).join(" ");
}
