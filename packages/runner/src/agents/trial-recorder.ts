import { AsyncLocalStorage } from "node:async_hooks";
import { EventRecorder } from "@eea/recorder";

const current = new AsyncLocalStorage<TrialRecorder>();

/** Learns whether an agent takes each trial's own recorder, or keeps tools that it wrapped with an earlier one. */
export class RecorderUsage {
  /** By a tool's name, the one recorder that has had it, or `null` once there were several. */
  readonly #owners = new Map<string, object | null>();
  /** The same for all calls. Trials that begin together may each wrap the tools, and then all use one's. */
  #caller: object | null | undefined;

  note(recorder: object, name: string, isCall: boolean): void {
    const only = (known: object | null = recorder): object | null =>
      known === recorder ? known : null;
    this.#owners.set(name, only(this.#owners.get(name)));
    if (isCall) this.#caller = only(this.#caller);
  }

  isPerTrial(name: string): boolean {
    return this.#caller === null && this.#owners.get(name) === null;
  }
}

/**
 * The recorder of one trial. An agent may wrap its tools once and use them in every later trial, so
 * whatever it records goes to the recorder of the trial that is running.
 */
export class TrialRecorder extends EventRecorder {
  /** Set once the trial is over, and then called for each call that the agent still makes. */
  onLateCall: (() => void) | undefined;
  readonly #usage: RecorderUsage;

  constructor(usage: RecorderUsage) {
    super();
    this.#usage = usage;
  }

  /** Runs an agent's code as this recorder's trial. */
  within<Result>(work: () => Result): Result {
    return current.run(this, work);
  }

  override wrap<Tool extends (...args: never[]) => unknown>(name: string, fn: Tool): Tool {
    // This also checks the arguments.
    super.wrap(name, fn);
    this.#usage.note(this, name, false);
    return new Proxy(fn, {
      apply: (target, self, args) =>
        this.#record(name, (recorder) =>
          Reflect.apply(super.wrap.call(recorder, name, target), self, args),
        ),
    });
  }

  override tool(...args: Parameters<EventRecorder["tool"]>): void {
    this.#record(args[0], (recorder) => super.tool.apply(recorder, args));
  }

  override action(...args: Parameters<EventRecorder["action"]>): void {
    this.#record(args[0], (recorder) => super.action.apply(recorder, args));
  }

  override llm(...args: unknown[]): void {
    Reflect.apply(super.llm, current.getStore() ?? this, args);
  }

  #record<Result>(name: string, record: (recorder: TrialRecorder) => Result): Result {
    const running = current.getStore();
    this.#usage.note(this, name, true);
    // A shared pool may make this trial's call from within another trial, which may even be over.
    const isOwn = !this.onLateCall && (running?.onLateCall || this.#usage.isPerTrial(name));
    const recorder = running && !isOwn ? running : this;
    try {
      return record(recorder);
    } finally {
      recorder.onLateCall?.();
    }
  }
}
