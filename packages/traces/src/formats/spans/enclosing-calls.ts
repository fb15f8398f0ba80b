import { byStart, type Span } from "./span";
import type { SpanNode } from "./span-tree";

/** An agent that fills this much of a call's time is taken to be what the call does. */
const LEAST_SHARE = 0.9;
/** How many of the calls that began before an agent are looked at. The bound keeps reading linear. */
const LOOK_BACK = 64;

/**
 * For each span, the tool call that it ran inside. Some tracers put the span of an agent that is used
 * as a tool beside its caller's, so there the times have to show which call it belongs to.
 *
 * @param nodes Each after its parent.
 */
export function findEnclosingCalls(nodes: readonly SpanNode[]): Map<Span, Span> {
  const callers = findCallers(nodes);
  const enclosing = new Map<Span, Span>();
  for (const { span, parent } of nodes) {
    const call =
      callers.get(span) ??
      (parent?.span.kind === "tool" ? parent.span : parent && enclosing.get(parent.span));
    if (call) enclosing.set(span, call);
  }
  return enclosing;
}

/** The calls of agents whose spans are not inside any. */
function findCallers(nodes: readonly SpanNode[]): Map<Span, Span> {
  const callers = new Map<Span, Span>();
  const agents = nodes.filter(({ span, tool }) => span.kind === "agent" && !tool);
  if (agents.length < 2) return callers;
  const inOrder = [...nodes.filter(({ span }) => span.kind === "tool"), ...agents]
    .map(({ span }) => span)
    .sort(byStart);
  const calls: Span[] = [];
  for (const span of inOrder) {
    if (span.kind === "tool") calls.push(span);
    else {
      const fitting = calls.slice(-LOOK_BACK).filter((call) => mayHaveStarted(call, span));
      const call = fitting.find((it) => namesAgent(it, span)) ?? fitting[0];
      if (call === undefined) continue;
      callers.set(span, call);
      calls.splice(calls.lastIndexOf(call), 1);
    }
  }
  return callers;
}

function mayHaveStarted(call: Span, agent: Span): boolean {
  const { start = Number.NaN, end = Number.NaN } = call;
  const { start: from = Number.NaN, end: to = Number.NaN } = agent;
  const fillsIt = to - from >= LEAST_SHARE * (end - start);
  return (
    call.agent !== agent.agent && start <= from && to <= end && (fillsIt || namesAgent(call, agent))
  );
}

function namesAgent({ name = "" }: Span, { agent }: Span): boolean {
  return agent !== undefined && name.includes(agent);
}
