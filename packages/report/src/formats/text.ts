import pc from "picocolors";
import type { Block, Column, Tone } from "../document/block";
import { plainText } from "../document/plain-text";
import { pad, widest, wrap } from "./columns";
import { type PlainBlock, toPlainBlocks } from "./plain-blocks";

const INDENT = "  ";
const GAP = "  ";
const NARROWEST_COLUMN = 10;
const LONGEST_BAR = 24;

type Paint = (text: string) => string;
type Colors = ReturnType<typeof pc.createColors>;

/** Blocks as text for a terminal of the given width. */
export function renderText(
  given: readonly Block[],
  options: { width: number; color: boolean },
): string {
  const colors = pc.createColors(options.color);
  const blocks = toPlainBlocks(given, options.width - INDENT.length);
  let text = "";
  let indent = "";
  for (const [index, block] of blocks.entries()) {
    const isMargin = block.type === "title" || block.type === "heading" || block.type === "next";
    const lead = isMargin ? "" : indent;
    if (index > 0 && blocks[index - 1]?.type !== "heading") text += "\n";
    for (const line of drawBlock(block, options.width - lead.length, colors))
      text += `${(lead + line).trimEnd()}\n`;
    if (block.type === "heading") indent = INDENT;
  }
  return text;
}

function drawBlock(block: PlainBlock, width: number, colors: Colors): string[] {
  const flow = (text: string, paint: Paint = String): string[] =>
    wrap(plainText(text), width).map((line) => paint(line));
  switch (block.type) {
    case "title":
      return flow(block.text, (line) => colors.bold(pickPaint(block.tone, colors)(line)));
    case "heading":
      return flow(block.text, colors.bold);
    case "paragraph":
      return flow(block.text, pickPaint(block.tone, colors));
    case "figures": {
      const rows = block.figures.map(({ label, value, meaning }) => [label, value, meaning]);
      return grid(rows, ["left", "right", "left"], width, [String, colors.cyan, String]).flat();
    }
    case "table": {
      const titles = block.columns.map(({ title }) => title);
      const [head = [], ...body] = grid(
        [titles, ...block.rows],
        block.columns.map(({ align }) => align),
        width,
      );
      return [...head.map((line) => colors.dim(line)), ...body.flat()];
    }
    case "bars": {
      const rows = block.bars.map(({ label, share, value }) => [
        label,
        value,
        bar(share, Math.min(LONGEST_BAR, width / 3)),
      ]);
      return grid(rows, ["left", "right", "left"], width, [String, String, colors.cyan]).flat();
    }
    case "list":
      return block.items.flatMap((item) =>
        wrap(plainText(item), width - 2).map((line, index) => (index === 0 ? "- " : "  ") + line),
      );
    case "code":
      return block.lines.map(plainText);
    case "next":
      return [...flow(`Next, ${block.text}:`), INDENT + colors.cyan(plainText(block.command))];
  }
}

function pickPaint(tone: Tone | undefined, colors: Colors): Paint {
  const paints = { good: colors.green, bad: colors.red, caution: colors.yellow, quiet: colors.dim };
  return tone ? paints[tone] : String;
}

/** The lines of each row, with the cells aligned. The widest left column gives way until all fit. */
function grid(
  given: string[][],
  aligns: Column["align"][],
  width: number,
  paints: Paint[] = [],
): string[][] {
  const rows = given.map((row) => row.map(plainText));
  const widths = aligns.map((_, column) =>
    Math.min(width, widest(rows.map((row) => row[column] ?? ""))),
  );
  const room = width - GAP.length * (widths.length - 1);
  for (let excess = widths.reduce((sum, own) => sum + own, 0) - room; excess > 0; excess--) {
    const spare = widths.map((own, column) => (aligns[column] === "right" ? 0 : own));
    const most = Math.max(...spare);
    if (most <= NARROWEST_COLUMN) break;
    widths[spare.lastIndexOf(most)] = most - 1;
  }
  return rows.map((row) => {
    const cells = widths.map((own, column) => wrap(row[column] ?? "", own));
    return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      cells
        .map((cell, column) => {
          const padded = pad(cell[line] ?? "", widths[column] as number, aligns[column]);
          return padded.replace(/\S(.*\S)?/, (content) => (paints[column] ?? String)(content));
        })
        .join(GAP),
    );
  });
}

/** A bar of block characters, in eighths. Anything above zero shows. */
export function bar(share: number, length: number): string {
  const eighths = Math.max(Math.round(share * length * 8), share > 0 ? 1 : 0);
  return "█".repeat(Math.floor(eighths / 8)) + " ▏▎▍▌▋▊▉".charAt(eighths % 8).trim();
}
