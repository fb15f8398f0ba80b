import { remembered } from "../text/remembered";

export type JsonObject = Record<string, unknown>;

/** How deep data may nest. Code that walks a run can therefore recurse. */
export const MAX_DEPTH = 256;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A member of an object or an item of a list, and never one that it inherits. */
export function readOwn(container: unknown, key: string): unknown {
  const isOwn = typeof container === "object" && container && Object.hasOwn(container, key);
  return isOwn ? (container as JsonObject)[key] : undefined;
}

/** The value at a dotted path such as `info.task.id` or `calls.0.name`. A key may itself hold dots. */
export function valueAt(value: unknown, path: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  const members = value as JsonObject;
  if (Object.hasOwn(members, path)) return members[path];
  for (const [key, rest] of splitAtDots(path)) {
    const found = Object.hasOwn(members, key) ? valueAt(members[key], rest) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Each way to read a path as a key and the rest. V8 is slow to look up a key that was just cut out. */
const splitAtDots = remembered((path) =>
  Array.from(
    path.matchAll(/\./g),
    ({ index }) => [path.slice(0, index), path.slice(index + 1)] as const,
  ),
);

/** Whether a value nests more than `levels` deep. A circular one does. */
export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => nestsDeeperThan(item, levels - 1));
  for (const key in value) {
    if (nestsDeeperThan((value as JsonObject)[key], levels - 1)) return true;
  }
  return false;
}
