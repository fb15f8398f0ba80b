import { parseWith } from "@eea/core/internal/errors";
import { functionSchema, patternList } from "@eea/core/internal/grading";
import * as z from "zod";
import type { EvalSettings } from "../config/eval-config";
import { settingsShape } from "../config/parse-config";

export interface ExperimentProgress {
  /** Where the runs are stored. */
  folder: string;
  done: number;
  failed: number;
  /** The most runs that it will make. */
  total: number;
}

/** Paths start from the working directory. */
export interface ExperimentOptions extends EvalSettings {
  /** Globs of the tasks to run: a list, or comma-separated text. By default all. */
  task?: string | readonly string[];
  /** By default a new folder under `eea-results/`. */
  outputDir?: string;
  /** Go on with the experiment in `outputDir`, or else with the latest one. */
  resume?: boolean;
  /** By default `eea.baseline.jsonl` beside the config, if it exists. */
  baseline?: string;
  /** Run every trial and replace the baseline, rather than compare with it. */
  saveBaseline?: boolean;
  /** With `false`, a config's `replay` only records, and every request is made afresh. */
  replay?: boolean;
  /** Fail a trial's request that is not in the recording, rather than send it. */
  offline?: boolean;
  /** Ends the experiment, which then rejects with the signal's reason. It can be resumed. */
  signal?: AbortSignal;
  /** Called before the first trial, and after each. */
  onProgress?: (progress: ExperimentProgress) => void;
}

const schema = z.strictObject({
  ...settingsShape,
  task: patternList.optional(),
  outputDir: z.string().min(1).optional(),
  resume: z.boolean().optional(),
  baseline: z.string().min(1).optional(),
  saveBaseline: z.boolean().optional(),
  replay: z.boolean().optional(),
  offline: z.boolean().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: functionSchema<ExperimentOptions["onProgress"]>().optional(),
} satisfies Record<keyof ExperimentOptions, z.ZodType>);

export type ParsedOptions = z.output<typeof schema>;

export function parseOptions(options: ExperimentOptions): ParsedOptions {
  return parseWith(schema, options, "experiment options");
}
