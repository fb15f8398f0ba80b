import { getOrAdd } from "../collections/group-by";
import { canonicalJson } from "../json/canonical-json";
import { mapKey } from "../text/digest";
import type { Call } from "./call";

/** A call with its parts as numbers, so that comparing two takes no look at their text. */
export interface KeyedCall extends Call {
  /** The same for calls of one tool. */
  toolKey: number;
  /** The same for calls of one tool with equal arguments. */
  callKey: number;
  /** The same for calls of one tool that came to the same result or error. Absent if unrecorded. */
  resultKey?: number;
}

export function keyCalls(trials: readonly (readonly Call[])[]): KeyedCall[][] {
  const keys = new Map<string, number>();
  const toKey = (...parts: unknown[]): number =>
    getOrAdd(keys, mapKey(canonicalJson(parts)), () => keys.size);
  return trials.map((calls) =>
    calls.map(({ name, args, result, error }) => {
      const ended = result !== undefined || error !== undefined;
      // Written out, since the search for loops reads a spread copy many times more slowly.
      return {
        name,
        args,
        result,
        error,
        toolKey: toKey(name),
        callKey: toKey(name, args),
        resultKey: ended ? toKey(name, error, error === undefined ? result : null) : undefined,
      };
    }),
  );
}
