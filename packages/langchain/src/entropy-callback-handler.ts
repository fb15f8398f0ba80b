import type { AgentRun } from "@eea/core";
import type { LabelsPerRun, RecorderOptions, RunLabels } from "@eea/recorder";
import { buildRun, buildRuns, checkOptions } from "@eea/recorder/internal";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { Serialized } from "@langchain/core/load/serializable";
import type { BaseMessage } from "@langchain/core/messages";
import type { LLMResult } from "@langchain/core/outputs";
import { decode } from "./messages";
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
  readonly #options: RecorderOptions;
  readonly #tree: RunTree;

  constructor(options: RecorderOptions = {}) {
    super();
    checkOptions(options, "EntropyCallbackHandler");
    this.#options = { ...options };
    this.#tree = new RunTree(options.redact);
  }

  /** One run of everything recorded, as the turns of one conversation. */
  toRun(labels?: RunLabels): AgentRun {
    return buildRun(this.#tree.recordings, this.#options, labels);
  }

  /** One run for each root invocation, in the order they began. A resumed pause is still one run. */
  toRuns(labels?: LabelsPerRun): AgentRun[] {
    return buildRuns(this.#tree.recordings, this.#options, labels);
  }

  /** A copy would record where nobody looks. */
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
  ): void {
    this.#tree.startChain({ runId, parentRunId, metadata }, inputs);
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
    _extra?: Metadata,
    _tags?: string[],
    metadata?: Metadata,
  ): void {
    this.#tree.startModel({ runId, parentRunId, metadata }, prompts[0]);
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
    this.#tree.startTool({ runId, parentRunId, metadata }, { id, name, args: decode(input) });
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
    this.#tree.endQuietly(runId);
  }

  override handleRetrieverError(error: unknown, runId: string): void {
    this.#tree.fail(runId, error);
  }
}
