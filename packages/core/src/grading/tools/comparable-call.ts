import { isObject } from "../../json/json";
import { parseJson } from "../../json/parse-json";
import type { ToolCall } from "../types";

/** A call with its arguments as plain JSON, without the ignored paths. Absent arguments stay absent. */
export type ComparableCall = Pick<ToolCall, "name" | "args">;

/** Gives the function that prepares calls for comparison. In a path, `*` is any one key or index. */
export function comparableCall(ignoreArgs: readonly string[]): (call: ToolCall) => ComparableCall {
  const ignored = ignoreArgs.map((path) => path.replace(/\[(\d+|\*)\]/g, ".$1").split("."));
  return ({ name, args, parameters }) => {
    const given = args ?? parameters;
    // Models write an empty text for a call without arguments.
    return { name, args: given == null ? undefined : plain(given === "" ? {} : given, ignored) };
  };
}

function plain(value: unknown, ignored: readonly string[][]): unknown {
  if (value instanceof Map) return plain(Object.fromEntries(value), ignored);
  if (value instanceof Set) return plain([...value], ignored);
  if (isObject(value) && typeof value.toJSON === "function") return plain(value.toJSON(), ignored);
  if (typeof value !== "object" || value === null) return plainScalar(value);

  const members = Object.entries(value).flatMap(([key, member]) => {
    const below = ignored.flatMap((path) => pathBelow(key, path));
    return below.some((path) => path.length === 0) ? [] : [[key, plain(member, below)] as const];
  });
  return Array.isArray(value)
    ? members.map(([, member]) => member ?? null)
    : Object.fromEntries(members.filter(([, member]) => member !== undefined));
}

/** What is left of a path under a key, if it leads there. A key may itself hold dots. */
function pathBelow(key: string, path: readonly string[]): string[][] {
  const length = path[0] === "*" ? 1 : key.split(".").length;
  return path[0] === "*" || path.slice(0, length).join(".") === key ? [path.slice(length)] : [];
}

/** As it would be in a file, where NaN is `null` and a whole number beyond 2^53 is its digits. */
function plainScalar(value: unknown): unknown {
  if (typeof value === "bigint") return parseJson(String(value));
  return typeof value === "number" && !Number.isFinite(value) ? null : value;
}
