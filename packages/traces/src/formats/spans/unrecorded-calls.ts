import type { AgentEvent } from "@eea/core";
import { countValues } from "@eea/core/internal/collections";
import type { Gap } from "@eea/core/internal/summary";
import { endsInName } from "../messages/message";
import type { Listed, ListedCalls } from "./listed-calls";
import { needsNoSpan } from "./made-up-tools";
import { isHandOff } from "./repeated-spans";
import { byStart, type Span } from "./span";
import { listSpans, type SpanNode } from "./span-tree";

/** The gaps for the calls that a trace's conversations list more often than its events have them. */
export function unrecordedCalls(nodes: readonly SpanNode[], events: readonly AgentEvent[]): Gap[] {
  const spans = listSpans(nodes.filter(({ isInGuardrail }) => !isInGuardrail));
  if (!spans.some((span) => span.listedBefore?.length || span.listedAfter)) return [];
  const recorded = countCalls(events);
  const total = events.filter(({ kind }) => kind === "tool").length;
  const suspects = new Map<string, Listed>();
  const check = (listed: ListedCalls): void => {
    for (const it of listed) {
      // A message of an unknown type may be one of the recorded calls, unless those are too few.
      const isCovered = it.isUnknown
        ? listed.reduce((sum, { count }) => sum + count, 0) <= total
        : it.count <= (recorded.get(it.name) ?? 0) || needsNoSpan(it.name);
      if (!isCovered && it.count > (suspects.get(it.name)?.count ?? 0)) suspects.set(it.name, it);
    }
  };
  for (const { listedBefore, listedAfter } of spans) {
    if (listedBefore) check(listedBefore);
    if (listedAfter) check(listedAfter);
  }
  if (suspects.size === 0) return [];

  const history = findEarlierCalls(spans);
  return [...suspects.values()].flatMap((listed): Gap | [] => {
    const earlier = history.filter(({ name }) => name === listed.name).map(({ count }) => count);
    const known = listed.isUnknown ? 0 : countRecorded(listed, spans, recorded);
    const count = listed.count - known - Math.max(0, ...earlier);
    return count > 0 ? { kind: "possible_call", name: listed.name, count } : [];
  });
}

/**
 * The calls that were made before the trace began, which are those that it opens with. If it opens
 * with their results, the trace that made them has been joined to it by their ids, or is missing.
 */
function findEarlierCalls(spans: readonly Span[]): ListedCalls {
  const prompted = spans.filter(({ listedBefore }) => listedBefore).sort(byStart);
  const request = spans.filter(({ kind }) => kind === "llm").sort(byStart)[0];
  if (request?.userText === undefined && request?.results?.some(({ id }) => id)) return [];
  return [...(prompted[0]?.listedBefore ?? []), ...(request?.listedBefore ?? [])];
}

/** How many recorded calls may be of a tool. A tool's span may have another name than the model used. */
function countRecorded(
  { name, id }: Listed,
  spans: readonly Span[],
  recorded: ReadonlyMap<string, number>,
): number {
  const byId = id && spans.find(({ kind, callId }) => kind === "tool" && callId === id)?.name;
  const isAlias = (other: string): boolean =>
    other === name ||
    other === byId ||
    (isHandOff(other) && isHandOff(name)) ||
    endsInName(name, other);
  return [...recorded].reduce((sum, [other, count]) => (isAlias(other) ? sum + count : sum), 0);
}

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

function countCalls(events: readonly AgentEvent[]): Map<string, number> {
  return countValues(events.filter(({ kind }) => kind === "tool").map(({ name }) => name));
}
