/**
 * What the attributes of each convention mean: GenAI's, OpenInference's, OpenLLMetry's, and those of
 * ADK, the AI SDK, Pydantic AI, Langfuse, LangSmith and MLflow. Where a span has two, the first wins.
 */
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { remembered } from "@eea/core/internal/text";
import { first } from "./attributes";

const KEYS = {
  operation: ["gen_ai.operation.name"],
  // The other words for what a span is. Each has its own meaning, so that none hides another.
  openInferenceKind: ["openinference.span.kind"],
  aiSdkKind: ["ai.operationId"],
  traceloopKind: ["traceloop.span.kind"],
  storeKind: ["langfuse.observation.type", "langsmith.span.kind", "mlflow.spanType"],
  requestType: ["llm.request.type"],
  mcpMethod: ["mcp.method.name"],

  agent: ["gen_ai.agent.name", "agent.name", "ai.telemetry.functionId", "agent_name"],
  model: ["gen_ai.response.model", "llm.model_name", "ai.response.model", "gen_ai.request.model"],
  otherModel: ["ai.model.id", "langfuse.observation.model.name", "mlflow.llm.model"],
  responseId: ["gen_ai.response.id"],
  finishReason: [
    "gen_ai.response.finish_reasons",
    "ai.response.finishReason",
    "gen_ai.completion.0.finish_reason",
    "llm.finish_reason",
    "gen_ai.response.finish_reason",
    "llm.response.finish_reason",
  ],
  stopReason: [
    "anthropic.message.stop_reason",
    "gen_ai.response.stop_reason",
    "llm.response.stop_reason",
    "stop_reason",
  ],
  session: ["session.id"],
  conversation: ["gen_ai.conversation.id"],

  input: [
    "input.value",
    "traceloop.entity.input",
    "langfuse.observation.input",
    "mlflow.spanInputs",
  ],
  output: [
    "output.value",
    "traceloop.entity.output",
    "langfuse.observation.output",
    "mlflow.spanOutputs",
    "gen_ai.output",
    "final_result",
  ],
  instructions: ["gen_ai.system_instructions"],
  inputMessages: ["gen_ai.input.messages", "ai.prompt.messages"],
  outputMessages: ["gen_ai.output.messages"],
  request: ["gcp.vertex.agent.llm_request", "gen_ai.prompt", "ai.prompt"],
  response: ["gcp.vertex.agent.llm_response", "gen_ai.completion"],
  responseText: ["ai.response.text", "ai.response.object", "ai.result.text"],
  responseCalls: ["ai.response.toolCalls", "ai.result.toolCalls"],
  /** Pydantic AI's first format lists a span's events in one attribute. */
  events: ["events"],

  genAiTool: ["gen_ai.tool.name"],
  tool: ["tool.name", "ai.toolCall.name"],
  entity: ["traceloop.entity.name"],
  handOffTarget: ["gen_ai.handoff.to_agent"],
  /** How instrumentation of no known convention names a tool. */
  otherTool: ["tool_name", "toolName", "mcp.tool.name"],
  callId: [
    "gen_ai.tool.call.id",
    "gen_ai.tool.call_id",
    "tool_call.id",
    "tool.id",
    "ai.toolCall.id",
    "tool_call_id",
  ],
  arguments: [
    "gen_ai.tool.call.arguments",
    "gen_ai.tool.args",
    "gcp.vertex.agent.tool_call_args",
    "ai.toolCall.args",
    "ai.toolCall.input",
    "tool_arguments",
  ],
  result: ["gen_ai.tool.call.result", "ai.toolCall.result", "ai.toolCall.output", "tool_response"],
  adkResult: ["gcp.vertex.agent.tool_response"],
  toolStatus: ["gen_ai.tool.status", "tool.status"],
  deferral: ["pydantic_ai.tool.deferral.name"],
  errorType: ["error.type"],
  level: ["langfuse.observation.level"],
  statusMessage: ["langfuse.observation.status_message"],

  inputTokens: [
    "gen_ai.usage.input_tokens",
    "gen_ai.usage.prompt_tokens",
    "llm.token_count.prompt",
    "ai.usage.inputTokens",
    "ai.usage.promptTokens",
    "gen_ai.aggregated_usage.input_tokens",
  ],
  outputTokens: [
    "gen_ai.usage.output_tokens",
    "gen_ai.usage.completion_tokens",
    "llm.token_count.completion",
    "ai.usage.outputTokens",
    "ai.usage.completionTokens",
    "gen_ai.aggregated_usage.output_tokens",
  ],
  cachedTokens: [
    "gen_ai.usage.cache_read.input_tokens",
    "gen_ai.usage.cache_read_input_tokens",
    "gen_ai.usage.details.cache_read_tokens",
    "llm.token_count.prompt_details.cache_read",
    "ai.usage.inputTokenDetails.cacheReadTokens",
    "ai.usage.cachedInputTokens",
  ],
  cacheWriteTokens: [
    "gen_ai.usage.cache_creation.input_tokens",
    "gen_ai.usage.cache_creation_input_tokens",
    "gen_ai.usage.cache_write_input_tokens",
    "gen_ai.usage.details.cache_write_tokens",
    "llm.token_count.prompt_details.cache_write",
    "ai.usage.inputTokenDetails.cacheWriteTokens",
  ],
  reasoningTokens: [
    "gen_ai.usage.reasoning.output_tokens",
    "gen_ai.usage.reasoning_tokens",
    "gen_ai.usage.experimental.reasoning_tokens",
    "llm.token_count.completion_details.reasoning",
    "ai.usage.reasoningTokens",
  ],
  totalTokens: [
    "gen_ai.usage.total_tokens",
    "llm.usage.total_tokens",
    "llm.token_count.total",
    "ai.usage.totalTokens",
  ],
  usage: ["mlflow.chat.tokenUsage"],
  langfuseUsage: ["langfuse.observation.usage_details"],
  cost: ["llm.cost.total", "gen_ai.usage.cost", "operation.cost"],
  inputCost: ["gen_ai.usage.input_cost"],
  outputCost: ["gen_ai.usage.output_cost"],
  costs: ["langfuse.observation.cost_details", "mlflow.llm.cost"],
} as const;

type Meaning = keyof typeof KEYS;

export interface KnownAttributes extends Record<Meaning, unknown> {
  /** The length of the longest text. */
  longest: number;
  /** Whether there may be messages stored as one attribute for each leaf. */
  hasIndexed: boolean;
}

const MEANINGS = new Map<string, { meaning: Meaning; preferred: readonly string[] }>();
/** The starts of keys, at which a store may have nested them. */
const PREFIXES = new Set<string>();
/** Copied for each span, so that all have one shape, which V8 reads fastest. */
const NONE_KNOWN: KnownAttributes = { ...KEYS, longest: 0, hasIndexed: false };
for (const [meaning, keys] of Object.entries(KEYS) as [Meaning, readonly string[]][]) {
  NONE_KNOWN[meaning] = undefined;
  for (const [rank, key] of keys.entries()) {
    MEANINGS.set(key, { meaning, preferred: keys.slice(0, rank) });
    for (const { index } of key.matchAll(/\./g)) PREFIXES.add(key.slice(0, index));
  }
}
const isIndexed = remembered((key) =>
  /^(llm\.(in|out)put_messages|gen_ai\.(prompt|completion))/.test(key),
);

/** Goes over a span's attributes once. Asking it for each key above would take ten times as long. */
export function knownAttributes(attributes: JsonObject): KnownAttributes {
  const known = { ...NONE_KNOWN };
  addKnown(known, attributes, attributes, "");
  return known;
}

function addKnown(
  known: KnownAttributes,
  all: JsonObject,
  members: JsonObject,
  prefix: string,
): void {
  for (const name in members) {
    const value = members[name];
    if (value == null || value === "") continue;
    if (typeof value === "string" && value.length > known.longest) known.longest = value.length;
    const key = prefix + name;
    const found = MEANINGS.get(key);
    if (found) {
      const isRival = known[found.meaning] !== undefined;
      known[found.meaning] = (isRival ? first(all, ...found.preferred) : undefined) ?? value;
    }
    if (!known.hasIndexed && (!found || typeof value === "object"))
      known.hasIndexed = isIndexed(key);
    if (isObject(value) && PREFIXES.has(key)) addKnown(known, all, value, `${key}.`);
  }
}
