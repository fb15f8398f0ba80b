import type { AgentEvent, AgentRun } from "@eea/core";
import { decodeJsonText } from "@eea/core/internal/json";
import { totalUsage } from "@eea/core/internal/record";
import { type Gap, gapFields } from "@eea/core/internal/summary";
import { CallPairing } from "@eea/recorder/internal";
import {
  type CallResult,
  hasUniqueId,
  isOtherTool,
  isSameRequest,
  joinThoughts,
  type Message,
  type RequestedCall,
  withoutRepeats,
} from "./message";

interface Response {
  event: AgentEvent;
  /** Whether the model went on to wait for a tool, which makes its text only a preamble. */
  awaitsTool: boolean;
  isNested: boolean;
  structuredAnswer?: unknown;
}

interface Call {
  id: string | undefined;
  name: string;
  /** Absent for a call that doesn't count, but whose result must not look unmatched. */
  event?: AgentEvent;
  /** The index of that event, unless a sub-agent made the call. */
  at?: number;
  time?: number;
}

/** A message's time in milliseconds since 1970, or `NaN` if it has none. */
export function parseTime({ timestamp }: Message): number {
  return timestamp === undefined ? Number.NaN : Date.parse(timestamp);
}

/** How many earlier calls a call is compared with. The bound keeps reading linear. */
const LOOK_BACK = 64;

/** The fields of a run that a conversation gives. Those in snake_case move to `metadata`. */
export interface LoggedFields
  extends Pick<AgentRun, "events" | "userTurns" | "input" | "output" | "usage" | "cost"> {
  latencyMs?: number;
  system_prompt?: string;
  error?: string;
  trace_gaps?: Gap[];
}

/**
 * Builds the events of a run from a conversation: an `llm` event for each model response, then a
 * `tool` event for each call that it requested. User and system turns make no events.
 */
export class MessageLog {
  readonly events: AgentEvent[] = [];
  readonly gaps: Gap[] = [];
  readonly #userTurns: NonNullable<AgentRun["userTurns"]> = [];
  readonly #systemTexts: string[] = [];
  readonly #calls = new CallPairing<Call>();
  readonly #byResponseId = new Map<string, Response>();
  readonly #responses: Response[] = [];
  /** The latest response, until a user or a tool speaks. */
  #open: Response | undefined;
  /** The calls of that response, while none has been answered. */
  #unanswered: RequestedCall[] = [];
  /** The index of the latest response's event, sub-agents aside. */
  #respondedAt = -1;
  #error: string | undefined;
  #cost: number | undefined;
  /** Whether every result so far would have shown a failure. Unknown until there is one. */
  #marksFailures: boolean | undefined;

  /** Whether a model has spoken. */
  get hasBegun(): boolean {
    return this.#responses.length > 0;
  }

  /** @param time Its timestamp in milliseconds, for a caller that has parsed it already. */
  add(message: Message, time: number = parseTime(message)): void {
    const { role, text, isNested } = message;
    if (message.isInherited) {
      for (const { id, name } of message.calls) this.#calls.add({ id, name }, message);
      for (const result of message.results) this.#calls.pairResult(result);
      return;
    }
    if (message.gaps) this.gaps.push(...message.gaps);
    if (!isNested && (role === "assistant" || message.error)) this.#error = message.error;
    if (role === "assistant") this.#addResponse(message, time);
    else {
      if (role !== "system") this.#open = undefined;
      for (const { name } of message.calls) this.gaps.push({ kind: "possible_call", name });
    }
    if (text !== "" && !isNested) {
      if (role === "user") this.#userTurns.push({ text, before: this.events.length });
      if (role === "system") this.#systemTexts.push(text);
    }
    for (const result of message.results) this.#addResult(result, time, role === "assistant");
  }

  /**
   * @param marksFailures Whether the format marks every failed call. By default the run's results
   *   decide, and `withoutResults` does for a run that has none and never went on after a call.
   */
  toRun(options: { marksFailures?: boolean; withoutResults?: boolean } = {}): LoggedFields {
    const { events } = this;
    const wentOn = (): boolean => this.#responses.slice(0, -1).some(({ awaitsTool }) => awaitsTool);
    const showsFailures =
      (options.marksFailures ?? this.#marksFailures ?? (options.withoutResults && !wentOn())) ||
      events.some(({ kind, error }) => error !== undefined && kind === "tool");
    const run: LoggedFields = {
      events,
      userTurns: this.#userTurns,
      input: this.#userTurns[0]?.text,
      output: this.#lastAnswer(),
      usage: totalUsage(events),
    };
    const gaps: Gap[] = showsFailures ? this.gaps : [...this.gaps, { kind: "tool_errors_unknown" }];
    if (gaps.length > 0) run.trace_gaps = gapFields(gaps).trace_gaps;
    // Absent keys leave those of the record around the messages in place.
    if (this.#cost) run.cost = this.#cost;
    // A set hashes its texts, and most runs have one long prompt.
    const texts = this.#systemTexts;
    if (texts.length > 0)
      run.system_prompt = texts.length === 1 ? texts[0] : [...new Set(texts)].join("\n\n");
    if (this.#error !== undefined) run.error = this.#error;
    return run;
  }

  #lastAnswer(): unknown {
    const readAnswer = ({ event, awaitsTool, isNested, structuredAnswer }: Response): unknown =>
      isNested ? undefined : (structuredAnswer ?? (awaitsTool ? undefined : event.reply));
    const last = this.#responses.findLast((response) => readAnswer(response) !== undefined);
    return last && readAnswer(last);
  }

  #addResponse(message: Message, time: number): void {
    const { responseId, agent, timestamp, text } = message;
    const open = this.#open;
    const listed = withoutRepeats(message.calls);
    const calls =
      open && this.#unanswered.length > 0 ? this.#withoutRestated(listed, message) : listed;
    const isRestated = calls.length < listed.length;
    const continued = message.isContinuation ? open : undefined;
    const known = responseId === undefined ? continued : this.#byResponseId.get(responseId);
    const response = (isRestated ? open : known) ?? this.#begin(message);
    this.#open = response;
    if (response !== open) this.#unanswered = [];
    for (const call of calls) if (this.#unanswered.length < LOOK_BACK) this.#unanswered.push(call);
    if (text !== "" && !(isRestated && text === response.event.reply))
      response.event.reply = (response.event.reply ?? "") + text;
    if (message.thinking)
      response.event.thinking = joinThoughts(response.event.thinking, message.thinking);
    // Each part of a response repeats the usage so far.
    if (message.usage) response.event.usage = message.usage;
    if (message.cost !== undefined) this.#cost = (this.#cost ?? 0) + message.cost;

    for (const { id, name, args, error, isHosted } of calls) {
      const event: AgentEvent = { kind: "tool", name, args };
      if (error !== undefined) event.error = error;
      if (agent !== undefined) event.agent = agent;
      if (timestamp !== undefined) event.timestamp = timestamp;
      this.#push(event, message);
      const at = message.isNested ? undefined : this.events.length - 1;
      this.#calls.add({ id, name, event, at, time }, response);
      response.awaitsTool ||= !isHosted;
    }
    for (const { id, name, args } of message.answers ?? []) {
      this.#calls.add({ id, name }, response);
      response.structuredAnswer = decodeJsonText(args);
    }
  }

  /** A log may write a call again, in a message with another id, before the call has its result. */
  #withoutRestated(calls: RequestedCall[], { isContinuation }: Message): RequestedCall[] {
    return calls.filter(
      (call) =>
        (isContinuation && !hasUniqueId(call)) ||
        !this.#unanswered.some((earlier) => isSameRequest(earlier, call)),
    );
  }

  #begin(message: Message): Response {
    const { responseId, model, agent, timestamp, error, isNested = false } = message;
    const event: AgentEvent = { kind: "llm", name: "llm" };
    if (model !== undefined) event.model = model;
    if (agent !== undefined) event.agent = agent;
    if (timestamp !== undefined) event.timestamp = timestamp;
    if (error !== undefined) event.error = error;
    const response = { event, awaitsTool: false, isNested };
    if (!message.hasOnlyCalls) {
      if (!isNested) this.#respondedAt = this.events.length;
      this.#push(event, message);
    }
    this.#responses.push(response);
    if (responseId !== undefined) this.#byResponseId.set(responseId, response);
    return response;
  }

  #push(event: AgentEvent, { parentCallId }: Message): void {
    if (parentCallId !== undefined) {
      const parent = this.#calls.find({ id: parentCallId })?.event;
      const index = parent ? this.events.lastIndexOf(parent) : -1;
      if (index >= 0) event.parentEvent = index;
    }
    this.events.push(event);
  }

  #addResult(outcome: CallResult, time: number, isInResponse: boolean): void {
    const paired = this.#calls.pairResult(outcome);
    this.#unanswered = [];
    if (paired === undefined) this.gaps.push({ kind: "unmatched_result", name: outcome.name });
    const event = paired?.isRepeat === false ? paired.call.event : undefined;
    if (event === undefined) return;
    this.#marksFailures = this.#marksFailures !== false && !outcome.hidesFailure;
    if (
      outcome.id !== undefined &&
      outcome.id === paired?.call.id &&
      isOtherTool(event.name, outcome.name)
    )
      Object.assign(event, { name: outcome.name, metadata: { requested_tool: event.name } });
    // The model spoke again before this result came, which the order of the events can't show.
    const at = paired?.call.at;
    if (at !== undefined && at < this.#respondedAt && !isInResponse)
      event.metadata = { ...event.metadata, events_before_result: this.events.length - 1 - at };
    if (outcome.result !== undefined) event.result = outcome.result;
    if (outcome.error !== undefined) event.error = outcome.error;
    // A result inside a response has the response's time, which says nothing of the call's.
    const elapsed = outcome.durationMs ?? (isInResponse ? -1 : time - Number(paired?.call.time));
    if (elapsed >= 0) event.durationMs = elapsed;
  }
}
