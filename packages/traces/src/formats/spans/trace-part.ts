import type { JsonObject } from "@eea/core/internal/json";
import type { Message } from "../messages/message";
import type { Span } from "./span";

/** What one span says about its run, with the times that decide between rival claims. */
export interface Claim<Value = unknown> {
  value: Value;
  spanId: string;
  start: number;
  end: number;
}

/**
 * Some spans of one trace. Every model request repeats the conversation so far, so prompts would
 * take memory in the square of a run's length. A part keeps none, only its best claim to the run's
 * input and output.
 */
export interface TracePart {
  spans: Span[];
  /** Whether any span is a model request or a tool call. */
  hasActions?: boolean;
  /** The user's input was cut short by this time, so a span that starts later has another input. */
  inputLostAt?: number;
  /** Of a run that was resumed: when its latest trace ended, and the microseconds between them. */
  pausedAt?: number;
  waited?: number;
  input?: Claim;
  output?: Claim;
  /** The messages that an agent returned. They stand in for actions, where the trace has none. */
  conversation?: Claim<Message[]>;
  systemPrompt?: Claim<string>;
  taskId?: Claim;
  /** What the task key names. */
  keyed?: Claim<JsonObject>;
  metadata?: Claim<JsonObject>;
  /** The metadata of a root that is no part of the agent, such as a server's span for a request. */
  rootMetadata?: Claim<JsonObject>;
  resource?: Claim<JsonObject>;
  /** What a store records of the trace itself. */
  traceMetadata?: Claim<JsonObject>;
}

/** A part with a place for each claim, since one is made for every span and merged into another. */
export function createPart(spans: Span[]): TracePart {
  const _ = undefined;
  // biome-ignore format: a list of names
  return {
    spans, hasActions: _, input: _, output: _, conversation: _, systemPrompt: _, taskId: _, keyed: _,
    metadata: _, rootMetadata: _, resource: _, traceMetadata: _,
  };
}

/** Adds a later part of the input. The outermost span's claim wins, whatever the order. */
export function mergeParts(kept: TracePart, later: TracePart): void {
  for (const span of later.spans) kept.spans.push(span);
  kept.hasActions ||= later.hasActions;
  if (later.inputLostAt !== undefined)
    kept.inputLostAt = Math.min(later.inputLostAt, kept.inputLostAt ?? later.inputLostAt);
  kept.input = firstBegun(kept.input, later.input);
  kept.systemPrompt = firstBegun(kept.systemPrompt, later.systemPrompt);
  kept.taskId = firstBegun(kept.taskId, later.taskId);
  kept.keyed = firstBegun(kept.keyed, later.keyed);
  kept.metadata = firstBegun(kept.metadata, later.metadata);
  kept.rootMetadata = firstBegun(kept.rootMetadata, later.rootMetadata);
  kept.traceMetadata ??= later.traceMetadata;
  kept.resource = firstBegun(kept.resource, later.resource);
  kept.output = lastEnded(kept.output, later.output);
  kept.conversation = kept.hasActions
    ? undefined
    : lastEnded(kept.conversation, later.conversation);
}

/** Adds the spans of another trace, whose ids need not differ from this one's. */
export function mergeTraces(kept: TracePart, other: TracePart, otherId: string): void {
  for (const span of other.spans) {
    span.id = `${otherId}/${span.id}`;
    span.parent &&= `${otherId}/${span.parent}`;
  }
  if (other.output) other.output.spanId = `${otherId}/${other.output.spanId}`;
  mergeParts(kept, other);
}

function firstBegun<Value>(a?: Claim<Value>, b?: Claim<Value>): Claim<Value> | undefined {
  return a && b && (a.start - b.start || b.end - a.end) > 0 ? b : (a ?? b);
}

function lastEnded<Value>(a?: Claim<Value>, b?: Claim<Value>): Claim<Value> | undefined {
  return a && b && (b.end - a.end || a.start - b.start) > 0 ? b : (a ?? b);
}
