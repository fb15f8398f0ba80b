import { decodeJsonText, type JsonObject, valueAt } from "@eea/core/internal/json";
import type { Gap } from "@eea/core/internal/summary";
import { readCallsInText } from "../messages/calls-in-text";
import { type CallResult, isStructuredAnswer, withoutRepeats } from "../messages/message";
import { classifyControlFlow } from "./control-flow";
import { isCut, isOpenJson } from "./cut-values";
import { callsOfTurn, isFromUser } from "./listed-calls";
import { conversationIn, inputIn, outputIn, responseIn } from "./payload";
import { type Prompt, promptIn } from "./prompt";
import type { Observation, Span } from "./span";
import { argumentsIn, outcomeIn } from "./tool-payload";
import { fullerUsage } from "./totals";
import { type Claim, createPart, type TracePart } from "./trace-part";

const CALL_WORD = /(tool|function)[_.-]?(call|use|name)/i;

/** What ADK says in the user's place when the model spoke last, as after a call of an unknown tool. */
const ADK_FILLER = "Continue processing previous requests as instructed.";

export interface SpanOptions {
  taskKey?: string;
  /** Nothing will look at the run's results or its system prompt. */
  withoutText?: boolean;
}

/**
 * Keeps what a run needs of one span.
 *
 * @param sources Where the task key is looked up, in order.
 */
export function readObservation(
  observation: Observation,
  { taskKey, withoutText }: SpanOptions,
  sources: () => readonly unknown[],
): TracePart {
  const { id, parent, kind } = observation;
  // Most spans of a trace can be HTTP and database calls. They matter only as links in its tree.
  const isForeign = kind === "other" || kind === "scorer";
  const span: Span = isForeign ? { id, parent, kind, agent: undefined } : keepFacts(observation);
  if (observation.callHint !== undefined) span.callHint = observation.callHint;
  if (observation.callHintsOfEvents?.length) span.callHintsOfEvents = observation.callHintsOfEvents;
  const part = createPart([span]);
  part.taskId = claim(observation, observation.taskId);
  if (taskKey !== undefined)
    part.keyed = claim(observation, lookUp(taskKey, sources(), observation));
  if (isForeign) {
    if (parent !== undefined) return part;
    part.rootMetadata = claim(observation, observation.metadata);
    span.error = observation.error;
  } else {
    part.metadata = claim(observation, observation.metadata);
    part.resource = claim(observation, observation.resource);
    part.hasActions = kind === "llm" || kind === "tool";
    if (kind === "tool" || kind === undefined) readToolCall(observation, span);
    else if (kind !== "guardrail") {
      const prompt = readInput(observation, span, part);
      if (kind === "llm" && prompt) readPrompt(observation, prompt, span, part);
      (kind === "llm" ? readResponse : readStep)(observation, span, part);
    }
    if (withoutText) dropText(span, part);
    else if (part.systemPrompt) part.systemPrompt.value = shared(part.systemPrompt.value);
  }
  const flow = span.error && classifyControlFlow(span.error, observation.errorType);
  if (flow)
    Object.assign(span, { error: undefined, result: undefined, isPaused: flow === "pause" });
  return part;
}

/** What a store says about a whole trace, which wins over what its spans say. */
export function wholeTracePart(
  about: Pick<Observation, "input" | "output" | "taskId" | "metadata">,
  options: SpanOptions,
  sources: () => readonly unknown[],
): TracePart {
  const whole: Observation = {
    ...about,
    id: "",
    kind: "step",
    start: 0,
    end: Number.MAX_SAFE_INTEGER,
  };
  const { spans, metadata, ...claims } = readObservation(whole, options, sources);
  // Its span has no place in the tree, but may have found a cut value or calls.
  const notes = spans.flatMap(({ gaps, listedBefore, listedAfter }): Span[] =>
    (gaps ?? listedBefore ?? listedAfter)
      ? [{ id: "", kind: "other", gaps, listedBefore, listedAfter }]
      : [],
  );
  return { ...claims, spans: notes, traceMetadata: metadata };
}

function keepFacts(observation: Observation): Span {
  const { id, parent, kind, name, start, end, error, agent, model, usage, cost } = observation;
  const { callId, isUpdate, isMcp, isProgress, possibleCall, gaps } = observation;
  const _ = undefined;
  // What most spans will be given has its place from the start, so that they all have one shape.
  // biome-ignore format: a list of names
  const span: Span = {
    id, parent, kind, name, start, end, error, agent, model, usage, cost, callId,
    args: _, result: _, reply: _, calls: _, results: _, listedBefore: _,
  };
  // Millions of spans may be held, so the rare fields take no room in the others.
  if (isUpdate || isMcp || isProgress || possibleCall || gaps)
    Object.assign(span, { isUpdate, isMcp, isProgress, possibleCall, gaps });
  return span;
}

function claim<Value>(
  { id, start = Number.MAX_SAFE_INTEGER, end = 0 }: Observation,
  value: Value | null | undefined,
): Claim<Value> | undefined {
  return value == null ? undefined : { value, spanId: id, start, end };
}

function lookUp(
  key: string,
  sources: readonly unknown[],
  { longest }: Observation,
): JsonObject | undefined {
  const value = sources.map((source) => valueAt(source, key)).find((found) => found != null);
  return value === undefined || isCut(value, longest) ? undefined : { [key]: value };
}

/** Whether a value was cut short, which the span then notes. */
function noteIfCut(value: unknown, name: string, observation: Observation, span: Span): boolean {
  if (!isCut(value, observation.longest)) return false;
  addGaps(span, [{ kind: "cut_value", name }]);
  if (observation.longest !== undefined) span.cutAt = String(value).length;
  return true;
}

function addGaps(span: Span, gaps: readonly Gap[] | undefined): void {
  if (gaps?.length) span.gaps = [...(span.gaps ?? []), ...gaps];
}

function readToolCall(observation: Observation, span: Span): void {
  const args = argumentsIn(observation.input);
  const { id, result, error } = outcomeIn(observation.output);
  span.args = noteIfCut(args, "arguments", observation, span) ? undefined : args;
  span.result = result;
  noteIfCut(result, "result", observation, span);
  span.callId ??= id;
  // What the model was told says more than a span's status does.
  span.error = error ?? span.error;
}

function readInput(observation: Observation, span: Span, part: TracePart): Prompt | undefined {
  if (observation.input == null) return undefined;
  const { prompt, value } = promptIn(observation.input);
  const input = prompt ? prompt.question : inputIn(value);
  span.listedBefore = prompt?.listed;
  // In a store's own messages, broken JSON is what the user wrote.
  const isWhole = prompt !== undefined && observation.longest === undefined;
  if (isWhole || !noteIfCut(input, "input", observation, span))
    part.input = claim(observation, input);
  else if (span.kind === "llm") part.inputLostAt = span.end;
  // The question may be whole in a request that this agent made, unless it was itself too long.
  else if (!isOpenJson(String(input))) part.inputLostAt = span.start;
  return prompt;
}

function readResponse(observation: Observation, span: Span, part: TracePart): void {
  const output = decodeJsonText(observation.output);
  const isLost = noteIfCut(output, "response", observation, span) && isOpenJson(String(output));
  if (isLost && CALL_WORD.test(String(output))) span.possibleCall = "a response that was cut short";
  if (output != null && !isLost) {
    const response = responseIn(output, observation.output);
    // A server that parses no calls leaves them in the text.
    if (response.calls.length === 0) readCallsInText(response);
    // A list that was pushed to has room for 17 items, and this one is held.
    span.calls = withoutRepeats(response.calls).slice();
    for (const call of span.calls) {
      call.args = decodeJsonText(call.args);
      if (response.results.some(({ id }) => id === call.id)) call.isHosted = true;
      // A store keeps what a model wrote, even if that is broken. Only attributes are cut.
      const isAttribute = observation.longest !== undefined;
      if (isAttribute && noteIfCut(call.args, "arguments", observation, span))
        call.args = undefined;
    }
    span.reply = response.text || undefined;
    if (response.results.length > 0) span.hostedResults = response.results;
    if (response.listed?.length) span.listedAfter = response.listed;
    span.usage = fullerUsage(span.usage, response.usage);
    span.model ??= response.model;
    addGaps(span, response.gaps);
    if (response.isUnread) span.possibleCall = "a response in an unknown form";
    const structured = response.answers?.[0] ?? span.calls.find(isStructuredAnswer);
    const answer = decodeJsonText(structured?.args) ?? outputIn(undefined, [response]);
    part.output = claim(observation, answer);
  }
  if (observation.stopsWithoutCalls) span.stopsWithoutCalls = true;
  if (observation.endsInCalls && !span.calls?.length)
    span.possibleCall ??= "a response without its calls";
}

function readPrompt(observation: Observation, prompt: Prompt, span: Span, part: TracePart): void {
  const { results, last, hasResponse, systemPrompt = observation.instructions } = prompt;
  span.results = results;
  if (last.role !== "assistant" && last.text.startsWith(ADK_FILLER))
    span.followsSkippedCalls = true;
  else if (hasResponse && isFromUser(last)) span.userText = last.text || undefined;
  if (typeof systemPrompt === "string")
    part.systemPrompt = claim(observation, systemPrompt || undefined);
}

function readStep(observation: Observation, span: Span, part: TracePart): void {
  if (observation.output == null) return;
  const returned = decodeJsonText(observation.output);
  if (noteIfCut(returned, "output", observation, span) && isOpenJson(String(returned))) return;
  const messages = conversationIn(returned);
  const turn = messages.slice(messages.findLastIndex(isFromUser) + 1);
  part.output = claim(observation, outputIn(returned, messages));
  const listed = callsOfTurn(turn);
  if (listed.length > 0) span.listedAfter = listed;
  if (turn.some(({ role }) => role === "assistant")) part.conversation = claim(observation, turn);
  else {
    // A call with invalid arguments has no span. Only the step that tried it says that it failed.
    const failures = turn.flatMap(({ results }) => results.filter(({ id, error }) => id && error));
    if (failures.length > 0) span.results = failures;
  }
}

/** Leaves out the results and the system prompt, which are most of what a trace holds. */
function dropText(span: Span, part: TracePart): void {
  const withoutText = ({ id, name, error, hidesFailure }: CallResult): CallResult => ({
    id,
    name,
    error,
    hidesFailure,
  });
  span.result = undefined;
  if (span.results) span.results = span.results.map(withoutText);
  if (span.hostedResults) span.hostedResults = span.hostedResults.map(withoutText);
  part.systemPrompt = undefined;
}

/** The latest system prompts. Thousands of traces have the same few, and then share one copy. */
const recentPrompts: string[] = [];

function shared(text: string): string {
  const known = recentPrompts.find((prompt) => prompt === text);
  if (known === undefined && recentPrompts.unshift(text) > 16) recentPrompts.pop();
  return known ?? text;
}
