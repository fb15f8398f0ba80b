import type { Usage } from "@eea/core";
import type { JsonObject } from "@eea/core/internal/json";
import type { Gap } from "@eea/core/internal/summary";
import type { CallResult, RequestedCall } from "../messages/message";
import type { ListedCalls } from "./listed-calls";

/**
 * A `step` is a part of an agent that is no action, like a graph's node. A `guardrail` checks the
 * agent while it runs, and a `scorer` grades it afterwards. `other` is no part of it.
 */
export type SpanKind = "llm" | "tool" | "agent" | "step" | "guardrail" | "scorer" | "other";

interface SpanFacts {
  id: string;
  parent?: string;
  kind?: SpanKind;
  /** Whether this only adds to another record of the span. Then its kind is absent, or inferred. */
  isUpdate?: boolean;
  /** Of a tool, the tool's own name. */
  name?: string;
  /** Microseconds since 1970. */
  start?: number;
  end?: number;
  error?: string;
  agent?: string;
  model?: string;
  usage?: Usage;
  cost?: number;
  /** Of a tool, the id of the call. Of a model request, the id of the response. */
  callId?: string;
  /** Whether this is the `tools/call` request of an MCP client or server. */
  isMcp?: boolean;
  /** Of a tool: whether this only reports on a call, of which there may be other spans. */
  isProgress?: boolean;
  /**
   * Why this may be, or ask for, a call that can't be read from it. That is reported unless another
   * span shows the call.
   */
  possibleCall?: string;
  /** The tools, or "" for one without a name, that it or its events may have run, by no known convention. */
  callHint?: string;
  callHintsOfEvents?: string[];
  /** Of a response without its content: whether its agent goes on only after a call. */
  stopsWithoutCalls?: boolean;
  gaps?: Gap[];
}

/** A span as OpenTelemetry or a trace store recorded it, in common terms. */
export interface Observation extends SpanFacts {
  /** What went in and came out, in any shape: messages, a provider's payload, or JSON text. */
  input?: unknown;
  output?: unknown;
  /** The system prompt, where it is recorded apart from the messages. */
  instructions?: unknown;
  /** The class of the exception that ended it. */
  errorType?: string;
  /** Whether a model's response says that it ended in calls. */
  endsInCalls?: boolean;
  /** The length of its longest attribute, where attributes may have been cut to a limit. */
  longest?: number;
  /** What the span says about its whole run. */
  taskId?: unknown;
  metadata?: JsonObject;
  /** The attributes of the process that made it. */
  resource?: JsonObject;
}

/** What is kept of a span until its trace is complete. */
export interface Span extends SpanFacts {
  /** The length of an attribute that was cut, and so the limit on all those of its trace. */
  cutAt?: number;
  /** Whether it stopped to wait for a person. */
  isPaused?: boolean;
  /** Of a tool. */
  args?: unknown;
  result?: unknown;
  /** Of a model request: the text and the calls in its response. */
  reply?: string;
  calls?: RequestedCall[];
  /** Of a model request: the results of the calls that the provider ran for it. */
  hostedResults?: CallResult[];
  /** The new results in a request's prompt, or the failures that a step reports. */
  results?: readonly CallResult[];
  /** The calls in the conversation that went in, and in one that came out. */
  listedBefore?: ListedCalls;
  listedAfter?: ListedCalls;
  /** Of a model request that carries on a conversation: what the user has just said. */
  userText?: string;
  /** Of a model request: whether its prompt shows that the calls before it were never answered. */
  followsSkippedCalls?: boolean;
}

export function byStart(a: Span, b: Span): number {
  return (a.start ?? 0) - (b.start ?? 0);
}

/** Clocks are often cut to the millisecond, as the starts of JavaScript's SDK are. */
export const TICK = 1000;

/** Whether a tool began before a request. In a tie it did, unless the request can have asked for it. */
export function ranBefore(tool: Span, request: Span): boolean {
  const { start = 0, end = start, calls, possibleCall } = request;
  if (tool.start !== start) return (tool.start ?? 0) < start;
  const isAsked = calls?.some(({ id, name }) =>
    id && tool.callId ? id === tool.callId : name === tool.name,
  );
  if (isAsked || tool.parent === request.id) return false;
  return end - start >= TICK || (calls?.length === 0 && !possibleCall);
}

/** An observation with every field in place, since V8 is slow on objects that grow in many ways. */
export function blankObservation(
  id: string,
  parent: string | undefined,
  start: number | undefined,
  end: number | undefined,
): Observation {
  const _ = undefined;
  // biome-ignore format: a list of names
  return {
    id, parent, start, end, kind: _, isUpdate: _, name: _, error: _, errorType: _, agent: _, model: _,
    usage: _, cost: _, callId: _, isMcp: _, isProgress: _, possibleCall: _, stopsWithoutCalls: _, gaps: _,
    callHint: _, callHintsOfEvents: _, input: _, output: _,
    instructions: _, endsInCalls: _, longest: _, taskId: _, metadata: _, resource: _,
  };
}
