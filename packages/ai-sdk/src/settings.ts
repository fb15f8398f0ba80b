import type { ModelMessage, Tool } from "ai";

export type Callback = (event: never) => unknown;
export type StopCondition = (options: { steps: object[] }) => boolean | PromiseLike<boolean>;

/** What this adapter reads of the options of `generateText`, `streamText` and an agent. */
export interface SdkSettings {
  id?: string | undefined;
  prompt?: string | ModelMessage[];
  messages?: ModelMessage[];
  system?: unknown;
  instructions?: unknown;
  output?: unknown;
  tools?: Record<string, Tool>;
  stopWhen?: StopCondition | StopCondition[];
  telemetry?: { functionId?: string };
  experimental_telemetry?: { functionId?: string };
  prepareCall?(call: SdkSettings): SdkSettings | undefined | PromiseLike<SdkSettings | undefined>;
  onStepStart?: Callback;
  experimental_onStepStart?: Callback;
  onStepEnd?: Callback;
  onStepFinish?: Callback;
  onError?: Callback;
  onAbort?: Callback;
}
