import type { AgentRun } from "@eea/core";
import { totalUsage } from "@eea/core/internal/record";
import { gapFields, isMissingCall } from "@eea/core/internal/summary";
import type { Message } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { durationMs } from "../messages/read-time";
import { dropAnswerCalls } from "./made-up-tools";
import { demoteRepeats } from "./repeated-spans";
import { byStart, type Span } from "./span";
import { buildEvents, type TraceEvents } from "./span-events";
import { arrange, listSpans, type SpanNode } from "./span-tree";
import { sumCost, sumUsage } from "./totals";
import type { TracePart } from "./trace-part";
import { hintedCalls, unrecordedCalls } from "./unrecorded-calls";

/** One trace is one run. Gives `undefined` for a trace with no agent, model or tool in it. */
export function assembleTrace(trace: TracePart): AgentRun | undefined {
  dropValuesAtLimit(trace);
  const nodes = arrange(trace.spans);
  dropAnswerCalls(nodes);
  demoteRepeats(nodes);
  const spans = listSpans(nodes);
  const { events, laterTurns, gaps } =
    trace.conversation && !trace.hasActions
      ? eventsIn(trace.conversation.value)
      : buildEvents(nodes);
  if (!gaps.some(isMissingCall)) gaps.push(...hintedCalls(nodes, events));
  const isAgent = ({ kind }: Span): boolean => kind === "agent";
  const isEmpty = events.length === 0 && gaps.length === 0 && !spans.some(isAgent);
  for (const span of spans) if (span.gaps) gaps.push(...span.gaps);
  // A call that is already reported as missing is listed too.
  if (!gaps.some(isMissingCall)) gaps.push(...unrecordedCalls(nodes, events));
  if (isEmpty && !gaps.some(isMissingCall)) return undefined;

  const outer = nodes.filter(isOuter).sort((a, b) => byStart(a.span, b.span));
  const input = chooseInput(trace);
  const output = chooseOutput(trace, nodes, outer);
  const error = findRootError(outer, output !== undefined);
  const systemPrompt = trace.systemPrompt?.value;
  const firstTurn = typeof input === "string" ? [{ text: input, before: 0 }] : [];
  const userTurns = [...firstTurn, ...laterTurns];
  const [start, end] = measureExtent(spans);
  return {
    taskId: trace.taskId?.value as string | undefined,
    agent: outer.find(({ span }) => span.agent !== undefined)?.span.agent,
    events,
    userTurns: userTurns.length > 0 ? userTurns : undefined,
    usage: sumUsage(nodes) ?? totalUsage(events),
    cost: sumCost(nodes),
    latencyMs: durationMs(start, end && end - (trace.waited ?? 0)),
    input,
    output,
    metadata: Object.assign(
      {},
      trace.resource?.value,
      trace.rootMetadata?.value,
      trace.metadata?.value,
      trace.traceMetadata?.value,
      trace.keyed?.value,
      systemPrompt && { system_prompt: systemPrompt },
      error && { error },
      gapFields(gaps),
    ),
  };
}

/** Plain text doesn't show that it was cut, but cut JSON elsewhere in its trace gives the limit away. */
function dropValuesAtLimit(trace: TracePart): void {
  const witness = trace.spans.find(({ cutAt }) => cutAt !== undefined);
  if (witness === undefined) return;
  const isAtLimit = (value: unknown, name: string): boolean => {
    if (typeof value !== "string" || value.length !== witness.cutAt) return false;
    witness.gaps?.push({ kind: "cut_value", name });
    return true;
  };
  if (isAtLimit(trace.input?.value, "input")) trace.input = undefined;
  for (const span of trace.spans) if (isAtLimit(span.args, "arguments")) span.args = undefined;
}

/** The earliest start and the latest end. */
export function measureExtent(spans: readonly Span[]): [start?: number, end?: number] {
  let first: number | undefined;
  let last: number | undefined;
  for (const { start, end } of spans) {
    if (start !== undefined) first = Math.min(start, first ?? start);
    if (end !== undefined) last = Math.max(end, last ?? end);
  }
  return [first, last];
}

function eventsIn(conversation: readonly Message[]): TraceEvents {
  const log = new MessageLog();
  for (const message of conversation) log.add(message);
  const { events, trace_gaps: gaps = [] } = log.toRun();
  return { events, laterTurns: [], gaps };
}

/** Whether this is the agent itself or one of its requests or steps, as opposed to a tool's. */
function isOuter({ span: { kind }, tool, isInGuardrail }: SpanNode): boolean {
  return !tool && !isInGuardrail && (kind === "agent" || kind === "step" || kind === "llm");
}

function chooseInput({ input, inputLostAt }: TracePart): unknown {
  return input && input.start < (inputLostAt ?? Number.POSITIVE_INFINITY) ? input.value : undefined;
}

function chooseOutput(
  { output, spans }: TracePart,
  nodes: readonly SpanNode[],
  outer: readonly SpanNode[],
): unknown {
  const response = outer.findLast(({ span }) => span.kind === "llm")?.span;
  const isWaiting = ({ span }: SpanNode): boolean =>
    span.isPaused === true && (span.start ?? 0) >= (response?.start ?? 0);
  // A paused graph returns its state, and a guardrail or a scorer its verdict. None is an answer.
  const isVerdict =
    nodes.some(({ span, isInGuardrail }) => isInGuardrail && span.id === output?.spanId) ||
    spans.some(({ kind, id }) => kind === "scorer" && id === output?.spanId);
  if (!isVerdict && !nodes.some(isWaiting)) return output?.value;
  return response?.calls?.length ? undefined : response?.reply;
}

/**
 * Why the run crashed: the error of the outermost span, or of the last attempt if there are several.
 * Some tracers leave that span unmarked, so without an answer, an error at the very end counts too.
 */
function findRootError(outer: readonly SpanNode[], hasAnswer: boolean): string | undefined {
  const attempts = outer.filter(isOutermost);
  const error = attempts.findLast(({ span }) => span.kind === attempts[0]?.span.kind)?.span.error;
  if (error !== undefined || hasAnswer) return error;
  let atEnd: string | undefined;
  for (let node = outer.at(-1); node; node = node.parent) atEnd = node.span.error ?? atEnd;
  return atEnd;
}

function isOutermost(node: SpanNode): boolean {
  let above = node.parent;
  while (above?.span.kind === "other") above = above.parent;
  return above === undefined;
}
