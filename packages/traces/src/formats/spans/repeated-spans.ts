/**
 * A framework, its model client and the provider's SDK may each trace one request, one inside the
 * other, and likewise one tool call. All but one of those spans are demoted to steps.
 */
import { isObject, jsonEqual } from "@eea/core/internal/json";
import { endsInName } from "../messages/message";
import { byStart, type Span } from "./span";
import { fillIn, type SpanNode } from "./span-tree";
import { fullerUsage } from "./totals";

export function demoteRepeats(nodes: readonly SpanNode[]): void {
  if (nodes.some(({ span }) => span.isProgress)) demoteProgress(nodes);
  /** The requests inside a request, and the calls inside a call. */
  const inside = new Map<SpanNode, Span[]>();
  for (const node of nodes.toReversed()) {
    const { span, owner } = node;
    const { kind } = span;
    const inner = inside.get(node);
    if (inner) (kind === "llm" ? keepInnerRequests : keepOuterCall)(span, inner);
    if ((kind !== "llm" && kind !== "tool") || owner?.span.kind !== kind) continue;
    const known = inside.get(owner) ?? [];
    for (const kept of kind === "llm" && inner ? inner : [span]) known.push(kept);
    inside.set(owner, known);
  }
  demoteTwins(nodes);
}

/**
 * A report of progress belongs to the call around it, or else to the latest call of its tool since
 * the model last spoke. If there is no such call, the first report stands for it.
 */
function demoteProgress(nodes: readonly SpanNode[]): void {
  const latestCalls = new Map<string | undefined, Span>();
  for (const { span, parent } of nodes.toSorted((a, b) => byStart(a.span, b.span))) {
    if (span.kind === "llm") latestCalls.clear();
    if (span.kind !== "tool") continue;
    const isPhase = span.isProgress && parent?.span.kind === "tool";
    const known = isPhase ? parent.span : latestCalls.get(span.name);
    const isSame = known && (isPhase || mayBeEqual(known.args, span.args));
    if (isSame && span.isProgress) absorbProgress(known, span);
    else {
      if (isSame && known.isProgress) absorbProgress(span, known);
      latestCalls.set(span.name, span);
    }
  }
}

function absorbProgress(call: Span, report: Span): void {
  absorb(call, { ...report, isProgress: undefined });
  Object.assign(demote(report), { error: undefined });
}

export function mayBeEqual(a: unknown, b: unknown): boolean {
  return a === undefined || b === undefined || jsonEqual(a, b);
}

/** The innermost request is nearest to the provider. Around several, a span only sums them up. */
function keepInnerRequests(outer: Span, requests: readonly Span[]): void {
  const last = latest(requests);
  if (requests.length === 1) absorb(last, { ...outer, error: undefined });
  // Around a request that was retried, only the outer span may list the calls.
  else if (!requests.some(({ calls }) => calls?.length)) fillIn(last, { calls: outer.calls });
  demote(outer);
}

/** The outermost call has the name that the model used. Of its attempts, the last one decides. */
function keepOuterCall(outer: Span, calls: readonly Span[]): void {
  const attempts = calls.filter(
    (inner) => isSameCall(outer, inner) || (calls.length === 1 && mayCarry(outer, inner)),
  );
  if (attempts.length > 0) absorb(outer, latest(attempts));
  for (const attempt of attempts) demote(attempt);
}

/** Whether two spans are of one call. An agent may put a server's name before an MCP tool's own. */
export function isSameCall(outer: Span, inner: Span): boolean {
  const bothHaveIds = outer.callId !== undefined && inner.callId !== undefined;
  if (outer.name === inner.name) return !bothHaveIds || outer.callId === inner.callId;
  const isPrefixed = endsInName(outer.name, inner.name);
  if (inner.isMcp) return isPrefixed;
  return isPrefixed && isObject(inner.args) && jsonEqual(outer.args, inner.args);
}

export function isHandOff(name = ""): boolean {
  return /^(hand-?off\b|transfer_to_)/i.test(name);
}

/** Whether a call's only MCP request may be the call itself, under the server's name for it. */
function mayCarry(outer: Span, inner: Span): boolean {
  const differ = isObject(outer.args) && isObject(inner.args) && !jsonEqual(outer.args, inner.args);
  return inner.isMcp === true && !differ;
}

/** Two tracers that don't know of each other record one response side by side, under one id. */
function demoteTwins(nodes: readonly SpanNode[]): void {
  const byResponse = new Map<string, Span>();
  for (const { span } of nodes) {
    if (span.kind !== "llm" || span.callId === undefined) continue;
    const twin = byResponse.get(span.callId);
    // A cache or a mock gives the same id again and again, but not at the same time.
    if (twin && (encloses(twin, span) || encloses(span, twin))) {
      absorb(twin, span);
      Object.assign(demote(span), { usage: undefined, cost: undefined });
    } else byResponse.set(span.callId, span);
  }
}

/** Starts are often cut to the millisecond, so spans that begin together may be one after another. */
export function encloses({ start = 0, end = 0 }: Span, inner: Span): boolean {
  return end - start > 10_000 && start <= (inner.start ?? 0) && (inner.end ?? 0) <= end;
}

export function absorb(span: Span, repeat: Span): void {
  // The repeat stays in the trace, and reports its own gaps.
  fillIn(span, { ...repeat, gaps: undefined, isMcp: undefined });
  span.usage = fullerUsage(span.usage, repeat.usage);
}

function demote(span: Span): Span {
  return Object.assign(span, {
    kind: "step",
    name: undefined,
    results: undefined,
    possibleCall: undefined,
  });
}

function latest(spans: readonly Span[]): Span {
  return spans.reduce((a, b) => ((b.start ?? 0) >= (a.start ?? 0) ? b : a));
}
