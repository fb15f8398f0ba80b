import type { AgentEvent } from "@eea/core";
import { snapshot } from "./snapshot";
import { errorText, REDACTED, Step } from "./step";

/** What was observed of one invocation of an agent. Every adapter fills in one of these. */
export class Recording {
  readonly steps: Step[] = [];
  readonly metadata: Record<string, unknown> = {};
  runId: string | undefined;
  agent: string | undefined;
  latencyMs: number | undefined;
  readonly #redact: boolean;
  #input: unknown;
  #output: unknown;
  #lastSeen = performance.now();

  constructor(redact = false) {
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

  /** Adds a step to the top level, or to another step's `calls` or `nested`. */
  add(kind: string, name: string, list: Step[] = this.steps): Step {
    const step = new Step(kind, name, this.#redact);
    list.push(step);
    return step;
  }

  /** Notes the error that ended the invocation. `undefined` means that it has recovered. */
  endWith(error: unknown): void {
    const text = errorText(error);
    if (text === undefined) delete this.metadata.error;
    else this.metadata.error = this.#redact ? REDACTED : text;
  }

  /** Counts the time since the last sign of life, so an abandoned stream has a latency too. */
  tick(): void {
    const now = performance.now();
    this.latencyMs = (this.latencyMs ?? 0) + now - this.#lastSeen;
    this.#lastSeen = now;
  }

  /** Starts the clock again after a pause. The wait for a person is not the agent's latency. */
  resume(): void {
    this.#lastSeen = performance.now();
  }

  /** Runs an adapter's own code. A fault in it is noted on the run, and never reaches the agent. */
  guard<Result>(observe: () => Result): Result | undefined {
    try {
      return observe();
    } catch (error) {
      this.metadata.recording_error ??= this.#redact ? REDACTED : errorText(error);
      return undefined;
    }
  }

  /**
   * Each response, then the calls it requested, then what ran inside each call. The order doesn't
   * depend on which of two parallel calls ends first, so equal behavior gives equal trajectories.
   */
  events(steps: readonly Step[] = this.steps): AgentEvent[] {
    return steps.flatMap((step) => {
      const group = [step, ...step.calls];
      const inside = this.events(group.flatMap(({ nested }) => nested));
      return [...group.map((member) => member.toEvent()), ...inside];
    });
  }
}
