import { AsyncLocalStorage } from "node:async_hooks";
import { EventRecorder } from "@eea/recorder";

const current = new AsyncLocalStorage<TrialRecorder>();

/**
 * The recorder of one trial. An agent may wrap its tools once and use them in every later trial, so
 * whatever it records goes to the recorder of the trial that is running.
 */
export class TrialRecorder extends EventRecorder {
  /** Set once the trial is over, and then called for each call that the agent still makes. */
  onLateCall: (() => void) | undefined;

  /** Runs an agent's code as this recorder's trial. */
  within<Result>(work: () => Result): Result {
    return current.run(this, work);
  }

  override wrap<Tool extends (...args: never[]) => unknown>(name: string, fn: Tool): Tool {
    // This also checks the arguments.
    super.wrap(name, fn);
    return new Proxy(fn, {
      apply: (target, self, args) =>
        this.#record((recorder) =>
          Reflect.apply(super.wrap.call(recorder, name, target), self, args),
        ),
    });
  }

  override tool(...args: Parameters<EventRecorder["tool"]>): void {
    this.#record((recorder) => super.tool.apply(recorder, args));
  }

  override action(...args: Parameters<EventRecorder["action"]>): void {
    this.#record((recorder) => super.action.apply(recorder, args));
  }

  override llm(...args: unknown[]): void {
    Reflect.apply(super.llm, current.getStore() ?? this, args);
  }

  #record<Result>(record: (recorder: TrialRecorder) => Result): Result {
    const running = current.getStore();
    // A shared pool may make this trial's call from within a trial that is over.
    const recorder = running && !(running.onLateCall && !this.onLateCall) ? running : this;
    try {
      return record(recorder);
    } finally {
      recorder.onLateCall?.();
    }
  }
}
