import type { Block, Column } from "../document/block";
import { plainText } from "../document/plain-text";
import { type PlainBlock, toPlainBlocks } from "./plain-blocks";
import { bar } from "./text";

/** Blocks as GitHub-flavored Markdown. */
export function renderMarkdown(blocks: readonly Block[], width: number): string {
  return `${toPlainBlocks(blocks, width).map(drawBlock).join("\n\n")}\n`;
}

function drawBlock(block: PlainBlock): string {
  switch (block.type) {
    case "title":
      return `## ${inline(block.text)}`;
    case "heading":
      return `### ${inline(block.text)}`;
    case "paragraph":
      return ownLine(block.text);
    case "figures":
      return table(
        [{ title: "Figure" }, { title: "Value", align: "right" }, { title: "Meaning" }],
        block.figures.map(({ label, value, meaning }) => [label, value, meaning]),
      );
    case "table":
      return table(block.columns, block.rows);
    case "bars":
      return table(
        [{ title: "Name" }, { title: "Value", align: "right" }, { title: "" }],
        block.bars.map(({ label, value, share }) => [label, value, bar(share, 16)]),
      );
    case "list":
      return block.items.map((item) => `- ${ownLine(item)}`).join("\n");
    case "code":
      return fenced(block.lines, "text");
    case "next":
      return `Next, ${inline(block.text)}:\n\n${fenced([block.command], "sh")}`;
  }
}

function table(columns: readonly Column[], rows: readonly string[][]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return [
    line(columns.map(({ title }) => inline(title))),
    line(columns.map(({ align }) => (align === "right" ? "--:" : "---"))),
    ...rows.map((row) => line(row.map(inline))),
  ].join("\n");
}

function fenced(lines: readonly string[], language: string): string {
  const body = lines.map(plainText).join("\n");
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

/**
 * Escapes markup. An underscore inside a word is none, so tool names stay readable as source. On
 * GitHub `@name` would notify someone even when escaped, so a word joiner goes between the two.
 */
function inline(text: string): string {
  return plainText(text)
    .replace(/[\\`*[\]|~$#]|(?<![\p{L}\d])_|_(?![\p{L}\d])|:(?=\/\/)|(?<=\bwww)\./gu, "\\$&")
    .replace(
      /[&<>]/g,
      (character) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[character] as string,
    )
    .replace(/(?<!\w)@(?=\w)/g, "@&#8288;");
}

/** At the start of a line, a dash or a number would open a list, and spaces a code block. */
function ownLine(text: string): string {
  return inline(text)
    .trimStart()
    .replace(/^(\d*)([-+=]|(?<=\d)[.)](?= |$))/, "$1\\$2");
}
