/** What the page may ask for. */
import { z } from "zod";
import { LARGEST_SAMPLE, LONGEST_NOTE, OUTCOMES, SORTS } from "../api";

const text = z.string().max(2000).optional();
export const count = z.coerce.number().int().min(0);
export const sampleSize = count.min(1).max(LARGEST_SAMPLE);
export const querySchema = z.object({
  q: text,
  /** A kind of finding, `any`, `probably_failed` or `failed_call`. */
  finding: text,
  task: z.string().optional(),
  /** The run's own agent, where `agent` is any that took part. */
  variant: text,
  /** A tool that failed in the run. */
  failing: text,
  tool: text,
  model: text,
  agent: text,
  day: text,
  /** An index into the report's error groups. */
  group: count.optional(),
  outcome: z.enum(OUTCOMES).optional(),
  labelled: z.enum(["yes", "no"]).optional(),
  /** Keeps the first so many runs of the random order, in that order. */
  sample: sampleSize.optional(),
  sort: z.enum(SORTS).optional(),
  reverse: z.literal("yes").optional(),
  page: count.min(1).optional(),
});
export const changeSchema = z.strictObject({
  success: z.boolean().nullable().optional(),
  note: z.string().trim().max(LONGEST_NOTE).optional(),
  /** The size of the random sample in which the run was opened. */
  sample: sampleSize.optional(),
});

/** The parameters of a list of runs. They are in the URL of the list, and of a run opened from it. */
export type RunQuery = z.output<typeof querySchema>;
export type LabelChange = z.input<typeof changeSchema>;
