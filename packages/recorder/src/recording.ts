import type { AgentEvent, UserTurn } from "@eea/core";
import { type Gap, unknownContent } from "@eea/core/internal/summary";
import { AgentScope } from "./agent-scope";
import { snapshot } from "./snapshot";
import { errorText, REDACTED, type Step } from "./step";

/** What was observed of one invocation of an agent. Every adapter fills in one of these. */
export class Recording extends AgentScope {
  /** Ids and labels for the run's `metadata`. It is not redacted. */
  readonly metadata: Record<string, unknown> = {};
  runId: string | undefined;
  agent: string | undefined;
  latencyMs: number | undefined;
  readonly #redact: boolean;
  /** Each with the number of top-level steps that came before it. */
  readonly #userTurns: { text: string; after: number }[] = [];
  readonly #gaps: Gap[] = [];
  #input: unknown;
  #output: unknown;
  #lastSeen = performance.now();

  constructor(redact = false) {
    super(redact);
    this.#redact = redact;
  }

  get input(): unknown {
    return this.#input;
  }

  set input(value: unknown) {
    if (!this.#redact) this.#input = snapshot(value);
  }

  get output(): unknown {
    return this.#output;
  }

  set output(value: unknown) {
    if (!this.#redact) this.#output = snapshot(value);
  }

  /** Notes what the user said, before the next step. The first turn is the input, unless one is set. */
  addUserTurn(text: string | undefined): void {
    if (this.#redact || typeof text !== "string" || text === "") return;
    this.#userTurns.push({ text: String(snapshot(text)), after: this.steps.length });
    this.input ??= text;
  }

  /** Notes the agent's instructions as `metadata.system_prompt`. The first that are given stay. */
  setSystemPrompt(text: string | undefined): void {
    if (!this.#redact && text) this.metadata.system_prompt ??= snapshot(text);
  }

  /**
   * Notes a block or an item that the adapter can't read, so that reports name its `type` in a
   * warning. If it may be a call, they also say that the tool counts are too low.
   */
  addUnknown(content: object): void {
    this.#gaps.push(unknownContent(content));
  }

  /** Notes that calls went unrecorded, so that reports say that the tool counts are too low. */
  addMissingCalls(cause: string): void {
    this.#gaps.push({ kind: "possible_call", name: cause });
  }

  /** Notes the crash or limit that ended the invocation. `undefined` means that it has recovered. */
  endWith(error: unknown): void {
    const text = errorText(error);
    if (text === undefined) delete this.metadata.error;
    else this.metadata.error = this.#redact ? REDACTED : text;
  }

  /** Starts the clock again after a pause. The wait for a person is not the agent's latency. */
  resume(): void {
    this.#lastSeen = performance.now();
    this.endWith(undefined);
  }

  /**
   * Runs an adapter's code for one event of its framework. A fault in it is noted on the run, and
   * never reaches the agent. The latency grows to now, so an abandoned stream has one too.
   */
  observe<Result>(record: () => Result): Result | undefined {
    const now = performance.now();
    this.latencyMs = (this.latencyMs ?? 0) + now - this.#lastSeen;
    this.#lastSeen = now;
    try {
      return record();
    } catch (error) {
      if (this.metadata.recording_error === undefined) this.addMissingCalls("a recording error");
      this.metadata.recording_error ??= this.#redact ? REDACTED : errorText(error);
      return undefined;
    }
  }

  /** @internal Appends this recording to the parts of a run. */
  appendTo(run: { events: AgentEvent[]; userTurns: UserTurn[]; gaps: Gap[] }): void {
    const starts = this.steps.map((step) => {
      const start = run.events.length;
      appendEvents(step, run.events);
      return start;
    });
    for (const { text, after } of this.#userTurns) {
      run.userTurns.push({ text, before: starts[after] ?? run.events.length });
    }
    for (const gap of this.#gaps) run.gaps.push(gap);
  }
}

/**
 * A response, then the calls it requested, then what ran inside each call. The order doesn't depend
 * on which of two parallel calls ends first, so equal behavior gives equal trajectories.
 */
function appendEvents(step: Step, events: AgentEvent[], parentEvent?: number): void {
  const group = [step, ...step.calls];
  const first = events.length;
  for (const member of group)
    events.push(
      parentEvent === undefined ? member.toEvent() : { ...member.toEvent(), parentEvent },
    );
  for (const [at, { nested }] of group.entries())
    for (const inner of nested) appendEvents(inner, events, first + at);
}
