import type { Usage } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import {
  invalidField,
  readAmount,
  readError,
  readLabel,
  readList,
} from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, readPage } from "../../bytes/json/fields";
import { readTime } from "../messages/read-time";
import { langfuseUsage } from "../spans/langfuse-usage";
import { first, readAttributes } from "../spans/otel/attributes";
import { readConventions } from "../spans/otel/conventions";
import { callSuggestedBy, kindNamed } from "../spans/otel/span-kind";
import { metadataIn } from "../spans/otel/span-metadata";
import { readObservation, type SpanOptions, wholeTracePart } from "../spans/read-observation";
import type { Observation } from "../spans/span";
import { toolMessageIn } from "../spans/tool-payload";
import type { TracePart } from "../spans/trace-part";
import type { SpanFormat } from "../trace-format";
import { hasEvents } from "./native";

const TYPE = /^(SPAN|GENERATION|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;
const TRACE_FIELDS = ["name", "sessionId", "userId", "release", "version", "environment", "tags"];
const COST_FIELDS = [
  "costDetails.total",
  "cost_details.total",
  "calculatedTotalCost",
  "calculated_total_cost",
  "totalCost",
  "total_cost",
];

/**
 * Langfuse's `{trace, observations}` from its download button, a trace with `observations` from its
 * API, or bare observations from an export. A page of the API has either in `data`.
 */
export const langfuse: SpanFormat = {
  name: "langfuse",
  unit: "trace",
  detect: (value) =>
    [value, valueAt(value, "data.0")].some((it) => isObservation(it) || isTrace(it)),
  split: (value, options) =>
    readPage(value, ["data"], (item) =>
      isObservation(item) || ("type" in item && !isTrace(item))
        ? [observationPart(item, options)]
        : traceParts(item, options),
    ),
};

function isObservation(value: unknown): boolean {
  if (!isObject(value) || typeof value.type !== "string" || !TYPE.test(value.type)) return false;
  return (
    "id" in value && ("startTime" in value || "start_time" in value) && !("attributes" in value)
  );
}

function isTrace(value: unknown): boolean {
  if (!isObject(value) || hasEvents(value)) return false;
  if (isObject(value.trace)) return "observations" in value || "observations" in value.trace;
  return (
    "observations" in value &&
    "id" in value &&
    ("timestamp" in value || isObservation(valueAt(value, "observations.0")))
  );
}

function traceParts(document: JsonObject, options: SpanOptions): [string, TracePart][] {
  const trace = isObject(document.trace) ? document.trace : document;
  const traceId = readLabel(trace.id, "id");
  if (traceId === undefined) throw invalidField("", "a trace or an observation", document);
  // The copy inside the trace has the same observations without their input and output.
  const outer = readList(document.observations, "observations");
  const observations = outer?.length ? outer : (readList(trace.observations, "observations") ?? []);
  if (typeof observations[0] === "string") {
    throw new InputError(
      "invalid_run",
      "this trace lists only the ids of its observations. Fetch each trace by its id, or export the observations",
    );
  }
  const metadata = readMetadata(trace);
  const { attributes, resourceAttributes, scope, ...own } = metadata;
  const about = TRACE_FIELDS.map((key) => [key, trace[key]]).filter(
    ([, value]) => value != null && String(value) !== "",
  );
  const { input, output } = trace;
  const decoded = { ...trace, metadata };
  const whole = wholeTracePart(
    { input, output, metadata: { ...Object.fromEntries(about), ...own } },
    options,
    () => [{ trace: decoded }, decoded, metadata],
  );
  const parts = readObjects(observations, "observations", (it) =>
    observationPart(it, options, traceId),
  );
  return [[traceId, whole], ...parts];
}

function observationPart(
  fields: JsonObject,
  options: SpanOptions,
  outerId?: string,
): [string, TracePart] {
  const traceId = readLabel(first(fields, "traceId", "trace_id"), "traceId") ?? outerId;
  const id = readLabel(fields.id, "id");
  if (traceId === undefined || id === undefined)
    throw invalidField("", 'an observation with "id" and "traceId"', fields);
  const metadata = readMetadata(fields);
  const attributes = readAttributes(metadata.attributes);
  const output = fields.output ?? undefined;
  // Before there was a type for tools, LangChain's were plain spans that return a tool message.
  const answer = toolMessageIn(decodeJsonText(output));
  const declared =
    kindNamed(fields.type) ?? (answer && answer.name === fields.name ? "tool" : undefined);
  const parent = readLabel(
    first(fields, "parentObservationId", "parent_observation_id"),
    "parentObservationId",
  );
  const found = readConventions({ name: fields.name, attributes }, { id, parent, kind: declared });
  const isPlain = found.kind === "other" && declared === undefined;
  const observation: Observation = {
    ...found,
    ...(isPlain && { kind: "step", name: readLabel(fields.name, "name") }),
    // Langfuse takes the input and output out of the attributes, so their lengths say nothing.
    longest: undefined,
    possibleCall: declared ? undefined : (callSuggestedBy(fields.type) ?? found.possibleCall),
    resource: metadataIn(readAttributes(metadata.resourceAttributes)),
    start: readTime(first(fields, "startTime", "start_time"), "startTime"),
    end: readTime(first(fields, "endTime", "end_time"), "endTime"),
    error:
      fields.level === "ERROR"
        ? (readError(first(fields, "statusMessage", "status_message")) ?? "failed")
        : found.error,
    model:
      readLabel(first(fields, "model", "provided_model_name", "providedModelName"), "model") ??
      found.model,
    usage: readUsage(fields) ?? found.usage,
    cost: readAmount(first(fields, ...COST_FIELDS), "totalCost") || found.cost,
    input: fields.input ?? found.input,
    output: output ?? found.output,
  };
  return [
    traceId,
    readObservation(observation, options, () => [{ ...fields, metadata }, metadata, attributes]),
  ];
}

/** Metadata can be any JSON value. */
function readMetadata(holder: JsonObject): JsonObject {
  const metadata = decodeJsonText(holder.metadata);
  return isObject(metadata) ? metadata : {};
}

function readUsage(fields: JsonObject): Usage | undefined {
  return (
    langfuseUsage(first(fields, "usageDetails", "usage_details")) ??
    readTokenUsage({
      input_tokens: first(fields, "usage.input", "promptTokens", "inputUsage"),
      output_tokens: first(fields, "usage.output", "completionTokens", "outputUsage"),
    })
  );
}
