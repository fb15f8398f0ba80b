import * as z from "zod";
import { InputError } from "../../errors/errors";
import { parseWith } from "../../errors/parse-with";
import { isObject } from "../../json/json";
import { describeValue } from "../../text/describe-value";
import { requireField } from "../test-case";
import { describeDifferences } from "../tools/argument-differences";
import { patternList } from "../tools/call-filter";
import type { CaseField, Measurement, Metric, TestCase } from "../types";
import { readMember, type StateChange, startsPath } from "./state-change";
import { findStateDifferences } from "./state-differences";

export interface StateOptions {
  /** Dotted paths that may change freely, such as `orders.*.updated_at`. `**` stands for any depth. */
  ignore?: string | readonly string[];
}

const optionsSchema = z.strictObject({ ignore: patternList.default([]) });

/**
 * Is the final state the first one with `expectedState` applied as a JSON merge patch (RFC 7386),
 * and with nothing else changed? `{}` means that nothing may change, and `null` removes a value.
 *
 * @example
 * new StateMetric({ ignore: ["orders.*.updated_at"] });
 */
export class StateMetric implements Metric {
  readonly name = "state";
  readonly threshold: number = 1;
  readonly needs: readonly CaseField[] = ["expectedState", "stateChange"];
  readonly settings: unknown;
  readonly #ignored: string[][];

  constructor(options: StateOptions = {}) {
    const { ignore } = parseWith(optionsSchema, options, "state options");
    this.settings = { ignore: ignore.toSorted() };
    this.#ignored = ignore.map((path) => path.split("."));
  }

  measure(testCase: TestCase): Measurement {
    const expected = requireField(testCase, "expectedState");
    const { before, after, unchanged } = requireField(testCase, "stateChange");
    const unknown = findUnknownPath(expected, { before, after, unchanged });
    if (unknown !== undefined) {
      const message = `The run does not store what ${unknown} was, since it neither changed nor was expected then. Run the task again.`;
      throw new InputError("missing_field", message);
    }
    const [first, last] = [overlay(unchanged, before), overlay(unchanged, after)];
    const dotted = findDottedKeys(expected, overlay(first, last));
    const path = dotted.find(({ isPath }) => isPath);
    if (path) throw new InputError("invalid_expected", describeDottedKey(path.key));
    const wanted = applyPatch(first, expected);
    const differences = findStateDifferences({ wanted, last, patch: expected }, this.#ignored);
    if (differences.length > 0) {
      const hint = dotted[0] ? ` ${describeDottedKey(dotted[0].key)}` : "";
      const reason = `In the final state, ${describeDifferences(differences, describeMissing)}.${hint}`;
      return { score: 0, reason };
    }
    const isIdle = Object.keys({ ...before, ...after }).length === 0;
    return {
      score: 1,
      reason: isIdle ? "Nothing changed, as expected." : "The state changed as expected.",
    };
  }
}

/** The expected keys with a dot that the state never had. Some are plainly meant as paths. */
function findDottedKeys(expected: unknown, state: unknown): { key: string; isPath: boolean }[] {
  return Object.entries(isObject(expected) ? expected : {}).flatMap(([key, wanted]) => {
    const member = readMember(state, key);
    if (member != null) return findDottedKeys(wanted, member);
    return key.includes(".") ? { key, isPath: startsPath(state, key) } : [];
  });
}

function describeDottedKey(key: string): string {
  const nested = key.split(".").reduceRight((inner, part) => `{ ${part}: ${inner} }`, "…");
  return `The state has no key ${describeValue(key)}, which expected_state names. If that is a path, write it as ${nested}.`;
}

function describeMissing(expected: unknown): string {
  return `missing instead of ${describeValue(expected)}`;
}

function applyPatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch ?? undefined;
  const patched = Object.entries(patch).map(([key, value]) => [
    key,
    applyPatch(readMember(target, key), value),
  ]);
  return { ...(isObject(target) ? target : {}), ...Object.fromEntries(patched) };
}

function overlay(below: unknown, above: unknown): unknown {
  if (!isObject(below) || !isObject(above)) return above === undefined ? below : above;
  const keys = Object.keys({ ...below, ...above });
  return Object.fromEntries(
    keys.map((key) => [key, overlay(readMember(below, key), readMember(above, key))]),
  );
}

/** A path that is expected now and that a stored run says nothing about, as after the task was edited. */
function findUnknownPath(
  expected: unknown,
  change: Record<keyof StateChange, unknown>,
): string | undefined {
  for (const [key, wanted] of Object.entries(isObject(expected) ? expected : {})) {
    const [before, after, unchanged] = [change.before, change.after, change.unchanged].map((part) =>
      readMember(part, key),
    );
    if ([before, after, unchanged].every((part) => part === undefined)) return key;
    const isPartial =
      (before ?? after) === undefined ? isObject(unchanged) : isObject(before) && isObject(after);
    const inner = isPartial ? findUnknownPath(wanted, { before, after, unchanged }) : undefined;
    if (inner !== undefined) return `${key}.${inner}`;
  }
  return undefined;
}
