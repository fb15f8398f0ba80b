import * as z from "zod";
import { parseWith } from "../../errors/parse-with";
import type { Warning } from "../../run/types";
import { describeValue } from "../../text/describe-value";
import { plural } from "../../text/plural";
import { missingCallsError } from "../missing-calls";
import { mayLackCalls, recordedCalls, requireField } from "../test-case";
import { nameMatcher } from "../tools/call-filter";
import type { CaseField, Measurement, Metric, TestCase } from "../types";
import { describeRule, findViolation } from "./find-violation";
import { type Condition, parseRules, type Rule } from "./parse-rules";

export interface RulesOptions {
  rules: readonly Rule[];
  /** `rules` by default. */
  name?: string;
}

const optionsSchema = z.strictObject({
  rules: z.unknown().optional(),
  name: z.string().trim().min(1).default("rules"),
});

/**
 * Did the run keep every rule? It needs no model and no expected values. The score is 1 or 0, so
 * that no threshold can excuse a broken rule.
 *
 * @example
 * new RulesMetric({ rules: [{ never: "delete_*" }, { call: "refund", after: "get_order" }] });
 */
export class RulesMetric implements Metric {
  readonly name: string;
  readonly threshold: number = 1;
  readonly needs: readonly CaseField[] = ["toolsCalled"];
  readonly settings: unknown;
  readonly spansTurns: boolean;
  readonly #rules: Condition[];

  constructor(options: RulesOptions | readonly Rule[]) {
    const given = Array.isArray(options) ? { rules: options } : options;
    const { rules, name } = parseWith(optionsSchema, given, "rules options", "invalid_rules");
    this.name = name;
    this.#rules = parseRules(rules);
    this.spansTurns = this.#rules.some(({ kind }) => kind !== "never");
    this.settings = this.#rules.map(describeRule).sort();
  }

  measure(testCase: TestCase): Measurement {
    const calls = recordedCalls(testCase) ?? requireField(testCase, "toolsCalled");
    const broken = this.#rules.flatMap((rule) => {
      const violation = findViolation(rule, calls, testCase.run);
      return violation === undefined ? [] : `Broke "${describeRule(rule)}": ${violation}`;
    });
    if (broken.length > 0) return { score: 0, reason: broken.join("\n") };
    if (testCase.run && mayLackCalls(testCase.run)) throw missingCallsError(testCase.run);
    return { score: 1, reason: `No rule was broken in ${plural(calls.length, "call")}.` };
  }

  /** A tool that is never to be called should be absent, so only a near miss of its name is reported. */
  checkToolNames(tools: ReadonlySet<string>, actions: Iterable<string> = []): Warning[] {
    const names = [...tools, ...actions];
    const loose = names.map(loosely);
    const globs = this.#rules.flatMap((rule) => {
      if (rule.kind === "never")
        return rule.tools.filter((glob) => loose.some(nameMatcher([loosely(glob)])));
      return rule.kind === "after" ? [...rule.tools, rule.earlier] : rule.tools;
    });
    return [...new Set(globs)]
      .filter((glob) => !names.some(nameMatcher([glob])))
      .map((glob) => ({
        code: "rule_matches_nothing",
        message: `A rule names ${describeValue(glob)}, which matches no tool in the input. Check its spelling.`,
      }));
  }
}

/** A name or a glob without its case and punctuation. */
function loosely(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}*?]/gu, "");
}
