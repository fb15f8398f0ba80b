import type { AgentEvent, UserTurn } from "@eea/core";
import { decodeJsonText, isObject } from "@eea/core/internal/json";
import type { Gap } from "@eea/core/internal/summary";
import { isOtherTool } from "../messages/message";
import { durationMs, isoTime } from "../messages/read-time";
import { findEnclosingCalls } from "./enclosing-calls";
import { isMadeUpTool } from "./made-up-tools";
import { type Call, type Group, Pairer } from "./pair-calls";
import { byStart, type Span } from "./span";
import type { SpanNode } from "./span-tree";

export interface TraceEvents {
  events: AgentEvent[];
  /** What the user said after the first response. */
  laterTurns: UserTurn[];
  gaps: Gap[];
}

/**
 * The events of a trace in the order that the adapters record them: each response, then the calls
 * it requested, then what ran inside each call. So the order doesn't depend on which of two
 * parallel calls began first. Everything else is in order of its start.
 */
export function buildEvents(nodes: readonly SpanNode[]): TraceEvents {
  const sorted = inStartOrder(nodes);
  const { groups, callBySpan, gaps } = new Pairer().pair(sorted);

  const top: Group[] = [];
  const homes: Group[][] = [];
  for (const { parent, span } of nodes) {
    const call = parent && callBySpan.get(parent.span);
    const asker = call?.group.span;
    // A call that is requested inside its own span would otherwise contain itself.
    const isInside =
      call && asker?.kind === "llm" && (asker.start ?? 0) < (span.start ?? 0) && asker !== span;
    homes.push(isInside ? call.nested : ((parent && homes[parent.index]) ?? top));
  }
  for (const { span, index } of sorted) {
    const group = groups.get(span);
    if (group) homes[index]?.push(group);
  }

  const events: AgentEvent[] = [];
  const laterTurns: UserTurn[] = [];
  const inTools = findEnclosingCalls(nodes);
  const eventIndexes = new Map<Span, number>();
  const add = (event: AgentEvent, span: Span): void => {
    // A call may have no event, as when a framework made its tool up. The bound ends a cycle.
    let call = inTools.get(span);
    for (let left = inTools.size; call && left > 0 && !eventIndexes.has(call); left--)
      call = inTools.get(call);
    if (call && eventIndexes.has(call)) event.parentEvent = eventIndexes.get(call);
    events.push(event);
  };
  const waiting = top.toReversed();
  for (let group = waiting.pop(); group; group = waiting.pop()) {
    const { span, calls } = group;
    if (span.userText !== undefined && events.at(-1)?.reply !== undefined && !inTools.has(span))
      laterTurns.push({ text: span.userText, before: events.length });
    if (span.kind === "llm") add(responseEvent(span), span);
    for (const call of calls) {
      if (isMadeUp(call)) continue;
      add(callEvent(call), call.attempts[0] ?? span);
      for (const attempt of call.attempts) eventIndexes.set(attempt, events.length - 1);
    }
    for (const { nested } of calls.toReversed())
      for (const inner of nested.toReversed()) waiting.push(inner);
  }
  if (!tellsFailures(groups.values())) gaps.push({ kind: "tool_errors_unknown" });
  return { events, laterTurns, gaps };
}

/** Clocks are coarse, so starts tie. Then a span follows its owner, and an instant goes first. */
function inStartOrder(nodes: readonly SpanNode[]): SpanNode[] {
  const ranks: number[] = [];
  const rank = ({ index }: SpanNode): number => ranks[index] ?? 0;
  for (const { owner, span } of nodes) {
    const follows = owner && owner.span.kind !== "agent" && owner.span.start === span.start;
    ranks.push(follows ? rank(owner) + 1 : span.end === span.start ? 0 : 0.5);
  }
  return nodes
    .filter(
      ({ span: { kind }, isInGuardrail }) =>
        !isInGuardrail && (kind === "llm" || kind === "tool" || kind === "step"),
    )
    .sort((a, b) => byStart(a.span, b.span) || rank(a) - rank(b) || a.position - b.position);
}

function isMadeUp({ name, attempts }: Call): boolean {
  return isMadeUpTool(name, attempts.length > 0);
}

/** Where only the model is traced, tools run unseen, and their results are just text in a prompt. */
function tellsFailures(groups: Iterable<Group>): boolean {
  let hasUnseenCall = false;
  let hasRunUnseen = false;
  for (const { calls } of groups) {
    hasRunUnseen ||= hasUnseenCall;
    for (const call of calls) {
      const isMarked = call.shown !== undefined && !call.shown.hidesFailure && !call.isHosted;
      if (call.attempts.length > 0 || isMarked || call.shown?.error !== undefined) return true;
      // Many tracers record a hand-off as something other than a tool.
      hasUnseenCall ||= !call.isHosted && !isMadeUp(call) && !call.name.startsWith("transfer_to_");
    }
  }
  return !hasRunUnseen;
}

function responseEvent({ reply, error, start, end, agent, model, usage }: Span): AgentEvent {
  return {
    kind: "llm",
    name: "llm",
    reply,
    error,
    timestamp: isoTime(start),
    durationMs: durationMs(start, end),
    agent,
    model,
    usage,
  };
}

/**
 * The name and arguments are the model's, since a span may hold a display name or coerced arguments.
 * But a call that was turned into another tool's is recorded as it ran.
 */
function callEvent(call: Call): AgentEvent {
  const { name, args, group, attempts, shown } = call;
  const last = attempts.at(-1);
  // The wait for a person is no part of a call's duration.
  const first = attempts.find(({ isPaused }) => !isPaused) ?? last;
  const error = call.error ?? last?.error ?? shown?.error;
  const event: AgentEvent = {
    kind: "tool",
    name,
    args: isObject(args) ? args : (last?.args ?? args),
    result: last?.result ?? (error === undefined ? decodeJsonText(shown?.result) : undefined),
    error,
    timestamp: isoTime(first ? first.start : group.span.end),
    durationMs: durationMs(first?.start, last?.end),
    agent: last ? last.agent : group.span.agent,
  };
  if (call.id === undefined || call.id !== last?.callId || !isOtherTool(name, last.name))
    return event;
  return {
    ...event,
    name: last.name as string,
    args: last.args,
    metadata: { requested_tool: name },
  };
}
