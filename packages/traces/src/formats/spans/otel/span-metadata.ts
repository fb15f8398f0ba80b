/** The attributes that describe a run, as opposed to those that hold its content and counts. */
import { decodeJsonText, type JsonObject } from "@eea/core/internal/json";
import { remembered } from "@eea/core/internal/text";
import { setOwn } from "./attributes";

/** The conventions' own attributes. */
const CONVENTIONAL =
  /^(gen_ai|llm|ai|input|output|tool|retrieval|openinference|mlflow|traceloop|langfuse|langsmith|logfire|pydantic_ai|gcp\.vertex|otel|exception)(\.|$)/;
/** Those of them that are labels. */
const LABEL =
  /\.(metadata|association)\.|\.(id|name|version|environment|release|tags|functionId|system|temperature)$|\.request\.model$/;
/** Content without a namespace, and the keys that have another meaning in a run's metadata. */
const RESERVED =
  /^(events|final_result|all_messages_events|model_request_parameters|tool_(arguments|response)|error|trace_gaps|task_id_source|system_prompt)$/;
const MAY_HOLD_SECRET = /^(process\.command|url\.(full|query)$|http\.(url$|target$|\w+\.header\.))/;
/** The longest value that is kept, as text or as JSON. */
const LONGEST_TEXT = 256;
const LONGEST_JSON = 2048;

const isLabel = remembered((key) =>
  CONVENTIONAL.test(key)
    ? LABEL.test(key) && !/\.\d+\./.test(key)
    : !RESERVED.test(key) && !MAY_HOLD_SECRET.test(key),
);

export function metadataIn(attributes: JsonObject): JsonObject | undefined {
  let metadata: JsonObject | undefined;
  for (const key in attributes) {
    if (!isLabel(key)) continue;
    // OpenInference has the user's own fields as one JSON text.
    const value = key === "metadata" ? decodeJsonText(attributes[key]) : attributes[key];
    if (!isShort(value)) continue;
    metadata ??= {};
    setOwn(metadata, key, value);
  }
  return metadata;
}

function isShort(value: unknown): boolean {
  if (typeof value === "string") return value !== "" && value.length <= LONGEST_TEXT;
  return typeof value === "object"
    ? value !== null && JSON.stringify(value).length <= LONGEST_JSON
    : value !== undefined;
}
