import type { AgentRun } from "@eea/core";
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
import { RunTree } from "./run-tree";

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
    inputs: unknown,
    runId: string,
    parentRunId?: string,
    _tags?: string[],
    metadata?: Metadata,
    _runType?: string,
    name?: string,
  ): void {
    this.#tree.startChain({ runId, parentRunId, metadata, name }, inputs);
  }

  override handleChainEnd(
    outputs: unknown,
    runId: string,
    _parentRunId?: string,
    _tags?: string[],
    streamed?: { inputs?: unknown },
  ): void {
    this.#tree.endChain(runId, outputs, streamed?.inputs);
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
    this.#tree.startModel({ runId, parentRunId, metadata }, prompts[0], extra);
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
    this.#tree.startModel({ runId, parentRunId, metadata }, prompts[0]);
  }

  override handleLLMEnd(result: LLMResult, runId: string): void {
    this.#tree.endModel(runId, result);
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
    this.#tree.startTool({ runId, parentRunId, metadata }, { id, name, args: fromJsonText(input) });
  }

  override handleToolEnd(output: unknown, runId: string): void {
    this.#tree.endTool(runId, output);
  }

  override handleToolError(error: unknown, runId: string): void {
    this.#tree.fail(runId, error);
  }

  // A retriever makes no event, but a model that it calls belongs to the same run.
  override handleRetrieverStart(
    _retriever: Serialized,
    query: string,
    runId: string,
    parentRunId?: string,
    _tags?: string[],
    metadata?: Metadata,
  ): void {
    this.#tree.startChain({ runId, parentRunId, metadata }, query);
  }

  override handleRetrieverEnd(_documents: unknown, runId: string): void {
    this.#tree.endRetriever(runId);
  }

  override handleRetrieverError(error: unknown, runId: string): void {
    this.#tree.fail(runId, error);
  }
}
