import type { AgentRun } from "@eea/core";
import { isIterable } from "@eea/core/internal/collections";
import { isObject } from "@eea/core/internal/json";
import { invalidField, readItems } from "@eea/core/internal/record";
import { type RecorderOptions, RecordingSet } from "@eea/recorder";
import { type AdkEvent, readAdkEvent } from "./adk-event";
import { EventLog } from "./event-log";
import { field } from "./field";
import { addShortForm, isShortForm } from "./short-form";

export type AdkRunOptions = Omit<RecorderOptions, "taskId">;

/** An object with none of these is something else, and to skip it would give an empty run. */
const EVENT_KEYS = ["author", "invocationId", "content", "actions", "errorCode", "usageMetadata"];

/**
 * One run of all the events given: those that a `Runner` yields, or those of a stored session,
 * from JavaScript or Python. It doesn't load `@google/adk`.
 *
 * @throws An error with the code `invalid_run`, which names the item that is no ADK event.
 * @example
 * runsFromAdkEvents("refund-7", session.events, { success: true });
 */
export function runsFromAdkEvents(
  taskId: string | number | undefined,
  events: Iterable<unknown>,
  options: AdkRunOptions = {},
): AgentRun {
  const recordings = new RecordingSet(options, "runsFromAdkEvents");
  if (!isIterable(events)) {
    throw invalidField("events", "a list such as session.events (collect a stream first)", events);
  }
  const recording = recordings.begin();
  const log = new EventLog(recording);
  const read = readItems([...events], "events", (item) => addEvent(log, item));
  log.conclude();
  recording.latencyMs = activeTime(read.flatMap((event) => event ?? []));
  return recordings.toRun({ taskId });
}

function addEvent(log: EventLog, item: unknown): AdkEvent | undefined {
  if (isObject(item) && isShortForm(item)) {
    addShortForm(log.recording, item);
    return undefined;
  }
  if (EVENT_KEYS.every((key) => field(item, key) === undefined)) {
    throw invalidField("", 'an ADK event, with "author" or "event_type"', item);
  }
  const event = readAdkEvent(item as object);
  log.add(event);
  return event;
}

/** The time inside invocations. Between them the agent waits for its user. */
function activeTime(events: readonly AdkEvent[]): number | undefined {
  const spans = new Map<string | undefined, [first: number, last: number]>();
  for (const { invocationId, time } of events) {
    if (time === undefined) continue;
    const [first, last] = spans.get(invocationId) ?? [time, time];
    spans.set(invocationId, [Math.min(first, time), Math.max(last, time)]);
  }
  const total = [...spans.values()].reduce((sum, [first, last]) => sum + last - first, 0);
  return total > 0 ? total : undefined;
}
