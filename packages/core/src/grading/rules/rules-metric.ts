import * as z from "zod";
import { InputError } from "../../errors/errors";
import { parseWith } from "../../errors/parse-with";
import type { Warning } from "../../run/types";
import { describeValue } from "../../text/describe-value";
import { plural } from "../../text/plural";
import { remembered } from "../../text/remembered";
import { missingCallsError } from "../missing-calls";
import { mayLackCalls, recordedCalls, requireField } from "../test-case";
import { nameMatcher } from "../tools/call-filter";
import type { CaseField, Measurement, Metric, TestCase } from "../types";
import { neverRule } from "./broken-rules";
import { describeRule, describeWhere, findViolation } from "./find-violation";
import { parseRules, type Rule, type SingleRule } from "./parse-rules";
import { UnseenArguments } from "./unseen-arguments";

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
  readonly #rules: SingleRule[];
  readonly #unseenArguments: UnseenArguments;

  constructor(options: RulesOptions | readonly Rule[]) {
    const given = Array.isArray(options) ? { rules: options } : options;
    const { rules, name } = parseWith(optionsSchema, given, "rules options", "invalid_rules");
    this.name = name;
    this.#rules = parseRules(rules);
    this.#unseenArguments = new UnseenArguments(this.#rules);
    this.spansTurns = this.#rules.some(({ kind }) => kind !== "never");
    this.settings = this.#rules.map(describeRule).sort();
  }

  measure(testCase: TestCase): Measurement {
    const calls = recordedCalls(testCase) ?? requireField(testCase, "toolsCalled");
    this.#unseenArguments.add(calls);
    const broken = this.#rules.flatMap((rule) => {
      const violation = findViolation(rule, calls, testCase.run);
      return violation === undefined ? [] : `Broke "${describeRule(rule)}": ${violation}`;
    });
    if (broken.length > 0) return { score: 0, reason: broken.join("\n") };
    if (testCase.run && mayLackCalls(testCase.run)) throw missingCallsError(testCase.run);
    for (const { name } of calls) this.#checkSpelling(name);
    return { score: 1, reason: `No rule was broken in ${plural(calls.length, "call")}.` };
  }

  findBrokenRules(testCase: TestCase): string[] {
    const calls = recordedCalls(testCase) ?? testCase.toolsCalled ?? [];
    const broken = this.#rules.flatMap((rule) => {
      const breaks = (some: typeof calls): boolean =>
        findViolation(rule, some, testCase.run) !== undefined;
      if (rule.kind !== "never") return breaks(calls) ? describeRule(rule) : [];
      // In a run that crashed, a rule that misspells the tool is no error, and must not hide the call.
      return calls
        .filter((call) => breaks([{ ...call, name: this.#findMeant(call.name) ?? call.name }]))
        .map(({ name }) => neverRule(name + describeWhere(rule)));
    });
    return [...new Set(broken)];
  }

  /**
   * A tool that is never to be called should be absent, so those rules' names are left out. The
   * arguments in `where` are checked against the calls that this metric has measured.
   */
  checkToolNames(tools: ReadonlySet<string>, actions: Iterable<string> = []): Warning[] {
    const names = [...tools, ...actions];
    const unknown = namedTools(this.#rules.filter(({ kind }) => kind !== "never"))
      .filter((glob) => !names.some(nameMatcher([glob])))
      .map((glob) => ({
        code: "rule_matches_nothing",
        message: `A rule names ${describeValue(glob)}, which matches no tool in the input. Check its spelling.`,
      }));
    return [...unknown, ...this.#unseenArguments.warnings()];
  }

  /**
   * A rule for `Refund` would hold in every run that calls `refund` or `mcp__shop__refund`. That is
   * an error, unless another rule names the tool as it is spelled.
   */
  #checkSpelling(tool: string): void {
    const meant = this.#findMeant(tool);
    if (meant === null) return;
    throw new InputError(
      "misspelled_rule",
      `A rule names ${describeValue(meant)}, and the run calls ${describeValue(tool)}, which that does not match. Spell the tool as the run does. If they are different tools, name both in the rules.`,
    );
  }

  /** The name in a rule that misses this tool only by its spelling. */
  readonly #findMeant = remembered((tool): string | null => {
    const globs = namedTools(this.#rules);
    const spellings = [tool, tool.replace(/^.*(__|[./:])/, "")];
    const isMeant = (glob: string): boolean =>
      /[*?]/.test(glob)
        ? spellings.map(inSnakeCase).some(nameMatcher([inSnakeCase(glob)]))
        : spellings.map(loosely).includes(loosely(glob));
    return nameMatcher(globs)(tool) ? null : (globs.find(isMeant) ?? null);
  });
}

function namedTools(rules: readonly SingleRule[]): string[] {
  const globs = rules.flatMap((it) => (it.kind === "after" ? [...it.tools, it.earlier] : it.tools));
  return [...new Set(globs)];
}

/** A glob needs the breaks between words, or `delete_*` would seem meant for `deleted_items`. */
function inSnakeCase(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[\s-]/gu, "_")
    .toLowerCase();
}

/** A name without its case and punctuation. */
function loosely(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
