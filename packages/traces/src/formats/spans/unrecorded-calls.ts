import type { AgentEvent } from "@eea/core";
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

export function countCalls(events: readonly AgentEvent[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { kind, name } of events)
    if (kind === "tool") counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
