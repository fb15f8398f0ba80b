import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount } from "@eea/core/internal/record";
import { readObjects } from "../../bytes/json/fields";
import { readTime } from "../messages/read-time";
import { first, readAttributes } from "../spans/otel/attributes";
import { partsInLogs } from "../spans/otel/log-records";
import { type OtelSpan, otelPart, toResource } from "../spans/otel/otel-span";
import type { SpanFormat } from "../trace-format";
import { hasEvents } from "./native";

const TRACE_ID = [
  "trace_id",
  "traceId",
  "context.trace_id",
  "_spanContext.traceId",
  "spanContext.traceId",
];
const SPAN_ID = [
  "span_id",
  "spanId",
  "context.span_id",
  "_spanContext.spanId",
  "spanContext.spanId",
];
const PARENT_ID = [
  "parent_span_id",
  "parent_id",
  "parent.span_id",
  "parentSpanId",
  "parentId",
  "parentSpanContext.spanId",
];
const START = ["start_time", "startTime", "start_time_unix_nano", "startTimeUnixNano", "timestamp"];
const END = ["end_time", "endTime", "end_time_unix_nano", "endTimeUnixNano"];
const COLUMN = "attributes.";

/**
 * Spans as an SDK dumps them, or as rows of a table: a list, lines, or `{spans}`. There is no
 * standard for this, so each field has the spellings of the Python and JavaScript SDKs and of Phoenix.
 */
export const otelSpans: SpanFormat = {
  name: "otel-spans",
  unit: "trace",
  detect: (value) => isSpan(value) || isLogRecord(value) || isSpan(spansIn(value)?.[0], value),
  split(document, options) {
    if (isLogRecord(document)) {
      const { traceId, spanId, start: time, attributes } = readSpan(document);
      const { body, event_name, eventName } = document;
      const name = event_name ?? eventName;
      return partsInLogs([{ traceId, spanId, time, attributes, name, body }], options);
    }
    const spans = spansIn(document);
    if (spans === undefined) return [otelPart(readSpan(document), options, document)];
    return readObjects(spans, "spans", (span) =>
      otelPart(readSpan(span, document), options, document),
    );
  },
};

/** A native run may carry its spans along, and stays a native run. */
function spansIn(value: JsonObject): unknown[] | undefined {
  const spans = value.spans ?? value.data;
  return Array.isArray(spans) && !hasEvents(value) ? spans : undefined;
}

/** The console exporters of logs and of spans may write to one file. */
function isLogRecord(value: JsonObject): boolean {
  if ("name" in value) return false;
  return "body" in value && ("severity_number" in value || "severityNumber" in value);
}

function isSpan(value: unknown, envelope: JsonObject = {}): boolean {
  if (!isObject(value) || !("name" in value) || "run_type" in value) return false;
  // A span has events too, but then it has attributes.
  if (
    "trajectory" in value ||
    ("events" in value && !("attributes" in value || "span_kind" in value))
  )
    return false;
  // The JavaScript SDK's console exporter calls the span's id plain `id`.
  const id = first(value, ...SPAN_ID) ?? ("attributes" in value ? value.id : undefined);
  return (
    id !== undefined && (first(value, ...TRACE_ID) ?? first(envelope, ...TRACE_ID)) !== undefined
  );
}

export function readSpan(span: JsonObject, envelope: JsonObject = {}): OtelSpan {
  const start = readTime(first(span, ...START), "start_time");
  const end = readTime(first(span, ...END), "end_time");
  const microseconds = end === undefined ? readAmount(span.duration, "duration") : undefined;
  return {
    traceId: first(span, ...TRACE_ID) ?? first(envelope, ...TRACE_ID),
    spanId: first(span, ...SPAN_ID, "id"),
    parentId: first(span, ...PARENT_ID),
    name: span.name,
    start,
    end: start === undefined || microseconds === undefined ? end : start + microseconds,
    statusCode: first(span, "status.code", "status.status_code", "status_code", "status"),
    statusMessage: first(span, "status.message", "status.description", "status_message"),
    attributes: gatherAttributes(span),
    events: readObjects(span.events ?? span.span_events, "events", (event) => ({
      name: event.name ?? event.event_name,
      attributes: readAttributes(event.attributes),
    })),
    droppedAttributes: span.dropped_attributes_count ?? span.droppedAttributesCount,
    resource: toResource(readAttributes(valueAt(span.resource, "attributes") ?? span.resource)),
  };
}

/** Phoenix has a column for the kind, and in a data frame one for each attribute. */
function gatherAttributes(span: JsonObject): JsonObject {
  const attributes = readAttributes(span.attributes);
  for (const key in span) {
    if (key.startsWith(COLUMN)) attributes[key.slice(COLUMN.length)] ??= span[key];
  }
  if (/^(LLM|TOOL|AGENT|CHAIN|GUARDRAIL)$/.test(String(span.span_kind))) {
    attributes["openinference.span.kind"] ??= span.span_kind;
  }
  return attributes;
}
