import type { Usage } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import {
  invalidField,
  readAmount,
  readError,
  readLabel,
  readObject,
} from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readObjects } from "../../bytes/json/fields";
import { readTime } from "../messages/read-time";
import { callSuggestedBy, kindNamed } from "../spans/otel/span-kind";
import { readObservation, type SpanOptions } from "../spans/read-observation";
import type { Observation } from "../spans/span";
import { isGuardrail, kindOfUpdate } from "../spans/store-kinds";
import type { TracePart } from "../spans/trace-part";
import type { SpanFormat } from "../trace-format";

/** One level of a `dotted_order`: the time at which a run began, to the microsecond, and its id. */
const SEGMENT = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d+)Z(.+)$/;
/** What LangChain and LangSmith add to the user's own metadata. */
const OWN_METADATA = /^(ls_|langgraph_|LANG(SMITH|CHAIN)_|checkpoint_)/;

/**
 * LangSmith's runs, which are its word for spans: from `list_runs`, a bulk export, or the SDK's
 * ingest log, where a run is a `post` and a later `patch`. One trace is one run.
 */
export const langsmith: SpanFormat = {
  name: "langsmith",
  unit: "trace",
  // `{runs}` is the answer of the query API. It streams as the native list of that name does.
  detect: (value) =>
    "id" in value &&
    ("dotted_order" in value ||
      ("run_type" in value && ("start_time" in value || "trace_id" in value))),
  split: splitRun,
};

function splitRun(
  run: JsonObject,
  options: SpanOptions,
  outer?: { traceId: string; id: string },
): [string, TracePart][] {
  const id = readLabel(run.id, "id");
  if (id === undefined) throw invalidField("id", "the run's id", run.id);
  const path =
    readLabel(run.dotted_order, "dotted_order")
      ?.split(".")
      .map((it) => SEGMENT.exec(it) ?? []) ?? [];
  const parent = readLabel(run.parent_run_id, "parent_run_id") ?? path.at(-2)?.[8] ?? outer?.id;
  const isRoot = parent === undefined && run.run_type != null;
  const traceId =
    readLabel(run.trace_id, "trace_id") ??
    path[0]?.[8] ??
    outer?.traceId ??
    (isRoot ? id : undefined);
  if (traceId === undefined) {
    throw new InputError(
      "invalid_run",
      'nothing says which trace this run is part of. Export it with "trace_id" or "dotted_order"',
    );
  }
  const [whole, year, month, day, hour, minute, second, fraction] = path.at(-1) ?? [];
  // The JavaScript SDK's `start_time` has only milliseconds, and it breaks their ties here.
  const start = whole
    ? `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction}`
    : run.start_time;
  const extra = readObject(run.extra, "extra");
  const metadata = readObject(extra?.metadata ?? run.metadata, "extra.metadata");
  const observation = {
    ...readRun(run, parent === undefined, extra, metadata),
    id,
    parent,
    start: readTime(start, "start_time"),
  };
  const children = readObjects(run.child_runs, "child_runs", (child) =>
    splitRun(child, options, { traceId, id }),
  );
  return [
    [
      traceId,
      readObservation(observation, options, () => [{ ...run, extra }, metadata, { metadata }]),
    ],
    ...children.flat(),
  ];
}

function readRun(
  run: JsonObject,
  isRoot: boolean,
  extra: JsonObject | undefined,
  metadata: JsonObject | undefined,
): Omit<Observation, "id"> {
  const [inputs, outputs] = [readObject(run.inputs, "inputs"), readObject(run.outputs, "outputs")];
  const output = unwrap(outputs, "output");
  const declared =
    run.run_type == null ? kindOfUpdate(output, isRoot) : (kindNamed(run.run_type) ?? "step");
  const kind = isGuardrail(declared, metadata) ? "guardrail" : declared;
  // The AI SDK's wrapper records both parameters of `execute`: the input, and the call's context.
  const [aiSdkInput, context] = Array.isArray(inputs?.args) ? inputs.args : [];
  const aiSdkCallId = valueAt(context, "toolCallId");
  // A chain's tokens and cost are those of the runs inside it, and a tool's may be too.
  const isMetered = kind === "llm" || isRoot;
  const own = Object.entries(metadata ?? {}).filter(([key]) => !OWN_METADATA.test(key));
  return {
    kind,
    isUpdate: run.run_type == null,
    name: readLabel(run.name, "name"),
    end: readTime(run.end_time, "end_time"),
    error: readError(run.error) ?? (run.status === "error" ? "failed" : undefined),
    agent: readLabel(metadata?.lc_agent_name, "lc_agent_name"),
    model: readLabel(
      metadata?.ls_model_name ?? valueAt(extra, "invocation_params.model"),
      "ls_model_name",
    ),
    usage: isMetered ? readUsage(run, metadata) : undefined,
    cost: (isMetered && readAmount(run.total_cost, "total_cost")) || undefined,
    callId:
      kind === "tool"
        ? readLabel(extra?.tool_call_id ?? aiSdkCallId, "extra.tool_call_id")
        : undefined,
    possibleCall: kind === "step" ? callSuggestedBy(run.run_type) : undefined,
    input:
      (kind === "llm" ? valueAt(inputs, "prompts.0") : undefined) ??
      (aiSdkCallId === undefined ? unwrap(inputs, "input") : aiSdkInput) ??
      inputs,
    instructions: inputs?.instructions,
    output: kind === "tool" && isObject(output) ? (unwrap(output, "outputs") ?? output) : output,
    taskId: run.reference_example_id,
    metadata: isRoot && metadata ? Object.fromEntries(own) : undefined,
  };
}

/** The server works out a run's tokens. Before that they are where the SDK's wrappers put them. */
function readUsage(run: JsonObject, metadata: JsonObject | undefined): Usage | undefined {
  return (
    readTokenUsage({
      input_tokens: run.prompt_tokens,
      output_tokens: run.completion_tokens,
      input_token_details: run.prompt_token_details,
    }) ?? readTokenUsage(metadata?.usage_metadata)
  );
}

/** Inputs and outputs must be objects, so any other value is stored under one key, and none as `{}`. */
function unwrap(value: JsonObject | undefined, key: string): unknown {
  const keys = Object.keys(value ?? {});
  return keys.every((it) => it === key) ? value?.[key] : value;
}
