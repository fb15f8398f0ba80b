import { canonicalJson } from "../json/canonical-json";
import { jsonEqual } from "../json/json-equal";
import type { AgentEvent } from "../run/types";
import { mapKey } from "../text/digest";

/** Up to this many calls, comparing every pair is quicker than writing a key for each. */
const FEW_CALLS = 64;

/**
 * How many tool calls have the name and arguments of an earlier one, key order aside. A call whose
 * arguments weren't recorded can't be shown to repeat anything, and doesn't count.
 *
 * @example
 * // get({ id: 1 }), get({ id: 2 }), get({ id: 1 }), get({ id: 1 }) has 2 repeats.
 */
export function countRepeatedCalls(events: readonly AgentEvent[]): number {
  const calls = events.filter(({ kind, args }) => args !== undefined && kind === "tool");
  if (calls.length > FEW_CALLS) {
    const keys = calls.map(({ name, args }) => mapKey(canonicalJson([name, args])));
    return calls.length - new Set(keys).size;
  }
  let repeats = 0;
  for (let index = 1; index < calls.length; index++) {
    const { name, args } = calls[index] as AgentEvent;
    if (calls.findIndex((call) => call.name === name && jsonEqual(call.args, args)) < index)
      repeats++;
  }
  return repeats;
}
