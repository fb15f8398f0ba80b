import { isObject, jsonEqual } from "@eea/core/internal/json";
import type { AgentScope, CallDetails, Recording, Step } from "@eea/recorder";
import type { AdkEvent } from "./adk-event";
import { AdkResponse, isClosing } from "./model-response";

export type EventAuthor = Pick<AdkEvent, "invocationId" | "author" | "branch">;

/** How ADK words the two mistakes of a model that it raises instead of answering the call. */
const UNKNOWN_TARGET = /^(?:Function (.+) is not found|Agent .+ not found in the agent tree)/;

/** How many events with one id are compared. The bound keeps reading linear. */
const MOST_PER_ID = 16;

/** Turns ADK events, one at a time, into the steps of a run. */
export class EventLog {
  readonly recording: Recording;
  readonly #scope: AgentScope;
  /** For each invocation and agent, by branch, its responses that may get more events, the latest last. */
  readonly #responses = new Map<string, Map<string | undefined, AdkResponse[]>>();
  readonly #eventsById = new Map<unknown, AdkEvent[]>();
  /** The calls whose sub-agent has begun. */
  readonly #delegated = new Set<Step>();
  /** The calls that have no result because they go on in the background or wait for a person. */
  readonly #waiting = new Set<Step | undefined>();
  /** By id, the tools that ran before any model had requested them. */
  readonly #unrequested = new Map<string | undefined, Step>();
  /** The responses, workflow nodes and final results since the user last spoke. */
  readonly #spoken = new Set<{ text: unknown; calls: unknown[] }>();

  /** @param scope The inside of a call, for the events of a sub-agent. */
  constructor(recording: Recording, scope: AgentScope = recording) {
    this.recording = recording;
    this.#scope = scope;
  }

  add(event: AdkEvent): void {
    if (event.isSummary || this.#isRepeat(event)) return;
    if (event.author === "user") this.#addUserText(event.text);
    else this.recording.agent ??= event.author;
    for (const part of event.unknown) this.recording.addUnknown(part);
    for (const id of event.pausedIds) this.#waiting.add(this.#scope.findCall({ id }));
    const hasFailed = event.errorCode !== undefined || event.errorMessage !== undefined;
    const isUsageOnly = event.isMetered && event.results.length === 0;
    if (event.isFromNode) this.#addNodeEvent(event);
    else if (hasFailed && this.#blameCalls(event)) return;
    else if (event.hasModelContent || hasFailed || isUsageOnly) this.#addToResponse(event);
    if (!event.partial) this.#addResults(event);
  }

  /** Sets the last answer as the output. Text before calls is only a preamble. */
  conclude(): void {
    this.recording.output = [...this.#spoken].findLast(({ calls }) => calls.length === 0)?.text;
  }

  /** Begins a response. A plugin calls this at each request; otherwise the events imply it. */
  open(source: EventAuthor): AdkResponse {
    const step = this.#scope.addResponse({ agent: source.author });
    const response = new AdkResponse(step);
    // After a transfer and a transfer back, an older stream closes later than a newer one.
    const unclosed = this.#openResponses(source).filter((older) => older.awaitsClosing);
    const branches = this.#responses.get(agentKey(source)) ?? new Map();
    this.#responses.set(agentKey(source), branches.set(source.branch, [...unclosed, response]));
    return response;
  }

  /** The log of a sub-agent that runs inside one of these calls. */
  inside(call: Step): EventLog {
    this.#delegated.add(call);
    return new EventLog(this.recording, this.#scope.inside(call));
  }

  /** The same for the first unanswered call of this agent as a tool, if there is one. */
  delegateTo(agent: string): EventLog | undefined {
    const call = this.#scope.steps
      .flatMap(({ calls }) => calls)
      .find((step) => step.name === agent && !step.hasOutcome && !this.#delegated.has(step));
    return call && this.inside(call);
  }

  startCall(call: CallDetails): Step {
    const step = this.#scope.startCall(call);
    if (this.#scope.steps.at(-1) === step) this.#addUnrequested(call.id, step);
    return step;
  }

  latestResponse(source: EventAuthor): AdkResponse | undefined {
    return this.#openResponses(source).at(-1);
  }

  #openResponses(source: EventAuthor): AdkResponse[] {
    const branches = this.#responses.get(agentKey(source));
    const own = branches?.get(source.branch);
    if (own || source.branch !== undefined) return own ?? [];
    // ADK leaves the branch out of an error's event.
    const all = [...(branches?.values() ?? [])];
    return all.find((responses) => !responses.at(-1)?.hasEvents) ?? all.at(-1) ?? [];
  }

  /**
   * Whether an event was written twice, or sent again by a compactor that removed its thoughts. The
   * id alone can't tell, since the events of a stream may share one.
   */
  #isRepeat(event: AdkEvent): boolean {
    if (!event.id || event.partial) return false;
    const sameId = this.#eventsById.get(event.id) ?? [];
    const content = ({ text, calls, results, usage, time }: AdkEvent): unknown => [
      text,
      calls,
      results,
      usage,
      time,
    ];
    if (sameId.some((earlier) => jsonEqual(content(earlier), content(event)))) return true;
    this.#eventsById.set(event.id, [...sameId.slice(-MOST_PER_ID), event]);
    return false;
  }

  #addUserText(text: string): void {
    if (text === "" || this.#scope !== this.recording) return;
    this.recording.addUserTurn(text);
    this.#spoken.clear();
  }

  #addNodeEvent({ text, results, errorCode, errorMessage }: AdkEvent): void {
    // What an earlier node gave was this tool's input, and no answer.
    if (results.length > 0) this.#spoken.clear();
    for (const { result } of results) this.#addFinalResult(result);
    if (text !== "") this.#spoken.add({ text, calls: [] });
    this.#endWith(errorMessage ?? errorCode);
  }

  /** ADK wraps a result that is no object. An empty one leaves the last answer. */
  #addFinalResult(result: unknown): void {
    const isWrapped = isObject(result) && Object.keys(result).join() === "result";
    const answer = isWrapped ? result.result : result;
    if (answer != null && answer !== "" && !jsonEqual(answer, {}))
      this.#spoken.add({ text: answer, calls: [] });
  }

  #addToResponse(event: AdkEvent): void {
    const timestamp = event.time === undefined ? undefined : new Date(event.time);
    const open = this.#openResponses(event).slice(isClosing(event) ? 0 : -1);
    let response = open.findLast((candidate) => candidate.continuesWith(event));
    if (response === undefined) {
      response = this.open(event);
      response.step.set({ timestamp });
    }
    response.add(event);
    // The calls of a partial event come again, whole, in the event that ends the stream.
    for (const { id, name, args, isHosted } of event.partial ? [] : event.calls) {
      this.#dropEarlyRun(id);
      const step = this.#scope.addCall(response.step, {
        id,
        name,
        args,
        agent: event.author,
        timestamp,
      });
      if (!isHosted) response.calls.push({ name, step });
      if (event.longRunningIds.includes(id)) this.#waiting.add(step);
    }
    if (response.text !== "") this.#spoken.add(response);
    this.#endWith(response.error);
  }

  #addResults({ results, pausedIds, author, skipsModel }: AdkEvent): void {
    for (const { id, name, ...outcome } of results) {
      // While a call waits for approval, ADK answers it with a stand-in that reads as an error.
      if (pausedIds.includes(id ?? "")) continue;
      if (skipsModel && name !== "exit_loop") this.#addFinalResult(outcome.result);
      const step = this.#scope.pairResult({ id, name });
      if (step) step.set(outcome);
      // The user's reply to a question of a workflow is no tool's result.
      else if (name === "adk_request_input") continue;
      // A workflow's tool node stores its result, and no call.
      else
        this.#addUnrequested(
          id,
          this.#scope.add("tool", name ?? "unknown", { ...outcome, agent: author }),
        );
    }
  }

  #addUnrequested(id: string | undefined, step: Step): void {
    if (id) this.#unrequested.set(id, step);
  }

  /** Progressive streaming runs a tool before the event with its call, and again after it. */
  #dropEarlyRun(callId: string | undefined): void {
    const early = this.#unrequested.get(callId);
    if (early) this.#scope.steps.splice(this.#scope.steps.lastIndexOf(early), 1);
    this.#unrequested.delete(callId);
  }

  /** A sub-agent's failure doesn't end the run. */
  #endWith(error: string | undefined): void {
    if (this.#scope === this.recording) this.recording.endWith(error);
  }

  /**
   * ADK reports a fault in carrying out calls, such as an unknown tool, just as it reports a failed
   * model request. Gives true if the error belongs to calls, and has been put on them.
   */
  #blameCalls(event: AdkEvent): boolean {
    if (event.errorCode !== "UNKNOWN_ERROR" || event.isMetered) return false;
    const calls = this.latestResponse(event)?.calls ?? [];
    const target = UNKNOWN_TARGET.exec(event.errorMessage ?? "");
    const blamed = target
      ? calls.filter(({ name }) => name === (target[1] ?? "transfer_to_agent"))
      : calls.filter(({ step }) => !step.hasOutcome && !this.#waiting.has(step));
    for (const { step } of blamed) step.set({ error: event.errorMessage ?? event.errorCode });
    return blamed.length > 0;
  }
}

function agentKey({ invocationId, author }: EventAuthor): string {
  return `${invocationId}/${author}`;
}
