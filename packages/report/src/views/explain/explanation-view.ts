import type { TaskExplanation } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { widest } from "../../formats/columns";
import { nextAsPage } from "../next-step";
import type { View } from "../view";
import { evidenceLines, LEGEND, stepsOf, symbolOf } from "./steps";
import { type TrialText, textsOf } from "./texts";

const FINDINGS_SHOWN = 4;
const STEPS_SHOWN = 100;
const TEXTS_SHOWN = 6;
const LONGEST_TEXT = 200;
const NARROWEST_GIST = 16;

export const explanationView: View<TaskExplanation> = {
  blocks: (explanation, context) => [
    { type: "title", text: `Task ${truncate(explanation.taskId ?? "without an id", 80)}` },
    { type: "paragraph", text: explanation.summary },
    ...textBlocks("Input", textsOf(explanation.trials, "input"), explanation.trials),
    { type: "heading", text: "What stands out" },
    ...findingBlocks(explanation),
    { type: "heading", text: "The trials side by side" },
    ...alignmentBlocks(explanation, context.width),
    ...textBlocks("Answer", textsOf(explanation.trials, "output"), explanation.trials),
    nextAsPage("write a page with each call's arguments and result", context, "explain", {
      task: explanation.taskId ?? "ID",
      output: "task.html",
    }),
  ],
};

function textBlocks(
  noun: string,
  texts: readonly TrialText[],
  all: TaskExplanation["trials"],
): Block[] {
  const [first] = texts;
  if (first === undefined) return [];
  if (first.trials.length === all.length) {
    return [
      { type: "heading", text: noun },
      { type: "paragraph", text: truncate(first.text, 2 * LONGEST_TEXT) },
    ];
  }
  const items = texts.slice(0, TEXTS_SHOWN).map(({ text, trials }) => {
    const labels = trials.map(({ label, success }) => `${label} ${markOf(success)}`).join(", ");
    return `${trials.length === 1 ? "Trial" : "Trials"} ${truncate(labels, 40)}: ${truncate(text, LONGEST_TEXT)}`;
  });
  if (texts.length > items.length)
    items.push(`And ${plural(texts.length - items.length, "other")}.`);
  return [
    { type: "heading", text: `${noun}s` },
    { type: "list", items },
  ];
}

function markOf(success: boolean | null): string {
  return success === null ? "?" : success ? "✓" : "✗";
}

function findingBlocks({ findings, trials }: TaskExplanation): Block[] {
  if (findings.length === 0) {
    const text = trials.length > 1 ? "Nothing: every trial makes the same calls." : "No loop.";
    return [{ type: "paragraph", text }];
  }
  const blocks = findings.slice(0, FINDINGS_SHOWN).flatMap((finding): Block[] => {
    const summary: Block = { type: "paragraph", text: finding.summary, tone: "caution" };
    const items = evidenceLines(finding, trials);
    return items.length > 0 ? [summary, { type: "list", items }] : [summary];
  });
  const rest = findings.length - FINDINGS_SHOWN;
  const text = `--format json has ${plural(rest, "weaker lead")} too.`;
  return rest > 0 ? [...blocks, { type: "paragraph", text, tone: "quiet" }] : blocks;
}

function alignmentBlocks(explanation: TaskExplanation, width: number): Block[] {
  const steps = stepsOf(explanation, STEPS_SHOWN);
  if (steps.length === 0) return [{ type: "paragraph", text: "No trial makes a call." }];
  const tools = steps.map(({ tool }) => truncate(tool, 32));
  const cellWidth = 2 + Math.max(2, widest(explanation.trials.map(({ label }) => label)));
  const room = width - widest(["Passed", ...tools]);
  const trials = explanation.trials.slice(0, Math.max(2, Math.floor(room / cellWidth)));
  const gistWidth = room - trials.length * cellWidth - 2;
  const withGist = <Item>(items: Item[], gist: Item): Item[] =>
    gistWidth >= NARROWEST_GIST ? [...items, gist] : items;

  const outcomes = trials.map(({ success }) => markOf(success));
  const isCut =
    steps.length < explanation.alignment.length || trials.length < explanation.trials.length;
  const cut = ` Shown are ${steps.length} of ${plural(explanation.alignment.length, "step")} and ${trials.length} of ${groupDigits(explanation.trials.length)} trials.`;
  return [
    { type: "paragraph", text: LEGEND + (isCut ? cut : ""), tone: "quiet" },
    {
      type: "table",
      columns: withGist(["Trial", ...trials.map(({ label }) => label)], "Arguments").map(
        (title) => ({ title }),
      ),
      rows: [
        withGist(["Passed", ...outcomes], ""),
        ...steps.map(({ cells, gist }, step) => {
          const symbols = cells.slice(0, trials.length).map((cell) => (cell ? symbolOf(cell) : ""));
          return withGist([tools[step] ?? "", ...symbols], truncate(gist, gistWidth));
        }),
      ],
    },
  ];
}
