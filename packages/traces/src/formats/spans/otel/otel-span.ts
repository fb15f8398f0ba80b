import { decodeJsonText, type JsonObject } from "@eea/core/internal/json";
import { invalidField, readLabel } from "@eea/core/internal/record";
import { readObservation, type SpanOptions } from "../read-observation";
import { blankObservation } from "../span";
import { unquoted } from "../tool-payload";
import type { TracePart } from "../trace-part";
import { setOwn } from "./attributes";
import { type Described, readConventions } from "./conventions";
import { metadataIn } from "./span-metadata";

/** An OpenTelemetry span, out of whichever envelope it came in. */
export interface OtelSpan extends Described {
  traceId: unknown;
  spanId: unknown;
  parentId: unknown;
  /** Microseconds since 1970. */
  start: number | undefined;
  end: number | undefined;
  /** How many attributes the SDK left out to keep to its limit. */
  droppedAttributes?: unknown;
  resource: Resource;
}

/** The process that made a span. */
export interface Resource {
  attributes: JsonObject;
  metadata: JsonObject | undefined;
}

export function toResource(attributes: JsonObject): Resource {
  return { attributes, metadata: metadataIn(attributes) };
}

/** @param envelope What else the task key may be looked up in. */
export function otelPart(
  span: OtelSpan,
  options: SpanOptions,
  envelope?: unknown,
): [traceId: string, part: TracePart] {
  const traceId = hexId(span.traceId, 32, "trace id");
  const id = hexId(span.spanId, 16, "span id");
  if (traceId === undefined) throw invalidField("trace id", "an id", span.traceId);
  if (id === undefined) throw invalidField("span id", "an id", span.spanId);
  const observation = blankObservation(
    id,
    hexId(span.parentId, 16, "parent id"),
    span.start,
    span.end,
  );
  observation.resource = span.resource.metadata;
  if ("mlflow.spanType" in span.attributes) span.attributes = decodedValues(span.attributes);
  readConventions(span, observation);
  if (Number(span.droppedAttributes) > 0 && observation.kind !== "other") {
    observation.gaps = [{ kind: "cut_value", name: "attributes" }];
    // The limit is often reached by the messages of a long prompt, and then the response is lost.
    if (observation.kind === "llm" && observation.output === undefined)
      observation.possibleCall = "a response that was left out";
  }
  const sources = (): unknown[] => [
    span.attributes,
    { ...span, resource: span.resource.attributes },
    span.resource.attributes,
    envelope,
  ];
  return [traceId, readObservation(observation, options, sources)];
}

/** MLflow stores every attribute as JSON text. */
function decodedValues(attributes: JsonObject): JsonObject {
  const decoded: JsonObject = {};
  for (const [key, given] of Object.entries(attributes)) {
    const value = given === "null" ? null : decodeJsonText(given);
    setOwn(decoded, key, typeof value === "string" ? unquoted(value) : value);
  }
  return decoded;
}

/**
 * An id as tracing tools show it, in hex. Protobuf's JSON writes it in base64, and Python's SDK as
 * a whole number or after "0x". Any other text is kept.
 */
export function hexId(value: unknown, digits: number, field: string): string | undefined {
  const hasLength = typeof value === "string" && value.length === digits;
  if (hasLength && value[1] !== "x" && value === value.toLowerCase()) return value;
  const text = readLabel(value, field)?.replace(/^0x/, "");
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && (text.length > digits || typeof value === "number")) {
    return BigInt(text).toString(16).padStart(digits, "0");
  }
  if (/^[\da-f]+$/i.test(text)) return text.toLowerCase();
  const bytes = /^[\w+/-]+=+$/.test(text) ? Buffer.from(text, "base64") : undefined;
  return bytes?.length === digits / 2 ? bytes.toString("hex") : text;
}
