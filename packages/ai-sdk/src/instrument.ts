/**
 * Adds a recorder's hooks to the settings of a call. The SDK's telemetry integrations would not do:
 * version 6 tells them neither which call an event belongs to nor that a request failed, and in
 * version 7 one that is given to a call replaces the user's global ones.
 */
import type { Tool } from "ai";
import type { Invocation } from "./invocation";
import type { Callback, SdkSettings, StopCondition } from "./settings";

/** Each callback is given under the names of both versions, and then calls the user's own. */
export function withCallbacks(settings: SdkSettings, invocation: Invocation): SdkSettings {
  const before =
    <Event>(theirs: Callback | undefined, ours: (event: Event) => void): Callback =>
    (event: Event): unknown => {
      ours(event);
      return theirs?.(event as never);
    };
  // Without an `onError`, a stream logs its errors.
  const log = ({ error }: { error: unknown }): void => {
    if (invocation.isStream) console.error(error);
  };
  const onStepStart = before(
    settings.onStepStart ?? settings.experimental_onStepStart,
    invocation.startStep.bind(invocation),
  );
  const onStepEnd = before(
    settings.onStepEnd ?? settings.onStepFinish,
    invocation.endStep.bind(invocation),
  );
  return {
    ...settings,
    onStepStart,
    experimental_onStepStart: onStepStart,
    onStepEnd,
    onStepFinish: onStepEnd,
    onError: before(settings.onError ?? log, ({ error }: { error: unknown }) =>
      invocation.fail(error),
    ),
    onAbort: before(settings.onAbort, () => invocation.fail("The call was aborted")),
  };
}

/** Begins the recording, and observes the tools and the stop conditions. */
export function withObservedLoop(settings: SdkSettings, invocation: Invocation): SdkSettings {
  invocation.begin(settings);
  const { tools, stopWhen } = settings;
  const observed = Object.entries(tools ?? {}).map(([name, tool]) => [
    name,
    observedTool(name, tool, invocation),
  ]);
  return {
    ...settings,
    ...(tools && { tools: Object.fromEntries(observed) }),
    ...(stopWhen && { stopWhen: observedStop([stopWhen].flat(), invocation) }),
  };
}

function observedTool(name: string, tool: Tool, invocation: Invocation): Tool {
  const execute = tool?.execute;
  if (typeof execute !== "function") return tool;
  const value: typeof execute = (args, options) =>
    invocation.runTool({ id: options?.toolCallId, name, args }, () =>
      execute.call(tool, args, options),
    );
  return Object.create(Object.getPrototypeOf(tool), {
    ...Object.getOwnPropertyDescriptors(tool),
    execute: { value, enumerable: true, writable: true, configurable: true },
  });
}

/**
 * The SDK doesn't say why a loop stopped. A condition that looks at what the model said or called,
 * as `hasToolCall` does, is the agent's way to finish. One that doesn't, such as a count of steps or
 * of tokens, is a limit.
 */
function observedStop(conditions: StopCondition[], invocation: Invocation): StopCondition {
  return async (options) => {
    const answers = conditions.map(async (condition) => {
      let isLimit = true;
      const get = (step: object, key: string | symbol): unknown => {
        if (/tool|content|text|response/i.test(String(key))) isLimit = false;
        return Reflect.get(step, key);
      };
      const steps = options.steps.map((step) => new Proxy(step, { get }));
      return { isMet: await condition({ ...options, steps }), isLimit };
    });
    const met = (await Promise.all(answers)).filter(({ isMet }) => isMet);
    if (met.length > 0 && met.every(({ isLimit }) => isLimit)) {
      invocation.fail(`Stopped by stopWhen at step ${options.steps.length}, before an answer`);
    }
    return met.length > 0;
  };
}
