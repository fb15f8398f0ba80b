import { isObject, type JsonObject, readOwn } from "../../json/json";
import { jsonEqual } from "../../json/json-equal";

/**
 * What a run changed in its environment. Each member has the shape of the whole state, with only the
 * parts that matter. A list counts as one value.
 *
 * @example
 * ({ before: { orders: { 7: { status: "open" } } }, after: { orders: { 7: { status: "cancelled" } } } });
 */
export interface StateChange {
  before: JsonObject;
  after: JsonObject;
  /** The values that the task names and the run left alone. One that was never there is `null`. */
  unchanged?: JsonObject;
}

export function findStateChange(
  first: JsonObject,
  last: JsonObject,
  expected: unknown,
): StateChange {
  const change = findDifferences(first, last);
  const unchanged = isObject(expected) ? findUnchanged(first, last, expected) : {};
  return Object.keys(unchanged).length > 0 ? { ...change, unchanged } : change;
}

/** A member of a JSON object, and never one that it inherits. */
export function readMember(container: unknown, key: string): unknown {
  return isObject(container) ? readOwn(container, key) : undefined;
}

/** Whether the first two parts of a dotted key lead to a value, so that it was meant as a path. */
export function startsPath(state: unknown, key: string): boolean {
  const [outer = "", inner] = key.split(".");
  return inner !== undefined && readMember(readMember(state, outer), inner) != null;
}

function findDifferences(first: JsonObject, last: JsonObject): StateChange {
  const [before, after] = [new Map<string, unknown>(), new Map<string, unknown>()];
  for (const key of Object.keys({ ...first, ...last })) {
    const [was, is] = [readMember(first, key), readMember(last, key)];
    if (jsonEqual(was ?? null, is ?? null)) continue;
    const sides =
      isObject(was) && isObject(is) ? findDifferences(was, is) : { before: was, after: is };
    if (sides.before !== undefined) before.set(key, sides.before);
    if (sides.after !== undefined) after.set(key, sides.after);
  }
  return { before: Object.fromEntries(before), after: Object.fromEntries(after) };
}

function findUnchanged(first: JsonObject, last: JsonObject, expected: JsonObject): JsonObject {
  // Where a key was meant as a path, its start is stored too, so that the metric can say so.
  const named = new Map(Object.entries(expected));
  for (const key of Object.keys(expected).filter((one) => startsPath(first, one))) {
    const [outer = "", inner = ""] = key.split(".");
    const others = named.get(outer) ?? {};
    if (isObject(others)) named.set(outer, { [inner]: {}, ...others });
  }
  const entries = [...named].flatMap(([key, wanted]) => {
    const [was, is] = [readMember(first, key), readMember(last, key)];
    if (!(isObject(wanted) && isObject(was) && isObject(is)))
      return jsonEqual(was ?? null, is ?? null) ? [[key, was ?? null]] : [];
    const inner = findUnchanged(was, is, wanted);
    return Object.keys(inner).length > 0 || jsonEqual(was, is) ? [[key, inner]] : [];
  });
  return Object.fromEntries(entries);
}
