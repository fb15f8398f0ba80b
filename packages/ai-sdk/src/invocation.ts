import { isObject } from "@eea/core/internal/json";
import {
  type AgentScope,
  type CallDetails,
  type Recording,
  type RecordingSet,
  readTokenUsage,
  type Step,
} from "@eea/recorder";
import { CallPairing, fromJsonText } from "@eea/recorder/internal";
import type { ModelMessage, StepResult, ToolContent, ToolSet } from "ai";
import { lastUserText, latestAnswers, readPrompt, readSystemPrompt } from "./messages";
import type { SdkSettings } from "./settings";
import { enclosingTool, runInside, type StepTarget } from "./tool-context";

/** What one recorder keeps from call to call. */
export interface RecorderState {
  recordings: RecordingSet;
  /** By the id of a request for approval, whose answer will resume the run. */
  byApproval: Map<string, { recording: Recording; call: Step | undefined }>;
}

/** A step that has begun. Its tools run before the SDK tells which calls the model made. */
interface OpenStep {
  response: Step;
  executed: CallPairing<{ id: string | undefined; name: string; call: Step }>;
}

type StepPart = StepResult<ToolSet>["content"][number];

const NO_CALL = /^(text|reasoning|reasoning-file|source|file|custom)$/;
const DENIED = "Tool execution was not approved.";

/** Records one call of `generateText` or `streamText`. */
export class Invocation {
  isStream = false;
  readonly #recorded: RecorderState;
  readonly #outer: StepTarget | undefined;
  #place: StepTarget | undefined;
  #agent: string | undefined;
  #hasStructuredOutput = false;
  #open: OpenStep | undefined;
  #hasSteps = false;
  /** How many approved calls the SDK has yet to run, before its first step. */
  #approved = 0;

  constructor(recorded: RecorderState) {
    this.#recorded = recorded;
    this.#outer = enclosingTool(recorded.recordings);
  }

  /** Makes the call. A stream reports its errors to callbacks, and anything else throws them. */
  run(call: () => unknown, isStream?: boolean): unknown {
    const fail = (error: unknown): never => {
      this.fail(error);
      throw error;
    };
    this.isStream = isStream ?? false;
    try {
      const result = call();
      this.isStream = isStream ?? !(result instanceof Promise);
      return result instanceof Promise ? result.then((it) => this.#check(it), fail) : result;
    } catch (error) {
      return fail(error);
    }
  }

  begin(settings: SdkSettings): void {
    this.#agent =
      settings.id ?? (settings.telemetry ?? settings.experimental_telemetry)?.functionId;
    this.#hasStructuredOutput = settings.output !== undefined;
    const messages = readPrompt(settings);
    // The SDK refuses a prompt of another shape with an error of its own.
    const isValid = Array.isArray(messages) && messages.every(isObject);
    const answers = isValid ? latestAnswers(messages).filter(isObject) : [];
    this.#approved = answers.filter((answer) => "approved" in answer && answer.approved).length;
    const paused = this.#outer ? undefined : this.#continued(answers);
    paused?.resume();
    this.#place = paused ? this.#rootPlace(paused) : undefined;
    this.#observe(({ recording, scope }) => {
      recording.agent ??= this.#agent;
      this.#addAnswers(scope, answers);
      if (this.#outer || paused || !isValid) return;
      recording.addUserTurn(lastUserText(messages));
      recording.setSystemPrompt(readSystemPrompt(settings));
    });
  }

  startStep(event: {
    messages: ModelMessage[];
    modelId?: string;
    model?: { modelId: string };
  }): void {
    this.#observe(({ scope }) => {
      this.#addAnswers(scope, latestAnswers(event.messages));
      this.#open = this.#openStep(scope);
      this.#open.response.start().set({ model: event.modelId ?? event.model?.modelId });
    });
  }

  runTool(details: CallDetails, execute: () => unknown): unknown {
    const call = this.#observe(({ scope }) => {
      const { id, name } = details;
      const agent = this.#agent;
      if (!this.#hasSteps && this.#approved-- > 0) return scope.startCall({ ...details, agent });
      this.#open ??= this.#openStep(scope);
      const { response, executed } = this.#open;
      if (!response.hasOutcome) response.finish();
      const call = scope.addCall(response, { ...details, agent }).start();
      executed.add({ id, name, call }, response);
      return call;
    });
    return call && this.#place ? runInside(this.#place, call, execute) : execute();
  }

  endStep(step: StepResult<ToolSet>): void {
    this.#observe((place) => {
      const open = this.#open ?? this.#openStep(place.scope);
      this.#open = undefined;
      this.#finishResponse(open.response, step, place.recording);
      this.#addCalls(open, step.content, place.scope);
      for (const part of step.content) this.#addPart(part, place);
      if (this.#outer) return;
      const isAnswer = step.text !== "" && step.toolCalls.every((call) => call.providerExecuted);
      const answer = this.#hasStructuredOutput ? fromJsonText(step.text) : step.text;
      place.recording.output = isAnswer ? answer : undefined;
    });
  }

  /** Notes the error or the limit that ended the call. A sub-agent's doesn't end the run. */
  fail(error: unknown): void {
    this.#observe(({ recording }) => {
      if (this.#open?.response.hasOutcome === false) this.#open.response.fail(error);
      if (!this.#outer) recording.endWith(error ?? "failed");
    });
  }

  #openStep(scope: AgentScope): OpenStep {
    this.#hasSteps = true;
    return { response: scope.addResponse({ agent: this.#agent }), executed: new CallPairing() };
  }

  #finishResponse(response: Step, step: StepResult<ToolSet>, recording: Recording): void {
    const { finishReason, text: reply } = step;
    if (response.hasFailed && (finishReason === "stop" || finishReason === "tool-calls")) {
      // A stream that reported an error has been retried.
      response.start();
      if (!this.#outer) recording.endWith(undefined);
    }
    if (!response.hasOutcome) response.finish();
    response.set({ reply, usage: readTokenUsage(step.usage) });
    if (response.hasFailed || (finishReason !== "error" && finishReason !== "content-filter"))
      return;
    const error = `The response ended with the finish reason "${finishReason}"`;
    response.set({ error });
    if (!this.#outer) recording.endWith(error);
  }

  /** Puts the calls in request order, with those that never ran. */
  #addCalls({ response, executed }: OpenStep, content: StepPart[], scope: AgentScope): void {
    const requested = content.flatMap((part) => {
      if (part.type !== "tool-call") return [];
      const reference = { id: part.toolCallId, name: part.toolName };
      const ran = part.invalid ? undefined : executed.pairResult(reference);
      if (ran && !ran.isRepeat) return ran.call.call;
      const details = { args: part.input, agent: this.#agent, timestamp: new Date() };
      return scope.addCall(response, { ...reference, ...details, error: part.error });
    });
    response.calls.sort((a, b) => requested.indexOf(a) - requested.indexOf(b));
  }

  #addPart(part: StepPart, { recording, scope }: StepTarget): void {
    if (part.type === "tool-result" || part.type === "tool-error") {
      const call = scope.pairResult({ id: part.toolCallId, name: part.toolName });
      if (call?.hasOutcome !== false) return;
      if (part.type === "tool-error") call.set({ error: part.error ?? "failed" });
      // A tool on OpenAI's MCP connection fails with an `error` in its output.
      else if (part.providerExecuted && part.output?.error) call.set({ error: part.output.error });
      else call.set({ result: part.output });
    } else if (part.type === "tool-approval-request") {
      const call = scope.findCall({ id: part.toolCall.toolCallId, name: part.toolCall.toolName });
      this.#recorded.byApproval.set(part.approvalId, { recording, call });
    } else if (part.type === "tool-approval-response") this.#addAnswers(scope, [part]);
    else if (part.type !== "tool-call" && !NO_CALL.test(part.type)) recording.addUnknown(part);
  }

  /** Takes the outcomes that only messages have: a denial, or the result of a tool that your code ran. */
  #addAnswers(scope: AgentScope, answers: ToolContent): void {
    for (const answer of answers) {
      if (answer.type === "tool-approval-response") {
        const call = this.#recorded.byApproval.get(answer.approvalId)?.call;
        if (!answer.approved) call?.set({ error: answer.reason || DENIED });
        continue;
      }
      const call = scope.pairResult({ id: answer.toolCallId, name: answer.toolName });
      const { output } = answer;
      const isPlain = output.type === "json" || output.type === "text";
      if (call?.hasOutcome === false) call.set({ result: isPlain ? output.value : output });
    }
  }

  /** The run whose latest calls these messages answer. */
  #continued(answers: ToolContent): Recording | undefined {
    const { recordings, byApproval } = this.#recorded;
    const approval = answers.find((answer) => answer.type === "tool-approval-response");
    if (approval) return byApproval.get(approval.approvalId)?.recording;
    const result = answers.find((answer) => answer.type === "tool-result");
    return result && recordings.awaiting({ id: result.toolCallId });
  }

  /** A function without steps, such as `generateObject`, must not pass for an agent that did nothing. */
  #check(result: unknown): unknown {
    this.#observe(({ recording }) => {
      if (!this.isStream && !this.#hasSteps) recording.addMissingCalls("a call without steps");
    });
    return result;
  }

  #rootPlace(recording: Recording): StepTarget {
    return { recordings: this.#recorded.recordings, recording, scope: recording };
  }

  #observe<Result>(record: (place: StepTarget) => Result): Result | undefined {
    this.#place ??= this.#outer ?? this.#rootPlace(this.#recorded.recordings.begin());
    const place = this.#place;
    return place.recording.observe(() => record(place));
  }
}
