import { canonicalJson } from "../json/canonical-json";
import { jsonEqual } from "../json/json-equal";
import type { AgentEvent } from "../run/types";
import { mapKey } from "../text/digest";

/** Up to here, comparing every pair of events is quicker than writing a key for each. */
const SHORT_RUN = 32;

/**
 * How many tool calls have the name and arguments of an earlier one, key order aside. A call whose
 * arguments weren't recorded can't be shown to repeat anything, and doesn't count.
 *
 * @example
 * // get({ id: 1 }), get({ id: 2 }), get({ id: 1 }), get({ id: 1 }) has 2 repeats.
 */
export function countRepeatedCalls(events: readonly AgentEvent[]): number {
  if (events.length > SHORT_RUN) {
    const calls = events.filter(hasArguments);
    return (
      calls.length -
      new Set(calls.map(({ name, args }) => mapKey(canonicalJson([name, args])))).size
    );
  }
  let repeats = 0;
  for (let index = 1; index < events.length; index++) {
    if (repeatsEarlier(events, index)) repeats++;
  }
  return repeats;
}

function repeatsEarlier(events: readonly AgentEvent[], index: number): boolean {
  const call = events[index] as AgentEvent;
  if (!hasArguments(call)) return false;
  for (let before = 0; before < index; before++) {
    const earlier = events[before] as AgentEvent;
    if (earlier.name === call.name && hasArguments(earlier) && jsonEqual(earlier.args, call.args))
      return true;
  }
  return false;
}

function hasArguments(event: AgentEvent): boolean {
  return event.args !== undefined && event.kind === "tool";
}
