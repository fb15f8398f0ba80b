import { AsyncLocalStorage } from "node:async_hooks";
import { isAsyncIterable } from "@eea/core/internal/collections";
import type { AgentScope, Recording, RecordingSet, Step } from "@eea/recorder";
import { iterateWithin } from "@eea/recorder/internal";

/** Where the steps of a call of the SDK go. */
export interface StepTarget {
  recordings: RecordingSet;
  recording: Recording;
  scope: AgentScope;
}

const insideTool = new AsyncLocalStorage<StepTarget>();

/** The inside of the tool call that is running, if these recordings have it. */
export function enclosingTool(recordings: RecordingSet): StepTarget | undefined {
  const place = insideTool.getStore();
  return place?.recordings === recordings ? place : undefined;
}

/** Runs a tool, so that its outcome goes on `call` and its sub-agents go inside it. */
export function runInside(place: StepTarget, call: Step, execute: () => unknown): unknown {
  const inner = { ...place, scope: place.scope.inside(call) };
  const result = call.watch(() => insideTool.run(inner, execute));
  return isAsyncIterable(result) ? follow(result, call.start(), inner) : result;
}

/** A tool may yield preliminary results. The last one is its result. */
async function* follow(
  results: AsyncIterable<unknown>,
  call: Step,
  inner: StepTarget,
): AsyncIterable<unknown> {
  let result: unknown;
  try {
    for await (result of iterateWithin(results, (read) => insideTool.run(inner, read)))
      yield result;
    call.finish({ result });
  } catch (error) {
    call.fail(error);
    throw error;
  }
}
