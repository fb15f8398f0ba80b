/** GenAI instrumentation may export a request's messages as log records, apart from its span. */

import { groupBy } from "@eea/core/internal/collections";
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { callsOfTurn } from "../listed-calls";
import { responseIn } from "../payload";
import { readObservation, type SpanOptions } from "../read-observation";
import { blankObservation } from "../span";
import type { TracePart } from "../trace-part";
import type { SpanEvent } from "./attributes";
import { readConventions } from "./conventions";
import { hexId } from "./otel-span";

/** A log record, out of whichever envelope it came in. */
export interface LogRecord extends SpanEvent {
  traceId: unknown;
  spanId: unknown;
  /** Microseconds since 1970. */
  time: number | undefined;
  body: unknown;
}

const MESSAGE_EVENT =
  /^gen_ai\.(choice|(user|assistant|tool)\.message|client\.inference\.operation\.details)$/;
/** The run of the records that were made outside any span. */
const NO_TRACE = "logs-without-a-trace";

/** What the records add to their spans, each with the id of its trace. Other logs are ignored. */
export function partsInLogs(
  records: readonly LogRecord[],
  options: SpanOptions,
): [string, TracePart][] {
  const traced: LogRecord[] = [];
  const parts: [string, TracePart][] = [];
  for (const record of records) {
    const event = asEvent(record);
    if (!MESSAGE_EVENT.test(String(event.name))) continue;
    const traceId = hexId(record.traceId, 32, "trace id");
    const spanId = hexId(record.spanId, 16, "span id");
    const isTraced = [traceId, spanId].every((id) => id !== undefined && /[^0]/.test(id));
    const note = noteCalls(event, spanId);
    if (note) parts.push([isTraced ? (traceId as string) : NO_TRACE, note]);
    if (isTraced) traced.push({ ...event, traceId, spanId });
  }
  for (const events of groupBy(traced, (it) => `${it.traceId} ${it.spanId}`).values()) {
    const { traceId, spanId, time } = events[0];
    const update = blankObservation(spanId as string, undefined, time, events.at(-1)?.time);
    Object.assign(update, { kind: "llm", isUpdate: true });
    readConventions({ name: "", attributes: {}, events }, update);
    parts.push([traceId as string, readObservation(update, options, () => [])]);
  }
  return parts;
}

/** A span's event has in its attributes what a log record has in its body. */
function asEvent(record: LogRecord): LogRecord {
  const body = decodeJsonText(record.body);
  const attributes: JsonObject = { ...record.attributes, ...(isObject(body) ? body : {}) };
  return { ...record, name: record.name || attributes["event.name"], attributes };
}

/**
 * A record may belong to no span, or to one that is no model request. Its calls are then not
 * counted, so they are also listed by themselves, which shows that they are missing.
 */
function noteCalls(event: LogRecord, spanId = ""): TracePart | undefined {
  if (String(event.name).endsWith(".message") || Number(event.attributes.index) > 0) return;
  const observation = { ...blankObservation("", spanId, 0, 0), kind: "llm" as const };
  const { output } = readConventions({ name: "", attributes: {}, events: [event] }, observation);
  const listedAfter = callsOfTurn([responseIn(decodeJsonText(output))]);
  if (listedAfter.length === 0) return undefined;
  return {
    spans: [{ id: `${spanId} ${JSON.stringify(listedAfter)}`, kind: "other", listedAfter }],
  };
}
