import type { Warning } from "@eea/core";
import { parseWith } from "@eea/core/internal/errors";
import * as z from "zod";

export interface ReadOptions {
  /** The name of the files' format. By default, each file's content decides. */
  from?: string;
  /** The dotted path of the task id, in the source record or in the run's metadata. */
  taskKey?: string;
  /**
   * The dotted path of a session id, in the source record or in the run's metadata. Traces with the
   * same id are joined into one run. `"none"` says that they are separate runs, even if they share one.
   */
  sessionKey?: string;
  /** A CSV or JSON Lines file of `success`, `cost` and `task_id` by `run_id`. */
  labels?: string;
  /**
   * Keeps the runs that meet all these conditions, such as `"model=m2"`, `"day>=2026-03-01"` or
   * `"tool=refund"`. If no run does, that is an error.
   */
  where?: string | readonly string[];
  /** Regular expressions. A tool call whose result matches one of them counts as failed. */
  errorPattern?: string | readonly string[];
  /** Drops a bad record and warns of how many were dropped, instead of stopping at the first. */
  skipInvalid?: boolean;
  /** Told of whatever was left out. `readRuns` falls back on `process.emitWarning`. */
  onWarning?(warning: Warning): void;
  /** Called as reading goes on, and a last time when it is done. */
  onProgress?(progress: ReadProgress): void;
}

export interface ReadProgress {
  bytesRead: number;
  /** `null` when reading from a pipe. */
  totalBytes: number | null;
  /** How many runs each format has given. Complete in the last call. */
  runsByFormat: Record<string, number>;
}

/** Checks the options for reading, and gives a command's own, which `shape` describes. */
export function checkOptions<Shape extends z.ZodRawShape>(
  options: ReadOptions,
  shape: Shape,
  subject: string,
): z.output<z.ZodObject<Shape>> {
  const text = z.string().min(1).optional();
  const callback = z
    .custom((value) => typeof value === "function", "expected a function")
    .optional();
  const reading = {
    from: text,
    taskKey: text,
    sessionKey: text,
    labels: text,
    where: textList(),
    errorPattern: textList(),
    skipInvalid: z.boolean().optional(),
    onWarning: callback,
    onProgress: callback,
  };
  return parseWith(z.strictObject(reading).extend(shape), options, subject) as z.output<
    z.ZodObject<Shape>
  >;
}

/** An option that takes one text or a list of them. */
export function textList(): z.ZodType<string[] | undefined> {
  const asList = (value: unknown): unknown => (typeof value === "string" ? [value] : value);
  return z.preprocess(asList, z.array(z.string().min(1))).optional();
}
