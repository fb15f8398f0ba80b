import type { MemoryCategory, StudentLevel, TaskSize } from "@eea/core";
import type { OutputFlags } from "../../options/output";
import type { AgentFlags } from "./agent-flags";

/** The flags of all the `eea harness` commands. Each command has some of them. */
export interface HarnessFlags extends AgentFlags, OutputFlags {
  seed?: number;
  contextBudget?: number;
  outputDir?: string;
  resume?: boolean;
  queue?: string;
  judgeModel?: string;
  concurrency?: number;
  minScore?: number;
  dryRun?: boolean;
  news?: string[];
  levels?: string[];
  size?: TaskSize;
  trials?: number;
  retrievalOnly?: boolean;
  turns?: number;
  checkpointInterval?: number;
  categories?: MemoryCategory[];
  subject?: string;
  studentLevel?: StudentLevel;
  maxTurns?: number;
  iterations?: number;
}

export const HARNESS_FORMATS = ["text", "json", "markdown", "html"] as const;
