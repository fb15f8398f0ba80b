import type { AgentRun } from "@eea/core";
import { describeValue, invalidOption } from "@eea/core/internal/errors";
import type { RecorderOptions, RunLabels } from "./options";
import type { Recording } from "./recording";
import { RecordingSet } from "./recording-set";
import { type EventDetails, errorText } from "./step";

/**
 * Records one run of any agent loop. Recording never throws, and copies each value as it is then.
 *
 * @example
 * const recorder = new EventRecorder({ taskId: "capital" });
 * await recorder.wrap("search", search)({ query: "capital of Peru" });
 * recorder.action("answer");
 * const run = recorder.toRun({ success: true });
 */
export class EventRecorder {
  readonly #recordings: RecordingSet;
  readonly #recording: Recording;

  constructor(options: RecorderOptions = {}) {
    this.#recordings = new RecordingSet(options, "EventRecorder");
    this.#recording = this.#recordings.begin();
  }

  /** Records what the user said. It makes no event, and the first turn is the run's input. */
  user(text: string): void {
    this.#recording.addUserTurn(text);
  }

  /** Records a tool call that has been made. {@link wrap} does this for you. */
  tool(name: string, details?: EventDetails): void {
    this.#record("tool", name, details);
  }

  /** Records a model response. It is always named `llm`: a new model is no new behavior. */
  llm(details?: EventDetails): void;
  llm(model: string, details?: EventDetails): void;
  llm(first?: string | EventDetails, details?: EventDetails): void {
    if (typeof first === "string") this.#record("llm", "llm", details, first);
    else this.#record("llm", "llm", first);
  }

  /** Records any other step that the agent chose, such as `plan` or `answer`. */
  action(name: string, details?: EventDetails): void {
    this.#record("action", name, details);
  }

  /** Records why the run crashed or hit a limit, as `metadata.error`. */
  fail(error: unknown): void {
    this.#recording.observe(() => this.#recording.endWith(errorText(error) ?? "failed"));
  }

  /**
   * Gives a function that behaves as `fn` does, and records each call's arguments, result, error
   * and duration. Calls are recorded in the order they begin. One argument is recorded as it is,
   * none as `{}`, and several as a list.
   */
  wrap<Tool extends (...args: never[]) => unknown>(name: string, fn: Tool): Tool {
    if (typeof name !== "string" || name === "" || typeof fn !== "function") {
      const found = `${describeValue(name)} and ${describeValue(fn)}`;
      throw invalidOption(`wrap: expected a name and a function, found ${found}`);
    }
    const recording = this.#recording;
    // A proxy keeps the function's name, length and properties, which frameworks read.
    return new Proxy(fn, {
      apply(target: Tool, self: unknown, args: unknown[]): unknown {
        const tick = (): void => recording.observe(() => {});
        const step = recording.add("tool", name, {
          args: args.length > 1 ? args : (args[0] ?? {}),
        });
        tick();
        return step.start().watch(() => Reflect.apply(target, self, args), tick);
      },
    });
  }

  /** The run so far. Its latency is the time from this recorder's creation to its last event. */
  toRun(labels?: RunLabels): AgentRun {
    return this.#recordings.toRun(labels);
  }

  #record(kind: string, name: string, details?: EventDetails, model?: string): void {
    const step = this.#recording.add(kind, name, { model });
    this.#recording.observe(() => {
      const began = new Date(Date.now() - (Number(details?.durationMs) || 0));
      step.set({ timestamp: began }).set(details ?? {});
    });
  }
}
