import type { AgentRun } from "@eea/core";
import {
  type LabelsPerRun,
  type RecorderOptions,
  RecordingSet,
  type RunLabels,
} from "@eea/recorder";
import {
  BasePlugin,
  type BaseTool,
  type Context,
  type InvocationContext,
  isAgentTool,
} from "@google/adk";
import { readAdkEvent } from "./adk-event";
import { watchAgentTool } from "./agent-tool";
import { type EventAuthor, EventLog } from "./event-log";

type HookArgs<Callback extends keyof BasePlugin> = BasePlugin[Callback] extends (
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
  readonly #recordings: RecordingSet;
  readonly #byInvocation = new Map<string, EventLog>();
  /** By the id of a call that waits for the user's answer, which will resume its run. */
  readonly #paused = new Map<string, EventLog>();
  /** For each running `AgentTool`, the function that stops watching it. */
  readonly #watched = new WeakMap<Context, () => void>();
  /** The signals of the invocations that have not ended. ADK ends an aborted one without a word. */
  readonly #running = new Map<EventLog, AbortSignal | undefined>();
  /** The ids of the events that a session had when it was compacted. ADK sends those it changes again. */
  readonly #compacted = new Set<string>();

  constructor(options: RecorderOptions = {}) {
    super("eea");
    this.#recordings = new RecordingSet(options, "EntropyPlugin");
  }

  /** One run of everything recorded, as the turns of one conversation. */
  toRun(labels?: RunLabels): AgentRun {
    return this.#concluded().toRun(labels);
  }

  /** One run for each invocation, in the order they began. A resumed pause is still one run. */
  toRuns(labels?: LabelsPerRun): AgentRun[] {
    return this.#concluded().toRuns(labels);
  }

  override async beforeRunCallback(given: HookArgs<"beforeRunCallback">): Promise<undefined> {
    const { invocationContext: invocation } = given;
    this.#observe(invocation, (log) =>
      log.add(readAdkEvent({ author: "user", content: invocation.userContent })),
    );
  }

  override async afterRunCallback(given: HookArgs<"afterRunCallback">): Promise<undefined> {
    this.#observe(given.invocationContext, (log) => {
      if (!given.invocationContext.abortSignal?.aborted) this.#running.delete(log);
    });
  }

  override async beforeContextCompaction(
    given: HookArgs<"beforeContextCompaction">,
  ): Promise<undefined> {
    this.#observe(given.invocationContext, () => {
      for (const { id } of given.invocationContext.session.events) this.#compacted.add(id);
    });
  }

  override async onEventCallback(given: HookArgs<"onEventCallback">): Promise<undefined> {
    this.#observe(given.invocationContext, (log) => {
      if (this.#compacted.has(given.event.id)) return;
      const event = readAdkEvent(given.event);
      log.add(event);
      for (const id of event.longRunningIds) {
        this.#paused.set(callKey(given.invocationContext, id), log);
      }
    });
  }

  /** ADK's own empty version of this prints a warning that it is experimental. */
  override async beforeToolSelection(): Promise<undefined> {}

  override async beforeModelCallback(given: HookArgs<"beforeModelCallback">): Promise<undefined> {
    this.#observe(given.callbackContext.invocationContext, (log) => {
      const { step } = log.open(identifySource(given.callbackContext));
      const { model, config } = given.llmRequest;
      step.start().set({ model });
      const prompt = config?.systemInstruction;
      if (typeof prompt === "string") log.recording.setSystemPrompt(prompt);
    });
  }

  override async afterModelCallback(given: HookArgs<"afterModelCallback">): Promise<undefined> {
    this.#observe(given.callbackContext.invocationContext, (log) => {
      // The event that closes a stream of calls comes after the tools ran, and their time is theirs.
      if (given.llmResponse.partial === false && !given.llmResponse.content) return;
      const response = log.latestResponse(identifySource(given.callbackContext));
      if (response === undefined) return;
      // A later callback may replace this with a response that has no usage.
      response.step.finish({ usage: readAdkEvent(given.llmResponse).usage });
      response.expectsEvent = true;
    });
  }

  override async beforeToolCallback(given: HookArgs<"beforeToolCallback">): Promise<undefined> {
    const { tool, toolArgs: args, toolContext } = given;
    this.#observe(toolContext.invocationContext, (log) => {
      // A workflow's tool node has no agent, and is the author of its own events.
      const agent = toolContext.invocationContext.agent?.name ?? tool.name;
      const step = log.startCall({ ...identifyCall(tool, toolContext), args, agent });
      if (isAgentTool(tool)) this.#watched.set(toolContext, watchAgentTool(toolContext, log, step));
    });
  }

  /** Another plugin may turn the error into a result, but the tool has failed all the same. */
  override async onToolErrorCallback(given: HookArgs<"onToolErrorCallback">): Promise<undefined> {
    const { tool, toolContext, error } = given;
    this.#observe(toolContext.invocationContext, ({ recording }) =>
      recording.findCall(identifyCall(tool, toolContext))?.fail(error),
    );
  }

  /** Results are taken here too, since ADK drops all of a batch when one call pauses or is unknown. */
  override async afterToolCallback(given: HookArgs<"afterToolCallback">): Promise<undefined> {
    const { tool, toolContext, result: response } = given;
    this.#watched.get(toolContext)?.();
    this.#observe(toolContext.invocationContext, (log) => {
      const call = identifyCall(tool, toolContext);
      log.recording.findCall(call)?.finish();
      const content = { parts: [{ functionResponse: { ...call, response } }] };
      log.add(readAdkEvent({ content, actions: toolContext.actions }));
    });
  }

  #observe(invocation: InvocationContext, observe: (log: EventLog) => void): void {
    const log = this.#byInvocation.get(invocation.invocationId) ?? this.#begin(invocation);
    log.recording.observe(() => observe(log));
  }

  #begin(invocation: InvocationContext): EventLog {
    const resumed = invocation.userContent?.parts
      ?.map((part) => this.#paused.get(callKey(invocation, part.functionResponse?.id)))
      .find(Boolean);
    const log = resumed ?? new EventLog(this.#recordings.begin());
    log.recording.resume();
    log.recording.runId ??= invocation.invocationId;
    log.recording.metadata.session_id = invocation.session.id;
    this.#byInvocation.set(invocation.invocationId, log);
    this.#running.set(log, invocation.abortSignal);
    return log;
  }

  #concluded(): RecordingSet {
    for (const log of this.#byInvocation.values()) log.conclude();
    for (const [{ recording }, signal] of this.#running)
      if (signal?.aborted) recording.endWith(signal.reason ?? "aborted");
    return this.#recordings;
  }
}

function identifyCall(tool: BaseTool, context: Context): { id: string | undefined; name: string } {
  return { id: context.functionCallId, name: tool.name };
}

function identifySource(context: Context): EventAuthor {
  const { invocationId, agentName: author, invocationContext } = context;
  return { invocationId, author, branch: invocationContext.branch || undefined };
}

function callKey({ session }: InvocationContext, callId: unknown): string {
  return `${session.id}/${callId}`;
}
