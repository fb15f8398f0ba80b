import { isObject, readOwn } from "../../json/json";
import { globPattern } from "../../text/glob-pattern";
import { remembered } from "../../text/remembered";
import type { ArgumentDifference } from "../tools/argument-differences";

/**
 * Where the final state differs from the wanted one. An ignored path excuses only what the task says
 * nothing about, and never the row that holds it.
 *
 * @param patch What the task names, which is part of `wanted`.
 * @param ignored Dotted paths, split at their dots.
 */
export function findStateDifferences(
  states: { wanted: unknown; last: unknown; patch: unknown },
  ignored: readonly string[][],
): ArgumentDifference[] {
  const compare = (
    expected: unknown,
    actual: unknown,
    patch: unknown,
    keys: string[],
  ): ArgumentDifference[] => {
    if (patch === undefined && ignored.some((path) => leadsTo(path, keys))) return [];
    if (expected === actual) return [];
    const whole = [{ path: keys.join("."), expected, actual }];
    const areLists = Array.isArray(expected) && Array.isArray(actual);
    const areRows = [expected, actual].every((side) => side === undefined || isObject(side));
    if (!areLists && !areRows) return whole;

    // A list that the task gives is expected whole, with no further items.
    const unnamed = Array.isArray(patch) ? null : undefined;
    const below = Object.keys({ ...(expected as object), ...(actual as object) }).flatMap((key) => {
      const [wanted, found, named] = [expected, actual, patch].map((side) => readOwn(side, key));
      // In an object, `null` and absent are the same.
      const sides = areLists ? [wanted, found] : [wanted ?? undefined, found ?? undefined];
      return compare(sides[0], sides[1], named === undefined ? unnamed : named, [...keys, key]);
    });
    const isAddedOrRemoved = expected === undefined || actual === undefined;
    return below.length === 0 && isAddedOrRemoved ? whole : below;
  };
  return compare(states.wanted, states.last, states.patch, []);
}

const keyPattern = remembered(globPattern);

/** Whether a path names these keys or something that holds them. */
function leadsTo(path: readonly string[], keys: readonly string[]): boolean {
  const [key, ...deeper] = keys;
  if (path.length === 0) return true;
  if (path[0] === "**")
    return leadsTo(path.slice(1), keys) || (key !== undefined && leadsTo(path, deeper));
  if (key === undefined) return false;
  // A key with dots, such as an address, takes up several parts of a path that spells it out.
  return key.split(".").some((_, at) => {
    const parts = path.slice(0, at + 1);
    if (at > 0 && parts.some((part) => /^\*+$/.test(part))) return false;
    return keyPattern(parts.join(".")).test(key) && leadsTo(path.slice(at + 1), deeper);
  });
}
