import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount } from "@eea/core/internal/record";
import { readObjects, requireList } from "../../bytes/json/fields";
import { readTime } from "../messages/read-time";
import { readAttributes } from "../spans/otel/attributes";
import { type OtelSpan, otelPart, toResource } from "../spans/otel/otel-span";
import type { TracePart } from "../spans/trace-part";
import type { SpanFormat } from "../trace-format";

/** Jaeger's JSON: `{data: [trace]}` from its API or its download button, bare traces, or bare spans. */
export const jaeger: SpanFormat = {
  name: "jaeger",
  unit: "trace",
  detect: (value) => isSpan(valueAt(value, "data.0.spans.0") ?? valueAt(value, "spans.0") ?? value),
  split(value, options) {
    const readTrace = (trace: JsonObject): [string, TracePart][] =>
      readObjects(isSpan(trace) ? [trace] : requireList(trace.spans, "spans"), "spans", (span) =>
        otelPart(readSpan(span, trace), options, trace),
      );
    return "data" in value ? readObjects(value.data, "data", readTrace).flat() : readTrace(value);
  },
};

function isSpan(value: unknown): boolean {
  return isObject(value) && "spanID" in value && "operationName" in value;
}

function readSpan(span: JsonObject, trace: JsonObject): OtelSpan {
  const attributes = readAttributes(span.tags);
  const references = readObjects(span.references, "references");
  const parent = references.find(({ refType }) => refType === "CHILD_OF") ?? references[0];
  const process = span.process ?? valueAt(trace.processes, String(span.processID));
  const start = readTime(span.startTime, "startTime", 1);
  const duration = readAmount(span.duration, "duration");
  return {
    traceId: span.traceID ?? trace.traceID,
    spanId: span.spanID,
    parentId: parent?.spanID ?? span.parentSpanID,
    name: span.operationName,
    start,
    end: start === undefined || duration === undefined ? undefined : start + duration,
    statusCode: String(attributes.error) === "true" ? "error" : attributes["otel.status_code"],
    statusMessage: attributes["otel.status_description"],
    attributes,
    events: readObjects(span.logs, "logs", ({ fields }) => {
      const attributes = readAttributes(fields);
      return { name: attributes.event, attributes };
    }),
    droppedAttributes: attributes["otel.dropped_attributes_count"],
    resource: toResource({
      "service.name": valueAt(process, "serviceName"),
      ...readAttributes(valueAt(process, "tags")),
    }),
  };
}
