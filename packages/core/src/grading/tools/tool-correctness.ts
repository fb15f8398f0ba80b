import * as z from "zod";
import { parseWith } from "../../errors/parse-with";
import { decodeJsonText } from "../../json/parse-json";
import type { Warning } from "../../run/types";
import { groupDigits, plural } from "../../text/plural";
import { functionSchema, shareSchema } from "../metric-options";
import { requireField } from "../test-case";
import type { CaseField, Measurement, Metric, TestCase, ToolCall } from "../types";
import {
  type CallFilterOptions,
  callFilter,
  callFilterShape,
  changesSomething,
  checkGlobs,
  patternList,
} from "./call-filter";
import { comparableCall } from "./comparable-call";
import { describeFaults } from "./describe-faults";
import { ARGS_MODES, type ArgsMatcher, type ArgsMode, findCandidates } from "./find-candidates";
import { MATCH_MODES, MATCH_RULES, type MatchMode } from "./match-modes";
import { type Matching, maximumPairing, orderedPairing } from "./matching";

export interface ToolCorrectnessOptions extends CallFilterOptions {
  /** Which differences between the two lists of calls count. `any-order` by default. */
  match?: MatchMode;
  /** `exact` (the default), `partial` for the expected keys only, `ignore`, or your own test. */
  args?: ArgsMode;
  /** Paths in the arguments to leave out on both sides, such as `request_id` or `items.*.id`. */
  ignoreArgs?: string | readonly string[];
  /** The lowest score that passes. 1 by default. */
  threshold?: number;
}

const optionsSchema = z.strictObject({
  match: z.enum(MATCH_MODES).default("any-order"),
  args: z
    .union([z.enum(ARGS_MODES), functionSchema<ArgsMatcher>()], {
      error: `expected ${ARGS_MODES.join(", ")} or a function`,
    })
    .default("exact"),
  ignoreArgs: patternList.default([]),
  threshold: shareSchema.default(1),
  ...callFilterShape,
});

/**
 * Did the agent make the expected calls? It needs no model. Each call pairs with at most one on
 * the other side, and with m pairs among e expected and c made calls, the score is:
 *
 * | `match`     | Passes when                                  | Score                   |
 * |-------------|----------------------------------------------|-------------------------|
 * | `any-order` | the same calls were made                     | 2m / (e + c)            |
 * | `exact`     | the same calls were made, in the same order  | m in order / max(e, c)  |
 * | `in-order`  | the expected calls were made, in their order | m in order / e          |
 * | `superset`  | every expected call was made                 | m / e                   |
 * | `subset`    | nothing unexpected was called                | m / c                   |
 *
 * A zero denominator scores 1. Expecting one `pay` and making three scores 2·1 / (1 + 3) = 0.5.
 */
export class ToolCorrectnessMetric implements Metric {
  readonly name = "tool-correctness";
  readonly threshold: number;
  /** The globs of the tools that are graded, or `undefined` for all. */
  readonly only: readonly string[] | undefined;
  readonly needs: readonly CaseField[] = ["expectedTools", "toolsCalled"];
  readonly settings: unknown;
  readonly #options: z.output<typeof optionsSchema>;

  constructor(options: ToolCorrectnessOptions = {}) {
    this.#options = parseWith(optionsSchema, options, `${this.name} options`);
    this.threshold = this.#options.threshold;
    this.only = this.#options.only;
    this.settings = { ...this.#options, args: String(this.#options.args) };
  }

  checkToolNames(names: ReadonlySet<string>): Warning[] {
    return this.only ? checkGlobs(this.only, names) : [];
  }

  measure(testCase: TestCase): Measurement {
    const { match, args, ignoreArgs } = this.#options;
    const isChosen = callFilter(this.#options);
    // A task that was made from a run expects only what that changed, and leaves look-ups free.
    const onlyChanges = /^(true|yes|1)$/i.test(String(testCase.metadata?.only_changes));
    const expectedCalls = requireField(testCase, "expectedTools").filter(isChosen);
    // The guess from a tool's name never overrules a task that expects the tool.
    const named = new Set(expectedCalls.map(({ name }) => name));
    const counts = (call: ToolCall): boolean =>
      !onlyChanges || changesSomething(call) || (named.has(call.name) && call.error === undefined);
    const prepare = comparableCall([...ignoreArgs, ...readIgnoredArgs(testCase)]);
    const expected = expectedCalls.map(prepare);
    const called = requireField(testCase, "toolsCalled")
      .filter((call) => isChosen(call) && counts(call))
      .map(prepare);
    if (expected.length + called.length === 0)
      return { score: 1, reason: this.#nothingToCompare(onlyChanges) };

    const rule = MATCH_RULES[match];
    const candidates = findCandidates(expected, called, args);
    const inOrder: Matching = rule.ordered ? orderedPairing(candidates) : new Map();
    const paired = maximumPairing(candidates, inOrder);
    const credited = rule.ordered ? inOrder : paired;
    const denominator = rule.denominator(expected.length, called.length);
    if (credited.size === denominator) {
      const made = `${plural(called.length, "call")} made and ${groupDigits(expected.length)} expected`;
      return { score: 1, reason: `${made}, of which ${groupDigits(credited.size)} matched.` };
    }

    const taken = new Set(paired.values());
    const unpaired = {
      missing: expected.filter((_, index) => !paired.has(index)),
      extra: called.filter((_, index) => !taken.has(index)),
      outOfOrder: expected.filter((_, index) => paired.has(index) && !credited.has(index)),
    };
    return {
      score: credited.size / denominator,
      reason: describeFaults(unpaired, rule, args).join("\n"),
    };
  }

  #nothingToCompare(onlyChanges: boolean): string {
    const counted = this.#options.ignoreFailed ? "succeeded" : "was made";
    const made = onlyChanges ? "changed anything, to judge by the tools' names" : counted;
    const scope = this.only ? ` of a tool that matches only (${this.only.join(", ")})` : "";
    return `Nothing to compare: no call${scope} was expected, and none ${made}.`;
  }
}

/** The paths that one task leaves out, in its column `ignore_args`. */
function readIgnoredArgs({ metadata }: TestCase): string[] {
  const paths = decodeJsonText(metadata?.ignore_args);
  return paths == null ? [] : parseWith(patternList, paths, "ignore_args");
}
