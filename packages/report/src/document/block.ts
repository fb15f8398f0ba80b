import type { BehaviorFinding } from "@eea/core";
import type { Bar, Chart, Tone } from "./chart";
import type { AlignedTrials, TrialMark } from "./trials";

export type { Bar, Tone };

/**
 * A report for people, apart from its format. All text in a block is plain: each format escapes it,
 * so a view can pass on whatever a trace holds.
 */
export type Block =
  /** `label` is a verdict in a word or two, which a page shows as a badge. */
  | { type: "title"; text: string; label?: string; tone?: Tone }
  | { type: "heading"; text: string }
  | { type: "paragraph"; text: string; tone?: Tone }
  /** A page shows key figures in large type. */
  | { type: "figures"; figures: Figure[]; isKey?: boolean }
  | { type: "table"; columns: Column[]; rows: string[][] }
  | { type: "bars"; bars: Bar[] }
  | { type: "list"; items: string[] }
  /** Lines whose spacing matters. They are not wrapped, so keep them within the context's width. */
  | { type: "code"; lines: string[] }
  /** A page draws each change as bars, and text lists the first few. */
  | { type: "behavior"; findings: BehaviorFinding[]; mostInText: number }
  | ({ type: "trials" } & AlignedTrials)
  /** Only a page draws these three. Text leaves them out, with a heading that has nothing else. */
  | { type: "chart"; chart: Chart; note?: string }
  | ({ type: "tasks" } & TaskGrid)
  | { type: "records"; groups: RecordGroup[] }
  /** The last block: what to run next, and why. */
  | { type: "next"; text: string; command: string };

export interface Figure {
  label: string;
  value: string;
  /** A few words on what the value means for this data. */
  meaning: string;
}

export interface Column {
  title: string;
  /** Numbers go right. Columns on the left wrap when the table is too wide. */
  align?: "left" | "right";
}

/** Tasks by trials, in groups. */
export interface TaskGrid {
  /** The heading of each side's marks. */
  sides: string[];
  groups: { title: string; isOpen: boolean; tasks: TaskRow[] }[];
}

export interface TaskRow {
  name: string;
  /** For each side, a mark for each trial or, where there are too many, their counts in words. */
  sides: (TrialMark[] | string)[];
  /** What stands out, and what the row opens to. Aligning is slow, so only rows that fit are asked. */
  explain(): { gist: string; blocks: Block[] };
}

/** Records that are folded away under a title, such as the failures of one metric. */
export interface RecordGroup {
  title: string;
  /** The first few of `total`. */
  records: { title: string; fields: Record<string, unknown> }[];
  total: number;
}

/** The opening blocks, then each heading with its blocks, and the closing suggestion by itself. */
export function splitSections(blocks: readonly Block[]): Block[][] {
  const sections: Block[][] = [[]];
  for (const block of blocks) {
    if (block.type === "heading" || block.type === "next") sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections;
}
