import type { AgentRun } from "@eea/core";
import { wrongValue } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import {
  type LabelsPerRun,
  type RecorderOptions,
  RecordingSet,
  type RunLabels,
} from "@eea/recorder";
import { withCallbacks, withObservedLoop } from "./instrument";
import { Invocation, type RecorderState } from "./invocation";
import type { SdkSettings } from "./settings";

/**
 * Records the runs of the Vercel AI SDK, versions 6 and 7. One recorder can serve many calls at once.
 *
 * @example
 * const recorder = new AiSdkRecorder({ taskId: "refund-7" });
 * await recorder.wrap(generateText)({ model, tools, prompt, stopWhen: stepCountIs(10) });
 * const run = recorder.toRun({ success: true });
 */
export class AiSdkRecorder {
  readonly #recorded: RecorderState;

  constructor(options: RecorderOptions = {}) {
    const recordings = new RecordingSet(options, "AiSdkRecorder");
    this.#recorded = { recordings, byApproval: new Map() };
  }

  /**
   * Gives a `generateText`, a `streamText` or a `ToolLoopAgent` that behaves as the original does,
   * and records each call. The original, and your callbacks and telemetry settings, are unchanged.
   */
  wrap<Target extends object>(target: Target): Target {
    if (typeof target === "function") {
      const apply = (original: Target, self: unknown, [settings]: [SdkSettings]): unknown => {
        const invocation = new Invocation(this.#recorded);
        const observed = withObservedLoop(withCallbacks(settings, invocation), invocation);
        return invocation.run(() => Reflect.apply(original as () => unknown, self, [observed]));
      };
      return new Proxy(target, { apply });
    }
    if (!isObject(target) || !isObject(target.settings) || typeof target.generate !== "function") {
      throw wrongValue("wrap: expected generateText, streamText or a ToolLoopAgent", target);
    }
    const method = (name: "generate" | "stream"): PropertyDescriptor => ({
      value: (options: unknown): unknown => this.#callAgent(target, name, options),
    });
    return Object.create(target, { generate: method("generate"), stream: method("stream") });
  }

  /** One run of everything recorded, as the turns of one conversation. */
  toRun(labels?: RunLabels): AgentRun {
    return this.#recorded.recordings.toRun(labels);
  }

  /** One run for each call, in the order they began. A resumed pause is still one run. */
  toRuns(labels?: LabelsPerRun): AgentRun[] {
    return this.#recorded.recordings.toRuns(labels);
  }

  /** An agent's callbacks are fixed in its settings, so each call runs on a view with its own. */
  #callAgent(agent: Record<string, unknown>, method: string, options: unknown): unknown {
    const own = agent.settings as SdkSettings;
    const invocation = new Invocation(this.#recorded);
    const prepareCall = async (call: SdkSettings): Promise<SdkSettings> =>
      withObservedLoop({ id: own.id, ...((await own.prepareCall?.(call)) ?? call) }, invocation);
    const settings = { ...withCallbacks(own, invocation), prepareCall };
    const view = Object.create(agent, { settings: { value: settings } });
    return invocation.run(() => view[method](options), method === "stream");
  }
}
