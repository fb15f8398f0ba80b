import type { LevelId, Model } from "@eea/core";
import { functionSchema, modelSchema, shareSchema } from "@eea/core/internal/grading";
import * as z from "zod";
import type { Unit } from "./context/unit";
import type { AgentChoice } from "./executor";

/** What the levels, the evaluators and the benchmarks all take. */
export interface RunOptions {
  /** Takes `result.json`, `runs.jsonl`, the journal and the logs. Without it, nothing is written. */
  outputDir?: string;
  /** Continues the run in `outputDir`, if there is one. */
  resume?: boolean;
  /** The characters that the agent may read from memory for one question. The default is no limit. */
  contextBudget?: number;
  /** Stops the run, and every process in it. */
  signal?: AbortSignal;
  onProgress?(progress: HarnessProgress): void;
  /** Called as each question or episode is finished. */
  onUnit?(unit: Unit): void;
}

export interface HarnessProgress {
  /** In a run of the levels, the one that last made progress. */
  level?: LevelId;
  /** The questions and episodes finished so far. */
  questions: number;
  /** The trials of levels, or the conversations of a benchmark, that are finished, out of `total`. */
  done: number;
  total: number;
}

/** The further options of a run that has many jobs and one score. */
export interface ScoredRunOptions extends RunOptions {
  /** A command, the options of an `AgentSubprocess`, or one. The default is the baseline. */
  agent?: AgentChoice;
  /** How many trials of levels, or conversations, run at once. The default is 1. */
  concurrency?: number;
  /**
   * A model, or its name. It gives a second opinion on answers in prose, which changes no score. On
   * a benchmark other than LoCoMo, it gives the score.
   */
  judge?: Model | string;
  /** With a lower score, or none, the report's `failedGates` has `min_score`. */
  minScore?: number;
}

export const modelOrName = z.union([z.string(), modelSchema], "expected a Model, or its name");

export const runOptions = z.object({
  outputDir: z.string().min(1).optional(),
  resume: z.boolean().optional(),
  contextBudget: z.int().min(1).optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: functionSchema<RunOptions["onProgress"]>().optional(),
  onUnit: functionSchema<RunOptions["onUnit"]>().optional(),
});

export const scoredRunOptions = z.strictObject({
  ...runOptions.shape,
  agent: z.custom<AgentChoice>().optional(),
  concurrency: z.int().min(1).optional(),
  judge: modelOrName.optional(),
  minScore: shareSchema.optional(),
});
