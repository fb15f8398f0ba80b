import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import { type Block, splitSections } from "../document/block";
import { type AlignedTrials, STATUS_GLYPHS, TRIALS_LEGEND } from "../document/trials";
import { widest } from "./columns";

/** The blocks that consist of words alone. */
export type PlainBlock = Exclude<
  Block,
  { type: "behavior" | "trials" | "chart" | "tasks" | "records" }
>;

const NARROWEST_GIST = 16;

/** Blocks as text and Markdown can show them, in so many columns. */
export function toPlainBlocks(blocks: readonly Block[], width: number): PlainBlock[] {
  return splitSections(blocks).flatMap((section) => {
    const plain = section.flatMap((block) => inWords(block, width));
    const isLeftEmpty = section.length > 1 && plain.length === 1 && plain[0]?.type === "heading";
    return isLeftEmpty ? [] : plain;
  });
}

function inWords(block: Block, width: number): PlainBlock[] {
  switch (block.type) {
    case "title":
      return [block.label ? { ...block, text: `${block.label}: ${block.text}` } : block];
    case "behavior": {
      const items = block.findings.slice(0, block.mostInText).map(({ summary }) => summary);
      const rest = block.findings.length - items.length;
      if (rest > 0) items.push(`And ${rest} more.`);
      return items.length > 0 ? [{ type: "list", items }] : [];
    }
    case "trials":
      return trialsTable(block, width);
    case "chart":
    case "tasks":
    case "records":
      return [];
    default:
      return [block];
  }
}

function trialsTable({ columns, steps, totalSteps }: AlignedTrials, width: number): PlainBlock[] {
  const tools = steps.map(({ tool }) => truncate(tool, 32));
  const labels = columns.map(({ trials }) => trials.map(({ label }) => label).join(","));
  const cellWidth = 2 + Math.max(2, widest(labels));
  const room = width - widest(["Passed", ...tools]);
  const shown = Math.min(columns.length, Math.max(2, Math.floor(room / cellWidth)));
  const gistWidth = room - shown * cellWidth - 2;
  const row = (first: string, cells: string[], gist: string): string[] => [
    first,
    ...cells.slice(0, shown),
    ...(gistWidth >= NARROWEST_GIST ? [truncate(gist, gistWidth)] : []),
  ];
  const isCut = steps.length < totalSteps || shown < columns.length;
  const cut = ` Shown are ${steps.length} of ${plural(totalSteps, "step")} and ${shown} of ${groupDigits(columns.length)} trials.`;
  const outcomes = columns.map(({ status }) => STATUS_GLYPHS[status]);
  return [
    { type: "paragraph", text: TRIALS_LEGEND + (isCut ? cut : ""), tone: "quiet" },
    {
      type: "table",
      columns: row("Trial", labels, "Arguments").map((title) => ({ title })),
      rows: [
        row("Passed", outcomes, ""),
        ...steps.map(({ cells, gist }, at) =>
          row(
            tools[at] ?? "",
            cells.map(({ symbol }) => symbol),
            gist,
          ),
        ),
      ],
    },
  ];
}
