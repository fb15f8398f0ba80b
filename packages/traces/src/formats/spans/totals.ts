import type { Usage } from "@eea/core";
import { totalUsage } from "@eea/core/internal/record";
import { byStart, type Span } from "./span";
import { listSpans, type SpanNode } from "./span-tree";

export function sumUsage(nodes: readonly SpanNode[]): Usage | undefined {
  return totalUsage(counted(nodes, ({ usage }) => usage && usage.inputTokens + usage.outputTokens));
}

export function sumCost(nodes: readonly SpanNode[]): number | undefined {
  // In order of time, so that the sum doesn't depend on the order of the input.
  const spans = counted(nodes, ({ cost }) => cost).sort(byStart);
  return spans.length > 0 ? spans.reduce((sum, { cost = 0 }) => sum + cost, 0) : undefined;
}

/**
 * Of two counts of one request, the one that leaves nothing out. An attribute may lack the cached
 * or reasoning tokens that the provider's own response has.
 */
export function fullerUsage(known: Usage | undefined, other: Usage | undefined): Usage | undefined {
  if (known === undefined || other === undefined) return known ?? other;
  const moreInput = other.inputTokens - known.inputTokens;
  const moreOutput = other.outputTokens - known.outputTokens;
  // What only an attribute's total shows is taken for reasoning, but the response may know better.
  const isCache = moreInput > 0 && moreInput + moreOutput === 0;
  if (Math.min(moreInput, moreOutput) !== 0 && !isCache) return known;
  const cachedInputTokens = other.cachedInputTokens ?? known.cachedInputTokens;
  const cacheWriteTokens = other.cacheWriteTokens ?? known.cacheWriteTokens;
  const usage = cachedInputTokens === undefined ? other : { ...other, cachedInputTokens };
  return cacheWriteTokens === undefined ? usage : { ...usage, cacheWriteTokens };
}

/**
 * The spans whose figures add up to the run's. A model request's own figure counts. An agent or a
 * step reports the sum of what ran inside it, so it counts instead of those only where they have
 * none, or where a request lacks its figure and the sum shows it.
 */
function counted(
  nodes: readonly SpanNode[],
  readFigure: (span: Span) => number | undefined,
): Span[] {
  const reporting = nodes.filter(({ span }) => readFigure(span) !== undefined);
  const requests = reporting.filter(({ span }) => span.kind === "llm");
  if (requests.length === reporting.length) return listSpans(requests);
  const sums = nodes.map(() => ({ total: 0, isPartial: false, counts: false, isSum: false }));
  const sumAt = (node: SpanNode): (typeof sums)[number] =>
    sums[node.index] as (typeof sums)[number];
  for (const node of nodes.toReversed()) {
    const { span, owner, parent } = node;
    const figure = readFigure(span);
    const sum = sumAt(node);
    if (span.kind === "llm") {
      sum.counts = figure !== undefined;
      sum.total += figure ?? 0;
      sum.isPartial ||= figure === undefined && span.error === undefined;
    } else if (figure !== undefined) {
      const isRepeat =
        (owner?.span.kind === "llm" && readFigure(owner.span) !== undefined) ||
        (sum.total === 0 && restatesRequests(node, requests, readFigure));
      if (!isRepeat && (sum.total === 0 || (sum.isPartial && figure > sum.total)))
        Object.assign(sum, { total: figure, isPartial: false, counts: true, isSum: true });
    }
    if (parent === undefined) continue;
    sumAt(parent).total += sum.total;
    sumAt(parent).isPartial ||= sum.isPartial;
  }
  const spans: Span[] = [];
  for (const node of nodes) {
    if (node.parent && sumAt(node.parent).isSum) sumAt(node).isSum = true;
    else if (sumAt(node).counts) spans.push(node.span);
  }
  return spans;
}

/**
 * Whether a span's figure is the sum of requests that were made while it ran, but are not inside it.
 * That happens where a framework doesn't make an agent's span the current one. The sum must be
 * exact, since a remote agent, whose requests are not traced, may run at the same time as others.
 */
function restatesRequests(
  { span, parent }: SpanNode,
  requests: readonly SpanNode[],
  readFigure: (span: Span) => number | undefined,
): boolean {
  const { start = 0, end = 0 } = span;
  const during = requests.filter(({ span: { start: time = -1 } }) => start <= time && time <= end);
  if (during.length === 0) return false;
  const sum = (nodes: readonly SpanNode[]): number =>
    nodes.reduce((total, node) => total + (readFigure(node.span) ?? 0), 0);
  const addsUpTo = (figure: number, nodes: readonly SpanNode[]): boolean =>
    Math.abs(sum(nodes) - figure) <= figure * 1e-9;
  const beside = during.filter((request) => request.parent === parent);
  const named = during.filter((request) => request.span.agent === span.agent);
  if ([during, beside, named].some((nodes) => addsUpTo(readFigure(span) ?? 0, nodes))) return true;
  // The requests of agents that run side by side can only be told apart from the others together.
  const siblings = (kind: Span["kind"]): SpanNode[] =>
    parent?.children.filter((node) => node.span.kind === kind) ?? [];
  return beside.length > 0 && addsUpTo(sum(siblings(span.kind)), siblings("llm"));
}
