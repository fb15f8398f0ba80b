import * as z from "zod";
import { InputError } from "../../errors/errors";
import { parseWith } from "../../errors/parse-with";
import { isObject } from "../../json/json";
import { describeValue } from "../../text/describe-value";
import { numberOrText } from "../metric-options";
import { patternList } from "../tools/call-filter";

/** Globs or argument paths: a list, or comma-separated text. */
type Names = string | readonly string[];

/** Something that must hold in every run. A failed call counts as made, except for `after`. */
export type Rule =
  /** None of these tools is called. */
  | { never: Names }
  /** Each of these tools is called. */
  | { require: Names }
  | {
      call: Names;
      /** Each such call is asked for after a call of each of these has ended without failing. */
      after?: Names;
      /** Arguments that must have the same value in the call and in the earlier one. */
      same?: Names;
      /** The most calls of these tools, all together. Also spelled `at_most`. */
      atMost?: number;
      at_most?: number;
    };

/** A rule with one condition. */
export type Condition =
  | { kind: "never"; tools: string[] }
  | { kind: "require"; tools: string[] }
  | { kind: "after"; tools: string[]; earlier: string; same: string[] }
  | { kind: "at_most"; tools: string[]; limit: number };

const names = patternList.refine((list) => list.length > 0, "expected a name");

/** Marks of a regular expression, a call or a mistyped list. As a glob, it would silently match nothing. */
const NOT_A_GLOB = /[()[\]{}|^$;"'“”‘’]|\*\s/;

const globs = names.refine((list) => !list.some((glob) => NOT_A_GLOB.test(glob)), {
  error: "expected comma-separated tool names, whose only wildcards are * and ?",
});

const limit = numberOrText(z.int().min(0));

const ruleSchema = z.strictObject({
  never: globs.optional(),
  require: globs.optional(),
  call: globs.optional(),
  after: globs.optional(),
  same: names.optional(),
  at_most: limit.optional(),
  atMost: limit.optional(),
});

const FORMS = "A rule is never, or require, or call with after (and same) or at_most.";

export function parseRules(rules: unknown): Condition[] {
  if (!Array.isArray(rules) || rules.length === 0) {
    throw new InputError(
      "invalid_rules",
      `rules: expected a list of rules, found ${describeValue(rules)}. ${FORMS}`,
    );
  }
  return rules.flatMap((rule, index) => parseRule(rule, `rule ${index + 1}`));
}

function parseRule(given: unknown, place: string): Condition[] {
  const refuse = (problem: string): InputError =>
    new InputError("invalid_rules", `${place}: ${problem}. ${FORMS}`);
  if (!isObject(given)) throw refuse(`expected a rule, found ${describeValue(given)}`);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(ruleSchema.shape, key));
  if (unknown !== undefined) throw refuse(`unknown key ${describeValue(unknown)}`);

  const rule = parseWith(ruleSchema, given, place, "invalid_rules");
  const keys = Object.keys(given).filter((key) => given[key] !== undefined);
  if (keys.length === 1 && rule.never) return [{ kind: "never", tools: rule.never }];
  if (keys.length === 1 && rule.require)
    return rule.require.map((tool) => ({ kind: "require", tools: [tool] }));
  if (rule.never || rule.require || (rule.atMost !== undefined && rule.at_most !== undefined))
    throw refuse(`${keys.join(" and ")} can't be in one rule`);

  const { call: tools, after = [], same = [], atMost = rule.at_most } = rule;
  if (tools === undefined) throw refuse("call is missing");
  if (same.length > 0 && after.length === 0) throw refuse("same needs after");
  if (after.length === 0 && atMost === undefined) throw refuse("call needs after or at_most");
  return [
    ...after.map((earlier): Condition => ({ kind: "after", tools, earlier, same })),
    ...(atMost === undefined ? [] : [{ kind: "at_most", tools, limit: atMost } as const]),
  ];
}
