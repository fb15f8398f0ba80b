/** A call shows in the response that asked for it, as a span of its own, and in the next prompt. */
import { isObject, jsonEqual } from "@eea/core/internal/json";
import type { Gap } from "@eea/core/internal/summary";
import { CallPairing } from "@eea/recorder/internal";
import type { CallResult, RequestedCall } from "../messages/message";
import { needsNoSpan } from "./made-up-tools";
import { absorb, encloses, isHandOff, isSameCall, mayBeEqual } from "./repeated-spans";
import { ranBefore, type Span, TICK } from "./span";
import type { SpanNode } from "./span-tree";

export interface Call extends RequestedCall {
  group: Group;
  /** The spans that carried it out, in order. There are several after a retry or a pause. */
  attempts: Span[];
  /** Its result as the model was shown it. */
  shown?: CallResult;
  /** What ran inside it. */
  nested: Group[];
}

/** A model response with its calls, or a tool's span that no recorded response asked for. */
export interface Group {
  span: Span;
  calls: Call[];
}

export interface Pairing {
  groups: Map<Span, Group>;
  callBySpan: Map<Span, Call>;
  gaps: Gap[];
}

/** What has happened at one level of the trace, the top or inside a tool, since its last response. */
interface Turn {
  response?: SpanNode;
  started: Call[];
}

/** How many of a turn's calls a span may be another attempt at. The bound keeps pairing linear. */
const LOOK_BACK = 64;

export class Pairer {
  readonly #groups = new Map<Span, Group>();
  readonly #callBySpan = new Map<Span, Call>();
  readonly #gaps: Gap[] = [];
  readonly #executions = new CallPairing<Call>();
  readonly #results = new CallPairing<Call>();
  readonly #turns = new Map<SpanNode | undefined, Turn>();
  /** The ids of results that are no news: those of the earlier conversation, or already reported. */
  readonly #unmatched = new Set<string>();
  /** The spans with a possible call that no other span has shown yet. */
  readonly #unexplained = new Set<Span>();
  #hasResponse = false;

  /** @param nodes The model requests, tool calls and steps of a trace, in order of their start. */
  pair(nodes: readonly SpanNode[]): Pairing {
    const responses = nodes.filter(({ span }) => span.kind === "llm").reverse();
    const tools = nodes.filter(({ span }) => span.kind === "tool");
    const toolNames = new Set(tools.map(({ span }) => span.name));
    for (const node of nodes) {
      const { span } = node;
      if (span.kind === "llm") continue;
      const later: SpanNode[] = [];
      while (responses.length > 0 && (responses.at(-1)?.span.start ?? 0) <= (span.start ?? 0)) {
        const response = responses.pop() as SpanNode;
        if (ranBefore(span, response.span)) later.push(response);
        else this.#addResponse(response);
      }
      for (const response of later.reverse()) responses.push(response);
      if (span.kind === "tool") this.#addTool(node);
      else this.#addStep(node, toolNames);
    }
    for (const response of responses.reverse()) this.#addResponse(response);
    for (const { possibleCall } of this.#unexplained)
      this.#gaps.push({ kind: "possible_call", name: possibleCall });
    return { groups: this.#groups, callBySpan: this.#callBySpan, gaps: this.#gaps };
  }

  #addResponse(node: SpanNode): void {
    const { span, tool } = node;
    for (const result of span.results ?? []) this.#addResult(result);
    this.#endTurn(node);
    this.#hasResponse ||= span.error === undefined;
    const group: Group = { span, calls: [] };
    for (const { id, name, args, error, isHosted } of span.calls ?? []) {
      const call: Call = { id, name, args, error, isHosted, group, attempts: [], nested: [] };
      group.calls.push(call);
      this.#executions.add(call, group);
      this.#results.add(call, group);
    }
    for (const result of span.hostedResults ?? []) this.#addResult(result);
    this.#groups.set(span, group);
    this.#turns.set(tool, { response: node, started: [] });
    if (span.possibleCall && group.calls.length === 0) this.#unexplained.add(span);
  }

  /** Concludes from the next request what the last response asked for in vain. */
  #endTurn({ span, tool, owner }: SpanNode): void {
    const { response, started = [] } = this.#turns.get(tool) ?? {};
    if (response === undefined || response.span.error !== undefined) return;
    if (response.span.stopsWithoutCalls && response.owner === owner && started.length === 0)
      this.#gaps.push({ kind: "possible_call", name: "a turn without a tool's span" });
    if (!span.followsSkippedCalls) return;
    for (const call of this.#groups.get(response.span)?.calls ?? []) {
      if (call.attempts.length === 0 && !call.isHosted)
        call.shown ??= { error: "The call was not run." };
    }
  }

  #addResult(result: CallResult): void {
    const paired = this.#results.pairResult(result);
    if (paired) paired.call.shown ??= result;
    const { id, name } = result;
    if (paired || id === undefined || this.#unmatched.has(id)) return;
    this.#unmatched.add(id);
    if (this.#hasResponse && !needsNoSpan(name ?? ""))
      this.#gaps.push({ kind: "unmatched_result", name });
  }

  /** A step is a call only where it bears the name of an open one: older SDKs have no kind for tools. */
  #addStep(node: SpanNode, toolNames: ReadonlySet<string | undefined>): void {
    const { span } = node;
    for (const failure of span.results ?? []) {
      const call = this.#results.find(failure);
      if (call && call.id === failure.id) call.shown ??= failure;
    }
    if (span.name === undefined || toolNames.has(span.name)) return;
    const paired = this.#executions.pairExecution({ name: span.name });
    if (paired) this.#addAttempt(paired.call, node);
    else if (span.possibleCall && node.tool === undefined) this.#unexplained.add(span);
  }

  #addTool(node: SpanNode): void {
    const { span } = node;
    const turn = this.#currentTurn(node);
    const recent = turn.started.slice(-LOOK_BACK);
    const twinned = recent.findLast((call) => isTwin(call, span));
    if (twinned) {
      absorb(twinned.attempts.at(-1) as Span, span);
      this.#callBySpan.set(span, twinned);
      return;
    }
    const call =
      recent.findLast((it) => isRetry(it, span)) ??
      this.#requested(span) ??
      this.#unrequested(span);
    if (call.group.span === span && turn.response) this.#unexplained.delete(turn.response.span);
    if (node.parent?.span.kind === "step") this.#unexplained.delete(node.parent.span);
    this.#addAttempt(call, node);
  }

  #requested(span: Span): Call | undefined {
    const paired = this.#executions.pairExecution(
      { id: span.callId, name: span.name, args: span.args },
      {
        prefer: ({ group }) => (group.span.end ?? 0) <= (span.start ?? 0),
        isAlias: (call) => isRenamed(call, span),
      },
    );
    // Some providers give every call one id, so an id alone makes no second attempt.
    return paired?.isRepeat && !paired.call.attempts.at(-1)?.isPaused ? undefined : paired?.call;
  }

  #unrequested(span: Span): Call {
    const group: Group = { span, calls: [] };
    const { callId: id, name = "unknown" } = span;
    const call: Call = { id, name, group, attempts: [], nested: [] };
    group.calls.push(call);
    this.#groups.set(span, group);
    // Those of one turn answer the next prompt's results together.
    this.#results.add(call, this.#turns.get(undefined));
    return call;
  }

  #addAttempt(call: Call, node: SpanNode): void {
    if (call.attempts.push(node.span) === 1) this.#currentTurn(node).started.push(call);
    this.#callBySpan.set(node.span, call);
  }

  #currentTurn({ tool }: SpanNode): Turn {
    const turn = this.#turns.get(tool) ?? { started: [] };
    this.#turns.set(tool, turn);
    return turn;
  }
}

/** Whether a span is a call's running attempt, as a second tracer saw it. */
function isTwin({ attempts }: Call, span: Span): boolean {
  const last = attempts.at(-1) as Span;
  const hasSameId = span.callId !== undefined && span.callId === last.callId;
  const isOtherTracer = Boolean(span.isMcp) !== Boolean(last.isMcp);
  if (!(hasSameId || isOtherTracer) || !encloses(last, span)) return false;
  return isSameCall(last, span) && mayBeEqual(last.args, span.args);
}

/**
 * Whether a span tries again a call that failed or paused, before the model has spoken again. A
 * model that asks again makes a new call, and so does the agent's own code, unless the id says no.
 */
function isRetry(call: Call, span: Span): boolean {
  const last = call.attempts.at(-1) as Span;
  if (last.error === undefined && !last.isPaused) return false;
  if (last.name !== span.name || (last.end ?? 0) > (span.start ?? 0) + TICK) return false;
  const id = call.id ?? last.callId;
  const hasId = id !== undefined && span.callId !== undefined;
  if (hasId ? id !== span.callId : call.group.span.kind !== "llm" && !last.isPaused) return false;
  const isWaiting = (other: Call): boolean =>
    other.attempts.length === 0 &&
    other.name === call.name &&
    (!hasId || other.id === id) &&
    (span.args === undefined || jsonEqual(other.args, call.args));
  return mayBeEqual(last.args, span.args) && !call.group.calls.some(isWaiting);
}

/** Whether a span is this call under a display name, such as a class's name or "handoff to X". */
function isRenamed({ id, name, args }: Call, span: Span): boolean {
  if (id !== undefined && span.callId !== undefined) return false;
  if (isHandOff(span.name)) return name.startsWith("transfer_to_");
  // A namespace or a server's name may be in one name and not in the other.
  if (/\W|__/.test(name) && name.split(/\W|__/).at(-1) === span.name) return true;
  return isObject(args) && Object.keys(args).length > 0 && jsonEqual(args, span.args);
}
