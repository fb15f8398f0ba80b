import { invalidField, isObject, type JsonObject, valueAt } from "@eea/core/internal";
import { readTime } from "../messages/read-time";
import { readAttributes } from "../spans/otel/attributes";
import { type OtelSpan, otelPart } from "../spans/otel/otel-span";
import { SPAN_FAMILY, type SpanFormat } from "../spans/span-format";
import { readObjects } from "./fields";

/** Tempo calls the list `batches`. Its second API, and Jaeger's third, wrap the request once more. */
const BATCH_KEYS = [
  "resourceSpans",
  "resource_spans",
  "batches",
  "trace.resourceSpans",
  "result.resourceSpans",
];
const SCOPE_KEYS = ["scopeSpans", "scope_spans", "instrumentationLibrarySpans"];
const NANOSECOND = 1e-3;

/** OTLP/JSON: one export request, or a list or lines of them, as a collector and Tempo write it. */
export const otlp: SpanFormat = {
  ...SPAN_FAMILY,
  name: "otlp",
  detect({ value }) {
    const key = keyIn(value, BATCH_KEYS);
    return key === "batches"
      ? keyIn(valueAt(value, "batches.0"), SCOPE_KEYS) !== undefined
      : key !== undefined;
  },
  split({ value }, { taskKey }) {
    const key = keyIn(value, BATCH_KEYS);
    if (key === undefined) {
      // A collector may write its logs and metrics to the same file.
      if (isObject(value) && ("resourceLogs" in value || "resourceMetrics" in value)) return [];
      throw invalidField("resourceSpans", "a list", valueAt(value, "resourceSpans"));
    }
    return readObjects(valueAt(value, key), key, (batch) => {
      const resource = readAttributes(valueAt(batch, "resource.attributes"));
      const scopes = keyIn(batch, SCOPE_KEYS) ?? "scopeSpans";
      return readObjects(batch[scopes], scopes, ({ spans }) =>
        readObjects(spans, "spans", (span) => otelPart(readSpan(span, resource), taskKey, value)),
      ).flat();
    }).flat();
  },
};

function keyIn(value: unknown, keys: readonly string[]): string | undefined {
  return keys.find((key) => valueAt(value, key) != null);
}

function readSpan(span: JsonObject, resource: JsonObject): OtelSpan {
  return {
    traceId: span.traceId ?? span.trace_id,
    spanId: span.spanId ?? span.span_id,
    parentId: span.parentSpanId ?? span.parent_span_id,
    name: span.name,
    start: readTime(
      span.startTimeUnixNano ?? span.start_time_unix_nano,
      "startTimeUnixNano",
      NANOSECOND,
    ),
    end: readTime(span.endTimeUnixNano ?? span.end_time_unix_nano, "endTimeUnixNano", NANOSECOND),
    statusCode: valueAt(span.status, "code"),
    statusMessage: valueAt(span.status, "message"),
    attributes: readAttributes(span.attributes),
    events: readObjects(span.events, "events", ({ name, attributes }) => ({
      name,
      attributes: readAttributes(attributes),
    })),
    resource,
  };
}
