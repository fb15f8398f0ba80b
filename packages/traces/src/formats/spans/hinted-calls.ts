import type { AgentEvent } from "@eea/core";
import type { Gap } from "@eea/core/internal/summary";
import { endsInName } from "../messages/message";
import type { SpanNode } from "./span-tree";
import { countCalls } from "./unrecorded-calls";

/** The gaps for the calls that spans of an unknown convention hint at, and that no event can be. */
export function hintedCalls(nodes: readonly SpanNode[], events: readonly AgentEvent[]): Gap[] {
  if (!nodes.some(({ span }) => span.callHint !== undefined || span.callHintsOfEvents)) return [];
  const holdsTool = new Set<SpanNode | undefined>();
  for (const node of nodes.toReversed())
    if (node.span.kind === "tool" || holdsTool.has(node)) holdsTool.add(node.parent);

  const hinted = new Map<string, number>();
  const isInCall = new Set<SpanNode | undefined>();
  for (const node of nodes) {
    const { kind, callHint, callHintsOfEvents, possibleCall } = node.span;
    const own = holdsTool.has(node) ? undefined : callHint;
    const isSeen =
      isInCall.has(node.parent) || kind === "tool" || (kind === "step" && possibleCall);
    if (isSeen || own !== undefined) isInCall.add(node);
    if (isSeen || node.isInGuardrail) continue;
    for (const name of own === undefined ? (callHintsOfEvents ?? []) : [own])
      hinted.set(name, (hinted.get(name) ?? 0) + 1);
  }

  const calls = countCalls(events);
  const toolSpans = nodes.filter(({ span }) => span.kind === "tool").length;
  return [...hinted].flatMap(([hint, times]): Gap | [] => {
    // A hint without a name may be any call that has no span of its own.
    let count = hint ? times : times + toolSpans;
    for (const [name, made] of calls)
      if (!hint || hint === name || endsInName(hint, name) || endsInName(name, hint)) count -= made;
    return count > 0 ? { kind: "possible_call", name: hint || "a tool's span", count } : [];
  });
}
