/** Reads a span by what its attributes mean, in whichever convention they are. */
import type { Usage } from "@eea/core";
import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount, readError, readLabel } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readGeminiOutcome } from "@eea/recorder/internal";
import { langfuseUsage } from "../langfuse-usage";
import { handOffName } from "../made-up-tools";
import type { Observation } from "../span";
import { first, type SpanEvent } from "./attributes";
import { callHintIn, callHintsIn } from "./call-hints";
import { type KnownAttributes, knownAttributes } from "./known-attributes";
import { translateAttributes } from "./product-spans";
import { classifySpan, isMcpCall, isProgress, possibleCallIn, toolNamedIn } from "./span-kind";
import { choiceMessage, findInstructions, findPrompt, findResponse } from "./span-messages";
import { metadataIn } from "./span-metadata";

export interface Described {
  name: unknown;
  attributes: JsonObject;
  events?: SpanEvent[];
  statusCode?: unknown;
  statusMessage?: unknown;
}

/** Events that carry what is too large for a span's own attributes. */
const CONTENT_EVENT = /^gen_ai\.(client\.inference\.operation\.details|content\.\w+)$/;

/**
 * Fills in what a span's attributes say.
 *
 * @param observation Has the span's place in its trace, and the kind that a store gave it, if any.
 */
export function readConventions(span: Described, observation: Observation): Observation {
  const name = String(span.name ?? "");
  const attributes = withTranslated(name, withContent(span), span.events);
  const known = knownAttributes(attributes);
  const kind = classifySpan(name, known, observation.kind);
  const isRoot = observation.parent === undefined;
  observation.kind = kind;
  observation.longest = known.longest;
  if (span.events?.length) observation.callHintsOfEvents = callHintsIn(span.events);
  if ((kind === "other" || kind === "step") && toolNamedIn(known) === undefined)
    observation.callHint = callHintIn(name, attributes, kind === "other");
  if (kind === "other" && !isRoot) return observation;

  const events = span.events?.length ? span.events : eventsIn(known.events);
  observation.error = readFailure(span, known, events);
  if (observation.error !== undefined) observation.errorType = readErrorType(known, events);
  const isAction = kind === "llm" || kind === "tool";
  observation.metadata = isAction && !isRoot ? readSession(known) : metadataIn(span.attributes);
  if (kind === "other") return observation;
  if (kind === "tool") return readTool(name, known, events, observation);

  observation.name = name;
  observation.agent = readLabel(known.agent, "gen_ai.agent.name");
  observation.model = readLabel(known.model ?? known.otherModel, "gen_ai.response.model");
  observation.usage = readUsage(known);
  observation.cost = readCost(known);
  observation.input = findPrompt(known, attributes, events);
  // An agent's own word for its result is better than the last message that it lists.
  observation.output =
    (kind === "llm" ? undefined : known.output) ?? findResponse(known, attributes, events);
  if (kind === "llm") {
    observation.callId = readLabel(known.responseId, "gen_ai.response.id");
    observation.endsInCalls = endsInCalls(known, events);
    observation.instructions = findInstructions(known);
  } else if (kind === "step") {
    observation.possibleCall = possibleCallIn(known);
    const tool = toolNamedIn(known);
    if (typeof tool === "string") observation.name = tool;
  }
  return observation;
}

function withContent({ attributes, events }: Described): JsonObject {
  const content = events?.filter(({ name }) => CONTENT_EVENT.test(String(name)));
  return content?.length
    ? Object.assign({}, ...content.map((event) => event.attributes), attributes)
    : attributes;
}

function withTranslated(name: string, attributes: JsonObject, events?: SpanEvent[]): JsonObject {
  const translated = translateAttributes(name, attributes, events);
  if (translated === undefined) return attributes;
  const own = Object.entries(attributes).filter(([, value]) => value != null);
  return { ...translated, ...Object.fromEntries(own) };
}

/** Anthropic pauses a turn while a tool of its own runs. */
function endsInCalls(known: KnownAttributes, events: readonly SpanEvent[]): boolean {
  const choice = events.find(({ name }) => name === "gen_ai.choice");
  const isCall = (reason: unknown): boolean =>
    reason != null && /tool|function|pause_turn/i.test(String(reason));
  return (
    isCall(known.finishReason) ||
    isCall(known.stopReason) ||
    isCall(choice && choiceMessage(choice).finish_reason)
  );
}

function readTool(
  name: string,
  known: KnownAttributes,
  events: readonly SpanEvent[],
  observation: Observation,
): Observation {
  const event = (name: string): SpanEvent | undefined => events.find((it) => it.name === name);
  const choice = event("gen_ai.choice");
  const response = known.adkResult;
  const adk = response === undefined ? undefined : readGeminiOutcome(decodeJsonText(response));
  const handOff =
    known.operation === "agent_handoff" ? handOffName(known.handOffTarget) : undefined;
  const given = known.genAiTool ?? known.tool ?? known.entity ?? handOff;
  observation.name = readLabel(given, "gen_ai.tool.name") ?? toolNameIn(name);
  observation.callId = readLabel(known.callId, "gen_ai.tool.call.id");
  observation.isMcp = isMcpCall(name, known);
  observation.isProgress = isProgress(name, known);
  observation.input =
    known.arguments ?? known.input ?? event("gen_ai.tool.message")?.attributes.content;
  observation.output =
    known.result ??
    (adk ? adk.result : (known.output ?? (choice && choiceMessage(choice).content)));
  // Pydantic AI marks a call that waits for approval, and only its older versions call it an error.
  observation.error =
    readError(known.deferral) ??
    observation.error ??
    adk?.error ??
    (known.toolStatus === "error" ? "failed" : undefined);
  // MLflow files a guardrail of OpenAI Agents as a tool.
  if (isGuardrailVerdict(observation.output) && observation.input == null)
    observation.kind = "guardrail";
  return observation;
}

function isGuardrailVerdict(output: unknown): boolean {
  return isObject(output) && typeof output.triggered === "boolean";
}

/** The tool in a span's name, such as "execute_tool search" or "search.tool". */
function toolNameIn(name: string): string {
  return name
    .replace(/^(execute_tool|running tool:|tools\/call) |\.tool$/, "")
    .replace(/^tool_call \[(.+)\]$/, "$1");
}

/** An exception event alone is no failure: the code may have caught it and gone on. */
function readFailure(
  { statusCode, statusMessage }: Described,
  known: KnownAttributes,
  events: readonly SpanEvent[],
): string | undefined {
  const type = readError(known.errorType);
  const hasFailed =
    statusCode === 2 ||
    (typeof statusCode === "string" && /^2$|error$/i.test(statusCode)) ||
    known.level === "ERROR";
  if (type === undefined && !hasFailed) return undefined;
  const message = readError(statusMessage) ?? readError(known.statusMessage);
  return message ?? readError(first(exceptionIn(events), "exception.message")) ?? type ?? "failed";
}

function readErrorType(known: KnownAttributes, events: readonly SpanEvent[]): string | undefined {
  return readError(known.errorType ?? first(exceptionIn(events), "exception.type"));
}

function exceptionIn(events: readonly SpanEvent[]): JsonObject {
  return events.findLast(({ name }) => name === "exception")?.attributes ?? {};
}

function readSession(known: KnownAttributes): JsonObject | undefined {
  const [session, conversation] = [known.session, known.conversation];
  if (session === undefined && conversation === undefined) return undefined;
  return metadataIn({ "session.id": session, "gen_ai.conversation.id": conversation });
}

function readUsage(known: KnownAttributes): Usage | undefined {
  const [input, output] = [known.inputTokens, known.outputTokens];
  if (input === undefined && output === undefined)
    return readTokenUsage(known.usage) ?? langfuseUsage(known.langfuseUsage);
  return readTokenUsage({
    input_tokens: input,
    output_tokens: output,
    cached_tokens: known.cachedTokens,
    cache_write_tokens: known.cacheWriteTokens,
    reasoning_tokens: known.reasoningTokens,
    total_tokens: known.totalTokens,
  });
}

function readCost(known: KnownAttributes): number | undefined {
  const amount = (value: unknown): number => (value == null ? 0 : (readAmount(value, "cost") ?? 0));
  const costs = decodeJsonText(known.costs);
  return (
    amount(known.cost ?? valueAt(costs, "total") ?? valueAt(costs, "total_cost")) ||
    amount(known.inputCost ?? valueAt(costs, "input")) +
      amount(known.outputCost ?? valueAt(costs, "output")) ||
    undefined
  );
}

function eventsIn(attribute: unknown): SpanEvent[] {
  const list = decodeJsonText(attribute);
  if (!Array.isArray(list)) return [];
  return list
    .filter(isObject)
    .map((attributes) => ({ name: attributes["event.name"], attributes }));
}
