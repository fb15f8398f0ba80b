import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { invalidField, readError, readLabel, readObject } from "@eea/core/internal/record";
import { type Gap, unknownContent } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { readPage, requireObject } from "../../bytes/json/fields";
import { decodePythonDict } from "../../bytes/json/python-literal";
import { readTime } from "../messages/read-time";
import { handOffName } from "../spans/made-up-tools";
import { metadataIn } from "../spans/otel/span-metadata";
import { readObservation, type SpanOptions, wholeTracePart } from "../spans/read-observation";
import type { Observation } from "../spans/span";
import type { TracePart } from "../spans/trace-part";
import type { SpanFormat } from "../trace-format";

/** The tools that OpenAI runs itself. They have no spans, and a response's span has no content. */
const HOSTED_TOOL =
  /^(web_search(_preview)?|file_search|code_interpreter|image_generation|hosted_mcp|tool_search)$/;

/**
 * The traces and spans of OpenAI's Agents SDK, as `export()` and `toJSON()` give them: a list, lines,
 * or the `{data}` that its exporter sends.
 */
export const openaiAgentsSpans: SpanFormat = {
  name: "openai-agents-spans",
  unit: "trace",
  detect: (value) => isItem(value) || isItem(valueAt(value, "data.0")),
  split: (value, options) => readPage(value, ["data"], (item) => [readItem(item, options)]),
};

function isItem(value: unknown): boolean {
  if (!isObject(value)) return false;
  return value.object === "trace"
    ? "workflow_name" in value
    : isObject(value.span_data) && "trace_id" in value;
}

function readItem(item: JsonObject, options: SpanOptions): [string, TracePart] {
  const id = readLabel(item.id ?? item.span_id, "id");
  if (id === undefined) throw invalidField("", 'a trace or a span with an "id"', item);
  if (item.object === "trace") {
    const { workflow_name, group_id } = item;
    const own = readObject(item.metadata, "metadata");
    const metadata = metadataIn({ workflow_name, group_id, ...own });
    return [id, wholeTracePart({ metadata }, options, () => [item, own])];
  }
  const traceId = readLabel(item.trace_id, "trace_id");
  if (traceId === undefined) throw invalidField("trace_id", "an id", item.trace_id);
  const data = requireObject(item.span_data, "span_data");
  const { error } = item;
  const observation: Observation = {
    // Only Python writes the zone as an offset.
    ...readData(data, String(item.started_at).endsWith("+00:00")),
    id,
    parent: readLabel(item.parent_id, "parent_id"),
    start: readTime(item.started_at, "started_at"),
    end: readTime(item.ended_at, "ended_at"),
    // The message is one of a few fixed sentences, and the data has the cause.
    error: readError(valueAt(error, "data.error") ?? valueAt(error, "message") ?? error),
  };
  return [
    traceId,
    readObservation(observation, options, () => [item, data, data.data, item.metadata]),
  ];
}

function readData(data: JsonObject, isPython: boolean): Omit<Observation, "id"> {
  const { type, input, output } = data;
  const name = readLabel(data.name, "span_data.name");
  const response = output ?? data.response ?? data._response;
  switch (type) {
    case "agent":
      return { kind: "agent", agent: name, gaps: hostedTools(data.tools) };
    case "function":
      // Python records what `str` makes of the result.
      return { kind: "tool", name, input, output: decodePythonDict(output) };
    case "generation":
    case "response":
      return {
        kind: "llm",
        model: readLabel(data.model, "span_data.model"),
        usage: readTokenUsage(data.usage),
        callId: readLabel(data.response_id, "span_data.response_id"),
        // A processor of one's own can keep these, which the SDK's exporter leaves out.
        input: input ?? data._input,
        output: response,
        stopsWithoutCalls: response == null,
      };
    case "handoff": {
      const tool = handOffName(readLabel(data.to_agent, "span_data.to_agent"));
      return { kind: "tool", name: isPython ? tool.toLowerCase() : tool };
    }
    case "guardrail":
      return { kind: "guardrail" };
    case "custom":
    case "task":
    case "turn":
      return { kind: "step", usage: readTokenUsage(data.usage ?? sdkUsage(data.data)) };
    case "mcp_tools":
    case "speech":
    case "speech_group":
    case "transcription":
      return { kind: "other" };
    default:
      return { kind: "step", gaps: [unknownContent(data)] };
  }
}

/** A run and each of its turns are exported as custom spans, with their tokens. */
function sdkUsage(data: unknown): unknown {
  return isObject(data) && "sdk_span_type" in data ? data.usage : undefined;
}

function hostedTools(tools: unknown): Gap[] | undefined {
  const names = [tools].flat().filter((name): name is string => HOSTED_TOOL.test(String(name)));
  return names.length > 0
    ? names.map((name) => ({ kind: "possible_call", name: String(name) }))
    : undefined;
}
