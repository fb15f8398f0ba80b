/**
 * A report for people, apart from its format. All text in a block is plain: each format escapes it,
 * so a view can pass on whatever a trace holds.
 */
export type Block =
  | { type: "title"; text: string; tone?: Tone }
  | { type: "heading"; text: string }
  | { type: "paragraph"; text: string; tone?: Tone }
  | { type: "figures"; figures: Figure[] }
  | { type: "table"; columns: Column[]; rows: string[][] }
  | { type: "bars"; bars: Bar[] }
  | { type: "list"; items: string[] }
  /** Lines whose spacing matters. They are not wrapped, so keep them within the context's width. */
  | { type: "code"; lines: string[] }
  /** The last block: what to run next, and why. */
  | { type: "next"; text: string; command: string };

/** A color for the terminal. The words must say the same without it. */
export type Tone = "good" | "bad" | "caution" | "quiet";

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

export interface Bar {
  label: string;
  /** The length of the bar, from 0 to 1. */
  share: number;
  value: string;
}
