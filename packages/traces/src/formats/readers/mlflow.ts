import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readLabel, readObject } from "@eea/core/internal/record";
import { readObjects, requireList, requireObject } from "../../bytes/json/fields";
import { otelPart } from "../spans/otel/otel-span";
import { metadataIn } from "../spans/otel/span-metadata";
import { wholeTracePart } from "../spans/read-observation";
import type { SpanFormat } from "../trace-format";
import { readSpan } from "./otel-spans";

/** A whole MLflow trace, `{info, data: {spans}}`, as `Trace.to_json` and `mlflow traces get` write it. */
export const mlflow: SpanFormat = {
  name: "mlflow",
  unit: "trace",
  detect: (value) => isObject(value.info) && Array.isArray(valueAt(value.data, "spans")),
  split(trace, options) {
    const info = requireObject(trace.info, "info");
    const parts = readObjects(
      requireList(valueAt(trace.data, "spans"), "data.spans"),
      "data.spans",
      (span) => otelPart(readSpan(span), options),
    );
    // MLflow shows a trace by this id, which its second version calls the request's.
    const traceId = readLabel(info.trace_id ?? info.request_id, "info.trace_id") ?? parts[0]?.[0];
    if (traceId === undefined) return [];
    const given = readObject(info.trace_metadata ?? info.request_metadata, "info.trace_metadata");
    const labels: JsonObject = { ...given, ...readObject(info.tags, "info.tags") };
    const metadata = metadataIn({
      "session.id": labels["mlflow.trace.session"],
      "user.id": labels["mlflow.trace.user"],
      ...labels,
    });
    const whole = wholeTracePart({ metadata }, options, () => [labels, info, trace]);
    return [whole, ...parts.map(([, part]) => part)].map((part) => [traceId, part]);
  },
};
