import { InputError } from "@eea/core/internal/errors";
import type { Span } from "./span";

/** A span in its place in the trace. */
export interface SpanNode {
  span: Span;
  parent: SpanNode | undefined;
  children: SpanNode[];
  /** The nearest model request, tool call or agent that it ran inside. */
  owner: SpanNode | undefined;
  /** The nearest tool call that it ran inside. */
  tool: SpanNode | undefined;
  isInGuardrail: boolean;
  /** Its place in the input. An SDK exports a span when it ends. */
  position: number;
  /** Its place in the list that `arrange` gives. */
  index: number;
}

/**
 * The spans of a trace, each after its parent, without those of scorers. Records with one id are
 * one span, and a span whose parent is missing is a root.
 */
export function arrange(spans: readonly Span[]): SpanNode[] {
  const byId = new Map<string, SpanNode>();
  for (const span of spans) {
    const known = byId.get(span.id);
    if (known === undefined) byId.set(span.id, createNode(span, byId.size));
    else known.span = joinRecords(known.span, span);
  }
  const nodes: SpanNode[] = [];
  for (const node of byId.values()) {
    const { id, parent } = node.span;
    node.parent = parent === undefined || parent === id ? undefined : byId.get(parent);
    (node.parent?.children ?? nodes).push(node);
  }
  // The list grows as it is walked, which takes no stack however deep the trace is.
  for (const node of nodes) {
    const { kind } = node.span;
    for (const child of node.children) {
      child.owner = kind === "llm" || kind === "tool" || kind === "agent" ? node : node.owner;
      child.tool = kind === "tool" ? node : node.tool;
      child.isInGuardrail = kind === "guardrail" || node.isInGuardrail;
      if (kind === "scorer") child.span.kind = kind;
      if (node.span.agent !== undefined) child.span.agent ??= node.span.agent;
      nodes.push(child);
    }
  }
  if (nodes.length < byId.size)
    throw new InputError("invalid_run", "its spans' parents form a cycle");
  const kept = nodes.filter(({ span }) => span.kind !== "scorer");
  // Some guardrails wrap the agent's own request, where others ask a model of their own.
  const isWrapped = !kept.some(({ span, isInGuardrail }) => span.kind === "llm" && !isInGuardrail);
  let index = 0;
  for (const node of kept) {
    node.index = index++;
    if (isWrapped) node.isInGuardrail = false;
  }
  return kept;
}

/** Once V8 has compiled a caller, its `map` makes another kind of list, and all that read it are compiled anew. */
export function listSpans(nodes: readonly SpanNode[]): Span[] {
  const spans: Span[] = [];
  for (const { span } of nodes) spans.push(span);
  return spans;
}

/** A span's own record wins over those that only add to it. */
function joinRecords(earlier: Span, later: Span): Span {
  if (!earlier.isUpdate && !later.isUpdate) return fillIn(earlier, later);
  const isUpdate = earlier.isUpdate && later.isUpdate;
  const span = earlier.isUpdate ? fillIn(later, earlier) : fillIn(earlier, later);
  return Object.assign(span, { isUpdate });
}

function createNode(span: Span, position: number): SpanNode {
  const none = undefined;
  return {
    span,
    parent: none,
    children: [],
    owner: none,
    tool: none,
    isInGuardrail: false,
    position,
    index: 0,
  };
}

/** Gives a span whatever it lacks and another record of the same thing has. */
export function fillIn(span: Span, other: Partial<Span>): Span {
  const fields = span as unknown as Record<string, unknown>;
  for (const [key, value] of Object.entries(other)) {
    const isEmptyList = (key === "calls" || key === "results") && span[key]?.length === 0;
    if (value !== undefined && (fields[key] === undefined || isEmptyList)) fields[key] = value;
  }
  return span;
}
