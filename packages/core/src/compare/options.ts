import * as z from "zod";
import { parseWith } from "../errors/parse-with";
import { patternList } from "../grading/tools/call-filter";
import type { Gate } from "./comparison";
import { GATES } from "./gates";

export interface CompareOptions {
  /** The largest drop in success rate that you would accept: 0.05, the default, is 5 points. */
  margin?: number;
  /** How much worse cost, tokens, latency or a score may get, as a share of the baseline. 0.1 by default. */
  tolerance?: number;
  /** How often each test may raise a false alarm. 0.05 by default. */
  alpha?: number;
  /** For the shuffles. The same runs and seed give the same answer. 0 by default. */
  seed?: number;
  /** Gates to add to the default ones, or to make strict. An empty list turns every gate off. */
  failOn?: readonly Gate[];
  /** Default gates to turn off. */
  allow?: readonly Gate[];
  /** Globs of the tasks that must pass every trial: a list, or comma-separated text. */
  mustPass?: string | readonly string[];
  /** The candidate is a deliberate subset: judge the runs that are there. `mustPass` still holds. */
  allowMissing?: boolean;
  /** Adds the outcome for each value of a field, or of a key in `metadata`. */
  by?: string;
}

const SHARE = "expected a share from 0 to below 1, such as 0.05 for 5 points";
const LEVEL = "expected a chance from 0.001 to 0.5, such as 0.05";

/** The fields of {@link CompareOptions}, to spread into the schema of a function's options. */
export const compareOptionsShape = {
  alpha: z.number().min(0.001, LEVEL).max(0.5, LEVEL).default(0.05),
  margin: z.number().min(0, SHARE).lt(1, SHARE).default(0.05),
  tolerance: z.number().min(0, "expected a share of the baseline, such as 0.1").default(0.1),
  seed: z.int().default(0),
  failOn: z.array(z.enum(GATES)).optional(),
  allow: z.array(z.enum(GATES)).optional(),
  mustPass: patternList.default([]),
  allowMissing: z.boolean().default(false),
  by: z.string().min(1).optional(),
};

/** The parsed options, and what only a caller that chooses the trials itself may set. */
export interface CompareSettings extends z.output<z.ZodObject<typeof compareOptionsShape>> {
  /**
   * Tasks that looked broken were given more trials than the others. No trial is then missing, and
   * the test for broken tasks corrects as if every task had been given as many.
   */
  unevenTrials?: boolean;
  /**
   * Trial k of the candidate replayed trial k of the baseline, so the tests read them as a pair.
   * Each of the candidate's trial numbers must be one that the baseline has.
   */
  pairedTrials?: boolean;
  /** The numbers of the trials that are paired. `compareLists` finds them. */
  pairedNumbers?: readonly number[];
  /** The alpha of the tests that are run only once, where the outcome is tested round after round. */
  fullAlpha?: number;
  /** The harness's levels that are no evidence of "no worse". `compareLists` finds them. */
  floorLevels?: readonly string[];
  /** Why success on the harness's tasks can't vouch for the candidate. It rules out "no worse". */
  harnessDoubt?: string;
}

export function parseCompareOptions(options: CompareOptions): CompareSettings {
  return parseWith(z.strictObject(compareOptionsShape), options, "compare options");
}
