import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { invalidField } from "@eea/core/internal/record";
import { readObjects } from "../../../bytes/json/fields";
import { readTime } from "../../messages/read-time";
import type { SpanOptions } from "../read-observation";
import type { TracePart } from "../trace-part";
import { anyValue, readAttributes } from "./attributes";
import { type LogRecord, partsInLogs } from "./log-records";
import { type OtelSpan, otelPart, type Resource, toResource } from "./otel-span";

/** Tempo calls the list `batches`. Its second API, and Jaeger's third, wrap the request once more. */
const BATCH_KEYS = [
  "resourceSpans",
  "resource_spans",
  "batches",
  "trace.resourceSpans",
  "result.resourceSpans",
];
const SCOPE_KEYS = ["scopeSpans", "scope_spans", "instrumentationLibrarySpans"];
const LOG_KEYS = ["resourceLogs", "resource_logs"];
const NANOSECOND = 1e-3;

export function isRequest(value: unknown): boolean {
  const key = keyIn(value, BATCH_KEYS);
  return key === "batches"
    ? keyIn(valueAt(value, "batches.0"), SCOPE_KEYS) !== undefined
    : (key ?? keyIn(value, LOG_KEYS)) !== undefined;
}

/** The spans or GenAI log records of an export request, each with the id of its trace. */
export function partsInRequest(request: unknown, options: SpanOptions): [string, TracePart][] {
  const key = keyIn(request, BATCH_KEYS);
  if (key === undefined) {
    const logs = keyIn(request, LOG_KEYS);
    if (logs !== undefined) return partsInLogs(readLogs(valueAt(request, logs), logs), options);
    // A collector may write its metrics to the same file, and a request may be empty.
    const keys = isObject(request) ? Object.keys(request) : undefined;
    if (keys?.length === 0 || keys?.includes("resourceMetrics")) return [];
    throw invalidField("resourceSpans", "a list", valueAt(request, "resourceSpans"));
  }
  const parts: [string, TracePart][] = [];
  readObjects(valueAt(request, key), key, (batch) => {
    const resource = toResource(readAttributes(valueAt(batch.resource, "attributes")));
    const scopes = keyIn(batch, SCOPE_KEYS) ?? "scopeSpans";
    readObjects(batch[scopes], scopes, ({ spans }) =>
      readObjects(spans, "spans", (span) =>
        parts.push(otelPart(readSpan(span, resource), options, request)),
      ),
    );
  });
  return parts;
}

function keyIn(value: unknown, keys: readonly string[]): string | undefined {
  return keys.find((key) => valueAt(value, key) != null);
}

function readSpan(span: JsonObject, resource: Resource): OtelSpan {
  const status = isObject(span.status) ? span.status : undefined;
  return {
    traceId: span.traceId ?? span.trace_id,
    spanId: span.spanId ?? span.span_id,
    parentId: span.parentSpanId ?? span.parent_span_id,
    name: span.name,
    start: readNanoseconds(
      span.startTimeUnixNano ?? span.start_time_unix_nano,
      "startTimeUnixNano",
    ),
    end: readNanoseconds(span.endTimeUnixNano ?? span.end_time_unix_nano, "endTimeUnixNano"),
    statusCode: status?.code,
    statusMessage: status?.message,
    attributes: readAttributes(span.attributes),
    events: readObjects(span.events, "events", ({ name, attributes }) => ({
      name,
      attributes: readAttributes(attributes),
    })),
    droppedAttributes: span.droppedAttributesCount ?? span.dropped_attributes_count,
    resource,
  };
}

function readLogs(batches: unknown, key: string): LogRecord[] {
  return readObjects(batches, key, (batch) =>
    readObjects(batch.scopeLogs ?? batch.scope_logs, "scopeLogs", (scope) =>
      readObjects(scope.logRecords ?? scope.log_records, "logRecords", readLogRecord),
    ),
  ).flat(2);
}

function readLogRecord(record: JsonObject): LogRecord {
  const time = record.timeUnixNano ?? record.time_unix_nano ?? record.observedTimeUnixNano;
  return {
    traceId: record.traceId ?? record.trace_id,
    spanId: record.spanId ?? record.span_id,
    name: record.eventName ?? record.event_name,
    time: readNanoseconds(time, "timeUnixNano"),
    attributes: readAttributes(record.attributes),
    body: anyValue(record.body),
  };
}

/** `Number` is slow beyond 15 digits. Seconds times 10⁹ is exact, so this gives the same number. */
function readNanoseconds(value: unknown, field: string): number | undefined {
  const isUsual = typeof value === "string" && value.length === 19;
  const seconds = isUsual ? digitsIn(value, 0, 10) : Number.NaN;
  const time = isUsual && seconds < 4e9 ? seconds * 1e9 + digitsIn(value, 10, 19) : Number.NaN;
  return Number.isNaN(time) ? readTime(value, field, NANOSECOND) : time * NANOSECOND;
}

function digitsIn(text: string, start: number, end: number): number {
  let number = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return Number.NaN;
    number = number * 10 + digit;
  }
  return number;
}
