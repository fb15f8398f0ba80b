import type { AgentRun } from "@eea/core";

export const FORMATS = ["text", "json", "markdown", "junit", "html"] as const;

export type Format = (typeof FORMATS)[number];

export interface RenderOptions {
  /** By default `text`. */
  format?: Format;
  /** For text: the width in columns. By default 80. */
  width?: number;
  /** For text: whether to use the terminal's colors. By default no. */
  color?: boolean;
  /** For JSON: the spaces for each level. By default 2, and 0 gives one line. */
  indent?: number;
  /** The files that the report is on, for the command that it suggests next. */
  paths?: readonly string[];
  /** For HTML: the runs behind the report, for the grid, the curves and the trajectories. */
  runs?: RunStream | { baseline: RunStream; candidate: RunStream };
}

type RunStream = Iterable<AgentRun> | AsyncIterable<AgentRun>;
