import type { TrialMark } from "./trials";

/** A chart as data, so that a view needs no drawing library. */
export type Chart =
  | ({ kind: "lines" } & LineChart)
  | ({ kind: "difference"; margin: number; tone: Tone } & ShareChange)
  /** Several differences on one scale, a row for each. */
  | { kind: "differences"; titles: string[]; rows: (ChartRow & ShareChange)[] }
  | { kind: "bars"; bars: Bar[] }
  | { kind: "marks"; titles: string[]; rows: (ChartRow & { marks: TrialMark[] })[] };

/** A color for the terminal. The words must say the same without it. */
export type Tone = "good" | "bad" | "caution" | "quiet";

export interface Bar {
  label: string;
  /** The length of the bar, from 0 to 1. */
  share: number;
  value: string;
  /** Drawn as a line across the bar, on a page. */
  interval?: readonly [low: number, high: number] | null;
}

interface ChartRow {
  label: string;
  value: string;
}

/** A difference between two shares. */
export interface ShareChange {
  difference: number;
  interval: readonly [low: number, high: number];
}

export interface LineChart {
  series: Series[];
  xLabel: string;
  /** The text of each whole x, where it stands for something other than itself. */
  xTicks?: string[];
  /** Shares run from 0 to 100%, and their points are labelled. */
  unit: "share" | "bits";
}

export interface Series {
  name: string;
  color: "accent" | "neutral" | "good" | "bad";
  /** So that two lines differ by more than their color. */
  dashed?: boolean;
  /** `low` and `high` draw a band around the line. */
  points: { x: number; y: number; low?: number; high?: number }[];
}
