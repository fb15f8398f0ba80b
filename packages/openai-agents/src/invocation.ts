import { isObject } from "@eea/core/internal/json";
import {
  type AgentScope,
  type Recording,
  type RecordingSet,
  readTokenUsage,
  type Step,
} from "@eea/recorder";
import { fromJsonText } from "@eea/recorder/internal";
import {
  type Agent,
  type AgentInputItem,
  type AgentOutputType,
  type ModelRequest,
  type RunResult,
  RunState,
  type StreamedRunResult,
} from "@openai/agents";
import { asUnknown, readCall, readResult, readText, textsBy } from "./items";

export type AnyAgent = Agent<unknown, AgentOutputType>;
export type SdkInput = string | AgentInputItem[] | RunState<unknown, AnyAgent>;
export type AnyResult = RunResult<unknown, AnyAgent> | StreamedRunResult<unknown, AnyAgent>;

/** What one recorder keeps from run to run. */
export interface RecorderState {
  recordings: RecordingSet;
  /** The runs that wait for approval: by their state, and for a stored state by each call's id. */
  paused: Map<unknown, Recording>;
}

/** A tool that has begun to run. */
export interface ToolRun {
  name: string;
  call: Step;
  /** Whether the text that it gives the model is an error message. */
  hasFailed?: boolean;
  /** The latest failure that an MCP server gave it, and the text that would pass that on. */
  mcpFailure?: { error: string; text: string };
  text?: string;
}

interface SdkResponse {
  output: AgentInputItem[];
  usage: unknown;
  providerData?: Record<string, unknown> | undefined;
}

interface StepTarget {
  recording: Recording;
  scope: AgentScope;
}

/** Hand-offs have results, though no tool runs for them. */
const handOffs = new WeakSet<Step>();

/** Records one call of `Runner.run`. */
export class Invocation {
  readonly #recorded: RecorderState;
  readonly #recording: Recording;
  readonly #scope: AgentScope;
  readonly #isRoot: boolean;
  /** Those of the latest response, by the id of their call. */
  readonly #toolRuns = new Map<string | undefined, ToolRun>();
  #unknownCalls: Step[] = [];
  #agent: AnyAgent | undefined;

  /** @param outer For a sub-agent or a guardrail's agent, its place in the run that started it. */
  constructor(recorded: RecorderState, input: SdkInput, outer: StepTarget | undefined) {
    const paused = outer ? undefined : pausedRun(recorded, input);
    paused?.resume();
    this.#recorded = recorded;
    this.#recording = outer?.recording ?? paused ?? recorded.recordings.begin();
    this.#scope = outer?.scope ?? this.#recording;
    this.#isRoot = outer === undefined;
    if (outer || paused) return;
    this.observe(() => {
      const items = input instanceof RunState ? input.history : input;
      this.#recording.addUserTurn(
        typeof items === "string" ? items : textsBy("user", items).at(-1),
      );
    });
  }

  observe<Result>(record: () => Result): Result | undefined {
    return this.#recording.observe(record);
  }

  inside(toolRun: ToolRun | undefined): StepTarget {
    const scope = toolRun ? this.#scope.inside(toolRun.call) : this.#scope;
    return { recording: this.#recording, scope };
  }

  startAgent(agent: AnyAgent): void {
    this.#agent = agent;
    this.#recording.agent ??= agent.name;
  }

  startRequest(request: ModelRequest): {
    finish(response: SdkResponse): void;
    fail(error: unknown): void;
  } {
    this.observe(() => {
      this.#addResults(request.input);
      if (this.#isRoot) this.#recording.setSystemPrompt(request.systemInstructions);
    });
    const { name: agent, model } = this.#agent ?? {};
    const step = this.#scope.addResponse({ agent, model: readText(model) || undefined }).start();
    return {
      finish: (response) => this.observe(() => this.#addResponse(step, request, response)),
      fail: (error) => this.observe(() => step.hasOutcome || step.fail(error)),
    };
  }

  startTool(item: AgentInputItem): ToolRun | undefined {
    return this.observe(() => {
      const details = readCall(item);
      if (details === undefined) return undefined;
      const call = this.#scope.startCall({ ...details, agent: this.#agent?.name });
      const toolRun = { name: details.name, call };
      this.#toolRuns.set(details.id, toolRun);
      return toolRun;
    });
  }

  endTool(item: AgentInputItem, text: string): void {
    this.observe(() => {
      const toolRun = this.#toolRuns.get(readCall(item)?.id);
      if (toolRun === undefined) return;
      toolRun.text = text;
      const { mcpFailure, hasFailed } = toolRun;
      // A tool of your own may call a server, and recover.
      const mcpError = mcpFailure?.text === text ? mcpFailure.error : undefined;
      const error = mcpError ?? (hasFailed ? text || "failed" : undefined);
      // The outcome of a built-in tool is taken from its result item, which has its status.
      const result = item.type === "function_call" ? fromJsonText(text) : undefined;
      toolRun.call.finish(error === undefined ? { result } : { error });
    });
  }

  end(result: AnyResult): void {
    this.observe(() => {
      this.#addResults(result.history);
      if (!this.#isRoot) return;
      if (result.rawResponses.length > 0 && this.#scope.steps.length === 0) {
        this.#recording.addMissingCalls("a model that could not be observed");
      }
      const waiting = result.interruptions.map(({ rawItem }) => readCall(rawItem)?.id);
      if (waiting.length > 0) {
        for (const key of [result.state, ...waiting])
          this.#recorded.paused.set(key, this.#recording);
      } else if ("cancelled" in result && result.cancelled)
        this.#recording.endWith("The run was cancelled");
      else this.#recording.output = result.finalOutput;
    });
  }

  fail(error: unknown): void {
    this.observe(() => {
      if (this.#isRoot) this.#recording.endWith(error ?? "failed");
      if (!isObject(error)) return;
      if (error.state instanceof RunState) this.#addResults(error.state.history);
      // By default an unknown tool ends the run, as does a tool whose `errorFunction` is null.
      if (error.name === "ModelBehaviorError") {
        for (const call of this.#unknownCalls) if (!call.hasOutcome) call.set({ error });
      }
      const thrown = error.error ?? error;
      for (const { call, text } of this.#toolRuns.values()) {
        if (text === String(thrown)) call.set({ error: thrown });
      }
    });
  }

  #addResponse(
    step: Step,
    request: ModelRequest,
    { output, usage, providerData }: SdkResponse,
  ): void {
    const reply = textsBy("assistant", output).join("");
    const model = typeof providerData?.model === "string" ? providerData.model : undefined;
    step.finish({ reply, model, usage: readTokenUsage(usage) });
    this.#toolRuns.clear();
    this.#unknownCalls = [];
    const toolNames = new Set(request.tools.map(({ name }) => name));
    for (const item of output) {
      const details = readCall(item);
      if (details === undefined) {
        const unknown = this.#addResult(item) ? undefined : asUnknown(item);
        if (unknown !== undefined) this.#recording.addUnknown(unknown);
        continue;
      }
      const { id, name, result, error } = details;
      const approved = item.providerData?.approval_request_id && this.#scope.pairResult({ id });
      const call: Step = approved
        ? approved.set({ result, error })
        : this.#scope.addCall(step, {
            ...details,
            agent: this.#agent?.name,
            timestamp: new Date(),
          });
      if (request.handoffs.some(({ toolName }) => toolName === name)) handOffs.add(call);
      else if (item.type === "function_call" && !toolNames.has(item.name))
        this.#unknownCalls.push(call);
    }
  }

  /** Reads the results after the last call. Earlier ones are history, whose ids may have come again. */
  #addResults(items: string | AgentInputItem[]): void {
    if (typeof items === "string") return;
    const start = items.findLastIndex((item) => readCall(item) !== undefined) + 1;
    for (const item of items.slice(start)) this.#addResult(item);
  }

  /** Gives false if the item is no result. */
  #addResult(item: AgentInputItem): boolean {
    const read = readResult(item);
    if (read === undefined) return false;
    const { id, ...outcome } = read;
    const call = this.#scope.pairResult({ id, name: id ? undefined : "tool_search" });
    if (item.type !== "function_call_result") call?.set(outcome);
    else if (call?.hasOutcome === false) {
      // A function with a result that never ran was refused: not approved, unknown, or malformed.
      call.set(handOffs.has(call) ? outcome : { error: readText(item.output) || "failed" });
    }
    return true;
  }
}

function pausedRun({ paused }: RecorderState, input: SdkInput): Recording | undefined {
  if (!(input instanceof RunState)) return undefined;
  const [waiting] = input.getInterruptions();
  return paused.get(input) ?? (waiting && paused.get(readCall(waiting.rawItem)?.id));
}
