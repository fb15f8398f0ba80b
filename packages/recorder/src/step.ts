import type { AgentEvent, Usage } from "@eea/core";
import { OUTAGE_STATUSES, soundsLikeOutage } from "@eea/core/internal/errors";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { parseRun, readError } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/core/internal/usage";
import { observeCall } from "./observe-call";
import { withOrigin } from "./origin";
import { preciseNow } from "./precise-now";
import { snapshot } from "./snapshot";
import { readToolOutcome } from "./tool-outcome";

export interface EventDetails
  extends Omit<AgentEvent, "kind" | "name" | "error" | "usage" | "timestamp" | "parentEvent"> {
  /** What was thrown, or a message. */
  error?: unknown;
  /** When the step began. By default, now less `durationMs`. */
  timestamp?: string | number | Date;
  /** The token counts of any provider's response can be passed as they are. */
  usage?:
    | Usage
    | { input_tokens: number; output_tokens: number }
    | { prompt_tokens: number; completion_tokens: number }
    | object
    | null;
}

/** The fields that hold no private text. An error's message often quotes the arguments. */
const PUBLIC_FIELDS = new Set(["timestamp", "durationMs", "agent", "model", "usage", "metadata"]);

export const REDACTED = "[Redacted]";

/** One event while it is being observed. No method throws, whatever it is given. */
export class Step {
  readonly kind: string;
  /** The calls that this model response requested, in request order. */
  readonly calls: Step[] = [];
  /** @internal What ran inside this step, such as a sub-agent inside a tool. */
  readonly nested: Step[] = [];
  readonly #fields: JsonObject;
  readonly #redact: boolean;
  #startedAt: number | undefined;
  #hasOutcome = false;
  readonly #began = preciseNow();
  #lastSet = this.#began;

  constructor(kind: string, name: string, redact: boolean) {
    this.kind = kind;
    this.#fields = { kind, name: snapshot(name) };
    this.#redact = redact;
  }

  get name(): string {
    return String(this.#fields.name);
  }

  /** Whether it has finished, or has been given a result or an error, since it last started. */
  get hasOutcome(): boolean {
    return this.#hasOutcome;
  }

  get hasFailed(): boolean {
    return this.#fields.error !== undefined;
  }

  /**
   * Copies the details at once, since the agent may change its objects later. A tool's result that
   * {@link readToolOutcome} knows as a failure becomes its error.
   */
  set(details: EventDetails): this {
    this.#lastSet = preciseNow();
    for (const [key, value] of Object.entries(details)) {
      if (value === undefined || key === "kind" || key === "name") continue;
      if (key === "error") this.#setError(value);
      else if (key === "result") this.#setResult(snapshot(value), details.error);
      else if (key === "reply" && !value) continue;
      else if (!this.#redact || PUBLIC_FIELDS.has(key)) this.#fields[key] = snapshot(value);
    }
    return this;
  }

  /** Notes that middleware or a person turned this call into one of another tool. */
  redirect(tool: string): this {
    if (tool === this.name) return this;
    const metadata = isObject(this.#fields.metadata) ? this.#fields.metadata : {};
    this.#fields.metadata = { requested_tool: this.name, ...metadata };
    this.#fields.name = snapshot(tool);
    return this;
  }

  /** Begins an attempt. A retry's outcome replaces that of the attempt before it. */
  start(): this {
    this.#startedAt = performance.now();
    this.#fields.timestamp = new Date().toISOString();
    this.#fields.error = undefined;
    this.#fields.result = undefined;
    this.#hasOutcome = false;
    return this;
  }

  /** Ends the attempt, and notes its duration. */
  finish(details: EventDetails = {}): this {
    this.#hasOutcome = true;
    if (this.#startedAt !== undefined) {
      this.#fields.durationMs = roundTime(performance.now() - this.#startedAt);
    }
    return this.set(details);
  }

  /** Records what was thrown. Even `throw undefined` is a failure. */
  fail(thrown: unknown): this {
    return this.finish({ error: errorText(thrown) ?? "failed" });
  }

  /**
   * Calls `run`, and finishes or fails this step as it ends, sync or async. The caller gets just
   * what it would have got.
   */
  watch<Result>(run: () => Result, onEnd?: () => void): Result {
    return observeCall(run, (outcome) => {
      if ("thrown" in outcome) this.fail(outcome.thrown);
      else this.finish(outcome);
      onEnd?.();
    }) as Result;
  }

  /** @internal */
  toEvent(): AgentEvent {
    const isRunning = this.#startedAt !== undefined && !this.#hasOutcome;
    const ended = isRunning ? Number.POSITIVE_INFINITY : this.#lastSet;
    return withOrigin(this.#toPlainEvent(), { step: this, began: this.#began, ended });
  }

  /** A field that a run can't hold, such as a negative duration, moves to `metadata.invalid`. */
  #toPlainEvent(): AgentEvent {
    const fields = structuredClone(this.#fields);
    const event = parseEvent(fields);
    if (event) return event;
    const base: AgentEvent = { kind: String(fields.kind), name: "unknown" };
    const invalid = Object.entries(fields).filter(
      ([key, it]) => !parseEvent({ ...base, [key]: it }),
    );
    for (const [key] of invalid) delete fields[key];
    const rest = parseEvent({ ...base, ...fields }) ?? base;
    return { ...rest, metadata: { ...rest.metadata, invalid: Object.fromEntries(invalid) } };
  }

  #setError(error: unknown): void {
    const text = errorText(error);
    if (text === undefined) return;
    this.#fields.error = this.#redact ? REDACTED : text;
    this.#hasOutcome = true;
  }

  #setResult(result: unknown, givenError: unknown): void {
    const mayHideError = this.kind === "tool" && errorText(givenError) === undefined;
    const { error } = mayHideError ? readToolOutcome(result) : {};
    if (error !== undefined) this.#setError(error);
    else if (!this.#redact) this.#fields.result = result;
    this.#hasOutcome = true;
  }
}

/** The message of an error of any shape, or `undefined` for a value that means "no error". */
export function errorText(error: unknown): string | undefined {
  const copy = snapshot(error);
  const isErrorLike = isObject(copy) && typeof copy.message === "string";
  const text =
    (isErrorLike && (readError(copy.message) ?? readError(copy.name))) || readError(copy);
  // A provider's message seldom has its status, which is what tells an outage from a fault of the agent.
  const { status, statusCode = status } = (isErrorLike ? error : {}) as Record<string, unknown>;
  const isUnsaid = OUTAGE_STATUSES.includes(statusCode as number) && !soundsLikeOutage(text ?? "");
  return isUnsaid ? `HTTP ${statusCode}: ${text}` : text;
}

/** Milliseconds, to the microsecond. */
export function roundTime(milliseconds: number): number {
  return Math.round(milliseconds * 1000) / 1000;
}

function parseEvent(fields: JsonObject): AgentEvent | undefined {
  try {
    const event = parseRun({ events: [fields] }).events[0];
    const usage = readTokenUsage(fields.usage);
    return event && usage ? { ...event, usage } : event;
  } catch {
    return undefined;
  }
}
