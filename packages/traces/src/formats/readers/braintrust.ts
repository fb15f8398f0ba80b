import {
  canonicalJson,
  decodeJsonText,
  isObject,
  type JsonObject,
  valueAt,
} from "@eea/core/internal/json";
import {
  invalidField,
  readAmount,
  readError,
  readLabel,
  readList,
  readObject,
} from "@eea/core/internal/record";
import { sha256Hex } from "@eea/core/internal/text";
import { readTokenUsage } from "@eea/recorder";
import { readPage } from "../../bytes/json/fields";
import { readTime } from "../messages/read-time";
import { callSuggestedBy } from "../spans/otel/span-kind";
import { metadataIn } from "../spans/otel/span-metadata";
import { readObservation, type SpanOptions, wholeTracePart } from "../spans/read-observation";
import type { Observation, SpanKind } from "../spans/span";
import { isGuardrail, kindOfUpdate } from "../spans/store-kinds";
import type { TracePart } from "../spans/trace-part";
import type { SpanFormat } from "../trace-format";
import { hasEvents } from "./native";

/** Where the fetch API, a query and the SDK's upload have their rows. */
const LISTS = ["events", "data", "rows"];
const COLUMN =
  /^(id|input|output|expected|error|scores|metadata|metrics|tags|created|span_attributes)$/;
const SECOND = 1e6;

/** Braintrust's rows, each of which is a span: exported from logs or an experiment, or fetched. */
export const braintrust: SpanFormat = {
  name: "braintrust",
  unit: "trace",
  detect: (value) => isRow(value) || LISTS.some((key) => hasIds(valueAt(value, `${key}.0`))),
  split: (value, options) => readPage(value, LISTS, (row) => splitRow(row, options)),
};

function hasIds(value: unknown): boolean {
  if (!isObject(value) || !("span_id" in value && "root_span_id" in value)) return false;
  return !(hasEvents(value) || "attributes" in value);
}

/** An export of only some columns has no ids. It is known by the AI SDK's result in it. */
function isRow(value: JsonObject): boolean {
  return (
    hasIds(value) ||
    (isAiSdkResult(value.output) && Object.keys(value).every((key) => COLUMN.test(key)))
  );
}

function isAiSdkResult(output: unknown): output is JsonObject {
  return isObject(output) && Array.isArray(valueAt(output, "response.messages") ?? output.steps);
}

function splitRow(row: JsonObject, options: SpanOptions): [string, TracePart][] {
  if (!isRow(row)) throw invalidField("", 'a row with "span_id" and "root_span_id"', row);
  const id =
    readLabel(row.span_id ?? row.id, "span_id") ?? sha256Hex(canonicalJson(row)).slice(0, 16);
  const traceId = readLabel(row.root_span_id, "root_span_id") ?? id;
  const parent = readLabel(readList(row.span_parents, "span_parents")?.[0], "span_parents");
  const attributes = readObject(row.span_attributes, "span_attributes") ?? {};
  const metadata = readObject(row.metadata, "metadata") ?? {};
  const metrics = readObject(row.metrics, "metrics") ?? {};
  const name = readLabel(attributes.name, "span_attributes.name");
  const output = decodeJsonText(row.output);
  const usage =
    readTokenUsage(metrics) ??
    (isAiSdkResult(output) ? readTokenUsage(output.totalUsage) : undefined);
  const kind = classifyRow(row, attributes, metadata, parent === undefined, usage !== undefined);
  const observation: Observation = {
    id,
    parent,
    kind,
    name,
    isUpdate: row._is_merge === true,
    start: readTime(metrics.start, "metrics.start", SECOND),
    end: readTime(metrics.end, "metrics.end", SECOND),
    error: readError(
      valueAt(row.error, "data.error") ?? valueAt(row.error, "message") ?? row.error,
    ),
    model: typeof metadata.model === "string" ? metadata.model : undefined,
    usage,
    cost: readAmount(metrics.estimated_cost, "metrics.estimated_cost") || undefined,
    callId:
      kind === "tool"
        ? readLabel(metadata.toolCallId ?? metadata.tool_call_id, "metadata.toolCallId")
        : undefined,
    possibleCall:
      kind === "step" && attributes.type !== "function"
        ? callSuggestedBy(attributes.type)
        : undefined,
    // The processor for OpenAI Agents opens a trace with a placeholder.
    input: row.input === `${name} started` ? undefined : row.input,
    output: kind !== "llm" && isAiSdkResult(output) ? readAllSteps(output) : row.output,
  };
  const sources = (): unknown[] => [{ ...row, metadata }, metadata];
  if (kind === "scorer" || parent !== undefined)
    return [[traceId, readObservation(observation, options, sources)]];
  // A root is sent in pieces, of which only some have its times.
  const { braintrust: _, ...own } = metadata;
  const whole = {
    input: kind === "llm" ? undefined : observation.input,
    output: kind === "llm" ? undefined : observation.output,
    taskId: valueAt(row.origin, "id") ?? row.dataset_record_id,
    metadata: metadataIn({ tags: row.tags, ...own }),
  };
  return [
    [traceId, wholeTracePart(whole, options, sources)],
    [traceId, readObservation(observation, options, sources)],
  ];
}

function classifyRow(
  row: JsonObject,
  { type, name, purpose }: JsonObject,
  metadata: JsonObject,
  isRoot: boolean,
  hasUsage: boolean,
): SpanKind | undefined {
  if (type === "score" || purpose === "scorer") return "scorer";
  if (isGuardrail(type == null || type === "tool" ? "tool" : "step", metadata)) return "guardrail";
  // The handler for LangChain gives a tool the type of a model request.
  if (type === "tool" || "input_str" in metadata) return "tool";
  if (isAiSdkResult(row.output)) return "agent";
  if (type === "llm") return /embed|rerank/i.test(String(name)) ? "other" : "llm";
  if (row._is_merge !== true || type != null) return "step";
  return hasUsage && !isRoot ? "llm" : kindOfUpdate(row.output, isRoot);
}

/** The messages of all the steps of a `generateText`, of which the result's own are only the last. */
function readAllSteps(result: JsonObject): unknown {
  const steps = Array.isArray(result.steps) ? result.steps.filter(isObject) : [];
  const messages = result.responseMessages ?? valueAt(result, "response.messages");
  const responses = [messages].flat().filter((it) => valueAt(it, "role") === "assistant");
  if (responses.length >= steps.length) return messages;
  return steps.map(({ content }) => ({ role: "assistant", content }));
}
