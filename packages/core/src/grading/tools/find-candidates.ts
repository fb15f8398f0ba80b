import { groupBy } from "../../collections/group-by";
import { invalidOption } from "../../errors/errors";
import { canonicalJson } from "../../json/canonical-json";
import { isObject } from "../../json/json";
import { describeValue } from "../../text/describe-value";
import { mapKey } from "../../text/digest";
import type { ComparableCall } from "./comparable-call";
import type { CallFits } from "./matching";

/** Whether the arguments of a call of the tool `name` are acceptable. */
// biome-ignore lint/suspicious/noExplicitAny: each tool has its own shape, which only the caller knows.
export type ArgsMatcher = (actual: any, expected: any, name: string) => boolean;

export const ARGS_MODES = ["exact", "partial", "ignore"] as const;

export type ArgsMode = (typeof ARGS_MODES)[number] | ArgsMatcher;

/** For each expected call, the indices of the made calls that fit it. */
export function findCandidates(
  expected: readonly ComparableCall[],
  called: readonly ComparableCall[],
  mode: ArgsMode,
): CallFits {
  const calledArgs = called.map(({ args }) => args ?? {});
  const byName = groupBy(called.keys(), (index) => called[index]?.name);
  // Equal arguments are looked up. Otherwise this fills up, so equal expectations share one search.
  const isLookedUp = mode === "exact" && expected.some(({ args }) => args !== undefined);
  const keys = isLookedUp ? called.map(contentKey) : [];
  const byContent: Map<unknown, number[]> = groupBy(keys.keys(), (index) => keys[index]);

  return expected.map((call) => {
    const { name, args } = call;
    const namesakes = byName.get(name) ?? [];
    if (args === undefined || mode === "ignore") return namesakes;
    const key = contentKey(call);
    if (mode !== "exact" && !byContent.has(key)) {
      const fits = mode === "partial" ? containing(args) : accepting(mode, call);
      byContent.set(
        key,
        namesakes.filter((index) => fits(calledArgs[index])),
      );
    }
    return byContent.get(key) ?? [];
  });
}

function contentKey({ name, args }: ComparableCall): string {
  return mapKey(canonicalJson([name, args ?? {}]));
}

type Test = (actual: unknown) => boolean;

/**
 * Whether a value has all that `expected` has. Objects may have further keys at any depth; lists
 * must have the same length. The test is built once, because it runs on every call of the tool.
 */
function containing(expected: unknown): Test {
  if (Array.isArray(expected)) {
    const items = expected.map(containing);
    return (actual) =>
      Array.isArray(actual) &&
      actual.length === items.length &&
      items.every((fits, index) => fits(actual[index]));
  }
  if (!isObject(expected)) return (actual) => actual === expected;
  const members = Object.keys(expected).map((key) => ({ key, fits: containing(expected[key]) }));
  return (actual) =>
    isObject(actual) &&
    members.every(({ key, fits }) => fits(actual[key])) &&
    members.every(({ key }) => Object.hasOwn(actual, key));
}

function accepting(matcher: ArgsMatcher, { name, args }: ComparableCall): Test {
  return (actual) => {
    // Text where an object belongs was cut off, and a function written for objects would trip on it.
    if (typeof actual === "string" && typeof args === "object") return false;
    const verdict: unknown = matcher(actual, args, name);
    if (typeof verdict === "boolean") return verdict;
    // A promise is truthy, so an async function would accept everything.
    const found = verdict instanceof Promise ? "a promise" : describeValue(verdict);
    throw invalidOption(`The args function must return true or false, not ${found}`);
  };
}
