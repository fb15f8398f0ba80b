import type { AgentRun } from "@eea/core";
import { isObject, valueAt } from "@eea/core/internal/json";
import type { AgentScope, Recording, Step } from "@eea/recorder";
import {
  type LabelsPerRun,
  type RecorderOptions,
  RecordingSet,
  type RunLabels,
} from "@eea/recorder";
import { fromJsonText } from "@eea/recorder/internal";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { Serialized } from "@langchain/core/load/serializable";
import type { BaseMessage } from "@langchain/core/messages";
import type { LLMResult } from "@langchain/core/outputs";
import {
  isCommand,
  latestCallsIn,
  readInput,
  readOutput,
  readText,
  readToolMessage,
  stringAt,
  systemPromptIn,
  toolMessagesIn,
  userTextIn,
} from "./messages";
import { readCalls, readUsage } from "./model-result";
import type { Start } from "./run-tree";
import { RunTree } from "./run-tree";
import { answersByCall, dropTitledAnswerCalls, isStructuredChain } from "./structured-output";

type Metadata = Record<string, unknown>;

/**
 * Records the runs of a LangChain agent, a LangGraph graph or a chain. One handler can serve many
 * invocations at once.
 *
 * @example
 * const handler = new EntropyCallbackHandler({ taskId: "refund-7" });
 * await agent.invoke(input, { callbacks: [handler] });
 * const run = handler.toRun({ success: true });
 */
export class EntropyCallbackHandler extends BaseCallbackHandler {
  override name = "eea";
  /** Otherwise callbacks go through a background queue, and `toRun` could miss the last of them. */
  override awaitHandlers = true;
  readonly #recordings: RecordingSet;
  readonly #tree: RunTree;
  readonly #started = new WeakSet<Step>();
  /** The ids of the calls that a callback has shown, or that a root was given as history. */
  readonly #knownIds = new Set<unknown>();

  constructor(options: RecorderOptions = {}) {
    super();
    this.#recordings = new RecordingSet(options, "EntropyCallbackHandler");
    this.#tree = new RunTree(this.#recordings);
  }

  /** One run of everything recorded, as the turns of one conversation. */
  toRun(labels?: RunLabels): AgentRun {
    return this.#recordings.toRun(labels);
  }

  /** One run for each root invocation, in the order they began. A resumed pause is still one run. */
  toRuns(labels?: LabelsPerRun): AgentRun[] {
    return this.#recordings.toRuns(labels);
  }

  /** What a copy recorded could never be read. */
  override copy(): this {
    return this;
  }

  // LangChain's types give these arguments in another order than it passes them.
  override handleChainStart(
    _chain: Serialized,
    input: unknown,
    runId: string,
    parentRunId?: string,
    _tags?: string[],
    metadata?: Metadata,
    _runType?: string,
    name?: string,
  ): void {
    const start = { runId, parentRunId, metadata };
    // LangGraph goes on from a pause when it is given a `Command` with `resume`, or nothing.
    const isResume = (): boolean =>
      isCommand(input) ? input.resume !== undefined : readInput(input) == null;
    const paused = (): Recording | undefined =>
      isResume() ? this.#tree.findThread(start) : this.#answeredBy(input);
    this.#tree.start(start, input, paused, (run) => {
      run.isStructured ||= isStructuredChain(name);
      if (!run.isRoot) return;
      run.opensTurn = userTextIn(input) !== undefined;
      for (const { id } of latestCallsIn(input)) this.#knownIds.add(id);
    });
  }

  override handleChainEnd(
    output: unknown,
    runId: string,
    _parentRunId?: string,
    _tags?: string[],
    streamed?: { inputs?: unknown },
  ): void {
    this.#tree.end(runId, ({ recording, scope, isRoot, opensTurn }) => {
      dropTitledAnswerCalls(scope, output);
      addResults(scope, output);
      if (!isRoot) return;
      if (opensTurn) this.#noteUnseenCalls(recording, output);
      recording.output = readOutput(output);
      // A streamed chain learns its input only as it reads it.
      if (streamed?.inputs !== undefined) recording.input = readInput(streamed.inputs);
    });
  }

  override handleChainError(error: unknown, runId: string): void {
    this.#tree.fail(runId, error);
  }

  override handleChatModelStart(
    _model: Serialized,
    prompts: BaseMessage[][],
    runId: string,
    parentRunId?: string,
    extra?: Metadata,
    _tags?: string[],
    metadata?: Metadata,
  ): void {
    this.#startModel({ runId, parentRunId, metadata }, prompts[0], extra);
  }

  override handleLLMStart(
    _model: Serialized,
    prompts: string[],
    runId: string,
    parentRunId?: string,
    _extra?: Metadata,
    _tags?: string[],
    metadata?: Metadata,
  ): void {
    this.#startModel({ runId, parentRunId, metadata }, prompts[0]);
  }

  override handleLLMEnd(result: LLMResult, runId: string): void {
    this.#tree.end(runId, ({ recording, scope, step, agent, isRoot, isStructured }) => {
      if (step === undefined) return;
      const generation = result.generations[0]?.[0];
      const message = valueAt(generation, "message");
      const answer = message ?? generation?.text;
      step.finish({ usage: readUsage(message, result), reply: readText(answer) });
      const timestamp = new Date();
      for (const call of readCalls(message, isStructured))
        scope.addCall(step, { ...call, agent, timestamp });
      for (const { id } of latestCallsIn(message)) this.#knownIds.add(id);
      if (isRoot) recording.output = readOutput(answer);
    });
  }

  override handleLLMError(error: unknown, runId: string): void {
    this.#tree.fail(runId, error);
  }

  override handleToolStart(
    _tool: Serialized,
    input: string,
    runId: string,
    parentRunId?: string,
    _tags?: string[],
    metadata?: Metadata,
    name = "unknown",
    id?: string,
  ): void {
    // A tool that is invoked with bare arguments has no call id.
    const args = fromJsonText(input);
    const tool = { id, name, args };
    const requester = (): Recording | undefined => this.#recordings.awaiting(tool);
    this.#tree.start({ runId, parentRunId, metadata }, args, requester, (run) => {
      const { scope, agent } = run;
      this.#knownIds.add(id);
      // Middleware may run another tool in the place of the requested one, or after it, under one id.
      const earlier = id === undefined ? undefined : scope.findCall({ id, name });
      run.step =
        earlier && this.#started.has(earlier) && earlier.name !== name
          ? scope.add("tool", name, { args, agent }).start()
          : scope.startCall({ ...tool, agent }).redirect(name);
      if (isObject(args)) run.step.set({ args });
      this.#started.add(run.step);
    });
  }

  override handleToolEnd(output: unknown, runId: string): void {
    this.#tree.end(runId, ({ step }) => {
      const isWrapped = isCommand(output) || stringAt(output, "tool_call_id") !== undefined;
      const message = isWrapped ? toolMessagesIn(output).at(-1) : undefined;
      step?.finish(message ? readToolMessage(message) : isWrapped ? {} : { result: output });
    });
  }

  override handleToolError(error: unknown, runId: string): void {
    this.#tree.fail(runId, error);
  }

  // A retriever makes no event, but a model that it calls belongs to the same run.
  override handleRetrieverStart(
    retriever: Serialized,
    query: string,
    runId: string,
    parentRunId?: string,
    tags?: string[],
    metadata?: Metadata,
  ): void {
    this.handleChainStart(retriever, query, runId, parentRunId, tags, metadata);
  }

  override handleRetrieverEnd(_documents: unknown, runId: string): void {
    this.#tree.end(runId, () => {});
  }

  override handleRetrieverError(error: unknown, runId: string): void {
    this.#tree.fail(runId, error);
  }

  #startModel(start: Start, prompt: unknown, extra?: unknown): void {
    const answered = (): Recording | undefined => this.#answeredBy(prompt);
    this.#tree.start(start, prompt, answered, (run) => {
      const { recording, scope, agent } = run;
      run.isStructured = answersByCall(extra, run.isStructured);
      addResults(scope, prompt);
      if (scope === recording) recording.setSystemPrompt(systemPromptIn(prompt));
      const model = stringAt(start.metadata, "ls_model_name");
      run.step = scope.addResponse({ model, agent }).start();
    });
  }

  /**
   * A remote graph, or a model that was not given the callbacks, leaves its calls only in the state.
   * LangGraph's supervisor also writes a `transfer_back_to_…` there, which no model asked for.
   */
  #noteUnseenCalls(recording: Recording, state: unknown): void {
    for (const call of latestCallsIn(state)) {
      const name = stringAt(call, "name") ?? "unknown";
      if (!this.#knownIds.has(call.id) && !name.startsWith("transfer_back_to_"))
        recording.addMissingCalls(name);
    }
  }

  /** The run whose latest calls this input answers, as in a hand-written loop around a model. */
  #answeredBy(input: unknown): Recording | undefined {
    const id = stringAt(toolMessagesIn(input)[0], "tool_call_id");
    return id === undefined ? undefined : this.#recordings.awaiting({ id });
  }
}

/** Takes the outcome of calls that no tool run has reported from the messages that answer them. */
function addResults(scope: AgentScope, messages: unknown): void {
  for (const message of toolMessagesIn(messages)) {
    const id = stringAt(message, "tool_call_id");
    const step = scope.pairResult({ id, name: stringAt(message, "name") });
    if (step && !step.hasOutcome) step.set(readToolMessage(message));
  }
}
