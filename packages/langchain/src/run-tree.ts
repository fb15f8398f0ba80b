import { isObject, valueAt } from "@eea/core/internal/json";
import type { AgentScope, CallDetails, Recording, RecordingSet, Step } from "@eea/recorder";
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
import { answersByCall, dropTitledAnswerCalls, isStructuredChain } from "./structured-output";

/** What every start callback gives. */
export interface Start {
  runId: string;
  parentRunId: string | undefined;
  metadata: Record<string, unknown> | undefined;
  name?: string | undefined;
}

/** A LangChain run (a chain, a model request or a tool) that has begun and not ended. */
interface TreeNode {
  recording: Recording;
  /** Where its own step goes. */
  scope: AgentScope;
  isRoot: boolean;
  agent: string | undefined;
  step?: Step;
  /** Whether the calls that a model requests here are only its structured answer. */
  isStructured: boolean;
  /** Whether this is a root that was given a new message from the user. */
  opensTurn?: boolean;
}

/** Follows LangChain's tree of runs, and keeps one recording for each root. */
export class RunTree {
  readonly #recordings: RecordingSet;
  readonly #open = new Map<string, TreeNode>();
  readonly #byThread = new Map<unknown, Recording>();
  readonly #started = new WeakSet<Step>();
  /** The ids of the calls that a callback has shown, or that a root was given as history. */
  readonly #knownIds = new Set<unknown>();

  constructor(recordings: RecordingSet) {
    this.#recordings = recordings;
  }

  startChain(start: Start, input: unknown): void {
    // LangGraph goes on from a pause when it is given a `Command` with `resume`, or nothing.
    const isResume = (): boolean =>
      isCommand(input) ? input.resume !== undefined : readInput(input) == null;
    const paused = (): Recording | undefined =>
      isResume() ? this.#byThread.get(start.metadata?.thread_id) : this.#answeredBy(input);
    this.#start(start, input, paused, (run) => {
      run.isStructured ||= isStructuredChain(start.name);
      if (!run.isRoot) return;
      run.opensTurn = userTextIn(input) !== undefined;
      for (const { id } of latestCallsIn(input)) this.#knownIds.add(id);
    });
  }

  endChain(runId: string, output: unknown, streamedInput: unknown): void {
    this.#end(runId, ({ recording, scope, isRoot, opensTurn }) => {
      dropTitledAnswerCalls(scope, output);
      addResults(scope, output);
      if (!isRoot) return;
      if (opensTurn) this.#noteUnseenCalls(recording, output);
      recording.output = readOutput(output);
      // A streamed chain learns its input only as it reads it.
      if (streamedInput !== undefined) recording.input = readInput(streamedInput);
    });
  }

  startModel(start: Start, prompt: unknown, extra?: unknown): void {
    const answered = (): Recording | undefined => this.#answeredBy(prompt);
    this.#start(start, prompt, answered, (run) => {
      const { recording, scope, agent } = run;
      run.isStructured = answersByCall(extra, run.isStructured);
      addResults(scope, prompt);
      if (scope === recording) recording.setSystemPrompt(systemPromptIn(prompt));
      const model = stringAt(start.metadata, "ls_model_name");
      run.step = scope.addResponse({ model, agent }).start();
    });
  }

  endModel(runId: string, result: LLMResult): void {
    this.#end(runId, ({ recording, scope, step, agent, isRoot, isStructured }) => {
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

  /** A tool that is invoked with bare arguments has no call id. */
  startTool(start: Start, tool: CallDetails): void {
    const requester = (): Recording | undefined => this.#recordings.awaiting(tool);
    this.#start(start, tool.args, requester, (run) => {
      const { id, name, args } = tool;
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

  endTool(runId: string, output: unknown): void {
    this.#end(runId, ({ step }) => {
      const isWrapped = isCommand(output) || stringAt(output, "tool_call_id") !== undefined;
      const message = isWrapped ? toolMessagesIn(output).at(-1) : undefined;
      step?.finish(message ? readToolMessage(message) : isWrapped ? {} : { result: output });
    });
  }

  endRetriever(runId: string): void {
    this.#end(runId, () => {});
  }

  fail(runId: string, error: unknown): void {
    this.#end(runId, ({ recording, scope, step, isRoot }) => {
      // LangGraph throws to pause for approval and to hand off. Neither is a failure.
      if (isObject(error) && error.is_bubble_up === true) {
        if (step) scope.pauseCall(step);
        return;
      }
      step?.fail(error);
      if (isRoot) recording.endWith(error ?? "failed");
    });
  }

  /** @param continued For a root, finds the earlier run that it carries on, if any. */
  #start(
    start: Start,
    input: unknown,
    continued: () => Recording | undefined,
    begin: (run: TreeNode) => void,
  ): void {
    // A handler given both to a model and to `invoke` gets every callback twice.
    if (this.#open.has(start.runId)) return;
    const parent = this.#open.get(start.parentRunId ?? "");
    const agent = stringAt(start.metadata, "lc_agent_name");
    const recording = parent?.recording ?? this.#rootRecording(start, input, continued);
    const scope = parent?.step?.kind === "tool" ? parent.scope.inside(parent.step) : parent?.scope;
    const run: TreeNode = {
      recording,
      scope: scope ?? recording,
      agent,
      isRoot: !parent,
      isStructured: parent?.isStructured ?? false,
    };
    this.#open.set(start.runId, run);
    recording.agent ??= agent;
    recording.observe(() => begin(run));
  }

  #rootRecording(
    { runId, metadata }: Start,
    input: unknown,
    continued: () => Recording | undefined,
  ): Recording {
    try {
      const earlier = continued();
      earlier?.resume();
      if (earlier) return earlier;
    } catch {
      // An input that can't be read carries on nothing. The fault is noted when it is read below.
    }
    const recording = this.#recordings.begin();
    recording.runId = runId;
    recording.observe(() => {
      if (isCommand(input)) return;
      recording.input = readInput(input);
      recording.addUserTurn(userTextIn(input));
    });
    if (metadata?.thread_id != null) {
      recording.metadata.thread_id = metadata.thread_id;
      this.#byThread.set(metadata.thread_id, recording);
    }
    return recording;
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

  #end(runId: string, finish: (run: TreeNode) => void): void {
    const run = this.#open.get(runId);
    if (run === undefined) return;
    this.#open.delete(runId);
    run.recording.observe(() => finish(run));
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
