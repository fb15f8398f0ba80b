import type { AgentRun } from "@eea/core";
import type { LabelsPerRun, RecorderOptions, RunLabels } from "@eea/recorder";
import { buildRun, buildRuns, checkOptions, type Recording } from "@eea/recorder/internal";
import { BasePlugin, type Context, type InvocationContext } from "@google/adk";
import { readAdkEvent } from "./adk-event";
import { Transcript } from "./transcript";

type Given<Callback extends keyof BasePlugin> = BasePlugin[Callback] extends (
  parameters: infer Parameters,
) => unknown
  ? Parameters
  : never;

/**
 * Records the runs of an ADK `Runner`. Put it first in `plugins`: ADK skips the later plugins when
 * one returns a value. This one never does, and never throws.
 *
 * @example
 * const plugin = new EntropyPlugin({ taskId: "refund-7" });
 * const runner = new InMemoryRunner({ agent, plugins: [plugin] });
 * // … run it …
 * const run = plugin.toRun({ success: true });
 */
export class EntropyPlugin extends BasePlugin {
  readonly #options: RecorderOptions;
  readonly #byInvocation = new Map<string, Transcript>();
  /** By the id of a call that waits for the user's answer, which will resume its run. */
  readonly #paused = new Map<string, Transcript>();

  constructor(options: RecorderOptions = {}) {
    super("eea");
    checkOptions(options, "EntropyPlugin");
    this.#options = { ...options };
  }

  /** One run of everything recorded, as the turns of one conversation. */
  toRun(labels?: RunLabels): AgentRun {
    return buildRun(this.#recordings(), this.#options, labels);
  }

  /** One run for each invocation, in the order they began. A resumed pause is still one run. */
  toRuns(labels?: LabelsPerRun): AgentRun[] {
    return buildRuns(this.#recordings(), this.#options, labels);
  }

  override async beforeRunCallback(given: Given<"beforeRunCallback">): Promise<undefined> {
    const { invocationContext: invocation } = given;
    this.#observe(invocation, (transcript) =>
      transcript.add(readAdkEvent({ author: "user", content: invocation.userContent })),
    );
  }

  override async onEventCallback(given: Given<"onEventCallback">): Promise<undefined> {
    this.#observe(given.invocationContext, (transcript) => {
      const event = readAdkEvent(given.event);
      transcript.add(event);
      for (const id of event.longRunningIds) {
        this.#paused.set(callKey(given.invocationContext, id), transcript);
      }
    });
  }

  /** ADK's own empty version of this prints a warning that it is experimental. */
  override async beforeToolSelection(): Promise<undefined> {}

  override async beforeModelCallback(given: Given<"beforeModelCallback">): Promise<undefined> {
    this.#observe(given.callbackContext.invocationContext, (transcript) => {
      const { step } = transcript.open(sourceOf(given.callbackContext));
      step.start().set({ model: given.llmRequest.model });
    });
  }

  override async afterModelCallback(given: Given<"afterModelCallback">): Promise<undefined> {
    this.#observe(given.callbackContext.invocationContext, (transcript) => {
      // The event that closes a stream of calls comes after the tools ran, and their time is theirs.
      if (given.llmResponse.partial === false && !given.llmResponse.content) return;
      transcript.latestResponse(sourceOf(given.callbackContext))?.step.finish();
    });
  }

  override async beforeToolCallback(given: Given<"beforeToolCallback">): Promise<undefined> {
    const { tool, toolContext } = given;
    this.#observe(toolContext.invocationContext, ({ calls }) =>
      calls.find(toolContext.functionCallId, tool.name)?.step.start(),
    );
  }

  /** Another plugin may turn the error into a result, but the tool has failed all the same. */
  override async onToolErrorCallback(given: Given<"onToolErrorCallback">): Promise<undefined> {
    const { tool, toolContext, error } = given;
    this.#observe(toolContext.invocationContext, ({ calls }) =>
      calls.find(toolContext.functionCallId, tool.name)?.step.fail(error),
    );
  }

  /** Results are taken here too, since ADK drops all of a batch when one call pauses or is unknown. */
  override async afterToolCallback(given: Given<"afterToolCallback">): Promise<undefined> {
    const { tool, toolContext, result: response } = given;
    this.#observe(toolContext.invocationContext, (transcript) => {
      const id = toolContext.functionCallId;
      const content = { parts: [{ functionResponse: { id, name: tool.name, response } }] };
      transcript.calls.find(id, tool.name)?.step.finish();
      transcript.add(readAdkEvent({ content, actions: toolContext.actions }));
    });
  }

  #observe(invocation: InvocationContext, observe: (transcript: Transcript) => void): void {
    const transcript = this.#byInvocation.get(invocation.invocationId) ?? this.#begin(invocation);
    transcript.recording.tick();
    transcript.recording.guard(() => observe(transcript));
  }

  #begin(invocation: InvocationContext): Transcript {
    const resumed = invocation.userContent?.parts
      ?.map((part) => this.#paused.get(callKey(invocation, part.functionResponse?.id)))
      .find(Boolean);
    const transcript = resumed ?? new Transcript(this.#options.redact);
    transcript.recording.resume();
    transcript.recording.runId ??= invocation.invocationId;
    transcript.recording.metadata.session_id = invocation.session.id;
    this.#byInvocation.set(invocation.invocationId, transcript);
    return transcript;
  }

  #recordings(): Recording[] {
    return [...new Set(this.#byInvocation.values())].map((transcript) => transcript.conclude());
  }
}

function sourceOf(context: Context): { invocationId: string; author: string } {
  return { invocationId: context.invocationId, author: context.agentName };
}

function callKey({ session }: InvocationContext, callId: unknown): string {
  return `${session.id}/${callId}`;
}
