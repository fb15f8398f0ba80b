import * as z from "zod";
import { InputError, toMessage } from "../../errors/errors";
import { parseWith } from "../../errors/parse-with";
import { isObject, type JsonObject } from "../../json/json";
import { describeValue } from "../../text/describe-value";
import { numberOrText } from "../metric-options";
import { patternList } from "../tools/call-filter";
import { findWhereProblem } from "./where";

/** Globs or argument paths: a list, or comma-separated text. */
type Names = string | readonly string[];

/** Something that must hold in every run. A failed call counts as made, except for `after`. */
export type Rule =
  /** None of these tools is called. */
  (
    | { never: Names }
    /** Each of these tools is called. */
    | { require: Names }
    | {
        call: Names;
        /** Each such call is asked for after a call of each of these has ended without failing. */
        after?: Names;
        /** Arguments that must have the same value in the call and in the earlier one. */
        same?: Names;
        /** A regular expression that the user's latest turn must match, in any case. Also spelled `after_user`. */
        afterUser?: string | RegExp;
        after_user?: string | RegExp;
        /** The most calls of these tools, all together. Also spelled `at_most`. */
        atMost?: number;
        at_most?: number;
      }
  ) & {
    /** The rule is only about the calls that have these arguments, as in `{ method: "POST" }`. */
    where?: Readonly<Record<string, unknown>>;
  };

/** A rule with one condition. */
export type SingleRule = { tools: string[]; where?: JsonObject | undefined } & (
  | { kind: "never" | "require" }
  | { kind: "after"; earlier: string; same: string[] }
  | { kind: "after_user"; pattern: RegExp }
  | { kind: "at_most"; limit: number }
);

const names = patternList.refine((list) => list.length > 0, "expected a name");

/** Marks of a regular expression, a call or a mistyped list. As a glob, it would silently match nothing. */
const NOT_A_GLOB = /[()[\]{}|^$;"'“”‘’]|\*\s/;

const globs = names.refine((list) => !list.some((glob) => NOT_A_GLOB.test(glob)), {
  error: "expected comma-separated tool names, whose only wildcards are * and ?",
});

const limit = numberOrText(z.int().min(0));

const NO_BACKSPACE = String.raw`expected a pattern without a backspace, which is what \b means in double quotes. Write \\b there, or in YAML use single quotes`;

const pattern = z.union([z.instanceof(RegExp), z.string().min(1)]).transform((given, context) => {
  const refuse = (message: string): never => {
    context.issues.push({ code: "custom", input: given, message });
    return z.NEVER;
  };
  // Without the flag g, a pattern keeps no position between two tests.
  if (given instanceof RegExp) return new RegExp(given, given.flags.replace(/[gy]/g, ""));
  if (given.includes("\b")) return refuse(NO_BACKSPACE);
  try {
    return new RegExp(given.replace(/^\(\?i\)|^\/(.+)\/i?$/s, "$1"), "i");
  } catch (error) {
    return refuse(`expected a regular expression (${toMessage(error)})`);
  }
});

const ruleSchema = z.strictObject({
  never: globs.optional(),
  require: globs.optional(),
  call: globs.optional(),
  after: globs.optional(),
  same: names.optional(),
  where: z
    .record(z.string(), z.unknown(), "expected arguments with their values, as in { method: POST }")
    .optional(),
  after_user: pattern.optional(),
  afterUser: pattern.optional(),
  at_most: limit.optional(),
  atMost: limit.optional(),
});

const FORMS =
  "A rule is never, or require, or call with after (and same), after_user or at_most. Any may have where.";

export function parseRules(rules: unknown): SingleRule[] {
  if (!Array.isArray(rules) || rules.length === 0) {
    throw new InputError(
      "invalid_rules",
      `rules: expected a list of rules, found ${describeValue(rules)}. ${FORMS}`,
    );
  }
  return rules.flatMap((rule, index) => parseRule(rule, `rule ${index + 1}`));
}

function parseRule(given: unknown, place: string): SingleRule[] {
  const refuse = (problem: string): InputError =>
    new InputError("invalid_rules", `${place}: ${problem}. ${FORMS}`);
  if (!isObject(given)) throw refuse(`expected a rule, found ${describeValue(given)}`);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(ruleSchema.shape, key));
  if (unknown !== undefined) throw refuse(`unknown key ${describeValue(unknown)}`);

  const rule = parseWith(ruleSchema, given, place, "invalid_rules");
  const { where } = rule;
  const problem = where && findWhereProblem(where);
  if (problem) throw new InputError("invalid_rules", `${place}: ${problem}.`);
  const keys = Object.keys(given).filter((key) => given[key] !== undefined && key !== "where");
  if (keys.length === 1 && rule.never) return [{ kind: "never", tools: rule.never, where }];
  if (keys.length === 1 && rule.require)
    return rule.require.map((tool) => ({ kind: "require", tools: [tool], where }));
  const isDoubled =
    (rule.atMost !== undefined && rule.at_most !== undefined) ||
    (rule.afterUser && rule.after_user);
  if (rule.never || rule.require || isDoubled)
    throw refuse(`${keys.join(" and ")} can't be in one rule`);

  const { call: tools, after = [], same = [] } = rule;
  const { atMost = rule.at_most, afterUser = rule.after_user } = rule;
  if (tools === undefined) throw refuse("call is missing");
  if (same.length > 0 && after.length === 0) throw refuse("same needs after");
  if (after.length === 0 && atMost === undefined && afterUser === undefined)
    throw refuse("call needs after, after_user or at_most");
  return [
    ...after.map((earlier): SingleRule => ({ kind: "after", tools, where, earlier, same })),
    ...(afterUser ? [{ kind: "after_user", tools, where, pattern: afterUser } as const] : []),
    ...(atMost === undefined ? [] : [{ kind: "at_most", tools, where, limit: atMost } as const]),
  ];
}
