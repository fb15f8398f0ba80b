import * as z from "zod";
import { InputError } from "../../errors/errors";
import type { Warning } from "../../run/types";
import { describeValue } from "../../text/describe-value";
import { globPattern } from "../../text/glob-pattern";
import { naturalOrder } from "../../text/natural-order";
import { firstFew } from "../../text/truncate";
import { soundsLikeChange } from "../../triage/tool-names";

/** Narrows a run to the calls that matter, such as those that changed something. */
export interface CallFilterOptions {
  /**
   * Keeps the tools whose names match one of these globs: a list, or comma-separated text.
   * `*` stands for any text and `?` for one character.
   */
  only?: string | readonly string[];
  /** Drops the calls that failed. */
  ignoreFailed?: boolean;
}

/** A list of patterns, which may be written as on the command line: "book_*, cancel_*". */
export const patternList = z.preprocess(
  (value) => (typeof value === "string" ? value.split(",").filter((part) => part.trim()) : value),
  z.array(z.string().trim().min(1), "expected a name or a list of names"),
);

/** The fields of {@link CallFilterOptions}, to spread into the schema of a function's options. */
export const callFilterShape = {
  only: patternList.refine((globs) => globs.length > 0, "expected at least one glob").optional(),
  ignoreFailed: z.boolean().default(false),
};

/** The test that a call must pass to be kept, for options that `callFilterShape` has parsed. */
export function callFilter(options: {
  only?: readonly string[];
  ignoreFailed?: boolean;
}): (call: { name: string; error?: string }) => boolean {
  const isKept = options.only ? nameMatcher(options.only) : () => true;
  return ({ name, error }) => !(options.ignoreFailed && error !== undefined) && isKept(name);
}

/** Whether a call succeeded, and its tool's name doesn't say that it only reads. */
export function changesSomething({ name, error }: { name: string; error?: string }): boolean {
  return error === undefined && soundsLikeChange(name);
}

/** Whether a tool's name matches any of these globs. */
export function nameMatcher(globs: readonly string[]): (name: string) => boolean {
  const patterns = globs.map(globPattern);
  return (name) => patterns.some((pattern) => pattern.test(name));
}

/**
 * Guards against a typo in `only`, which would hide calls and so hide their faults. Gives a warning
 * for each glob that matches none of the tools in the whole input.
 *
 * @throws An error with the code `only_keeps_nothing` if no glob matches any.
 */
export function checkGlobs(only: readonly string[], toolNames: Iterable<string>): Warning[] {
  const names = [...toolNames].sort(naturalOrder);
  const unmatched = only.filter((glob) => !names.some(nameMatcher([glob])));
  if (unmatched.length < only.length) {
    return unmatched.map((glob) => ({
      code: "glob_matches_nothing",
      message: `The glob ${describeValue(glob)} matches no tool in the input. Check its spelling.`,
    }));
  }
  const known =
    names.length > 0 ? `Its tools are ${firstFew(names, 20)}.` : "It has no tool calls.";
  throw new InputError(
    "only_keeps_nothing",
    `only: ${describeValue(only.join())} matches no tool in the input. ${known}`,
  );
}
