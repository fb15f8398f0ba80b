import { CallPairing, type CallReference } from "./call-pairing";
import { type EventDetails, Step } from "./step";

/** A tool call as a framework reports it. The details go on its event. */
export interface CallDetails extends EventDetails {
  id?: string | undefined;
  name: string;
}

interface ScopedCall extends CallReference {
  readonly step: Step;
  /** The model response that requested it. A call that none requested stands for itself. */
  readonly response: Step;
}

/**
 * The steps of one agent: the top level of a run, or the inside of a tool call. Calls are paired
 * only within their scope, so an agent and its sub-agent can use the same call ids.
 */
export class AgentScope {
  /** The model responses and other steps, in order. A response holds the calls that it requested. */
  readonly steps: Step[];
  readonly #redact: boolean;
  readonly #pairing = new CallPairing<ScopedCall>();
  readonly #calls = new Map<Step, ScopedCall>();
  readonly #inner = new Map<Step, AgentScope>();

  constructor(redact: boolean, steps: Step[] = []) {
    this.#redact = redact;
    this.steps = steps;
  }

  /** Adds a step of any kind, such as an `action`. */
  add(kind: string, name: string, details: EventDetails = {}): Step {
    const step = new Step(kind, name, this.#redact).set(details);
    this.steps.push(step);
    return step;
  }

  /** Adds a model response. Add it when the request begins, so that a failed one is there too. */
  addResponse(details?: EventDetails): Step {
    return this.add("llm", "llm", details);
  }

  /**
   * Adds a call when the model asks for it, not when it runs. That gives request order, and keeps
   * the calls that never reach a tool: an unknown name, or arguments that fail the schema.
   */
  addCall(response: Step, { id, name, ...details }: CallDetails): Step {
    const step = new Step("tool", name, this.#redact).set(details);
    response.calls.push(step);
    return this.#register({ id, name, args: details.args, step, response });
  }

  /**
   * Notes that a tool has begun to run, and gives the call that it carries out. A retry or a resumed
   * call is the same step. A tool that no model requested is added as a call of its own.
   */
  startCall({ id, name, ...details }: CallDetails): Step {
    const execution = { id, name, args: details.args };
    const requested = this.#pairing.pairExecution(execution)?.call.step;
    if (requested) return requested.start();
    const step = this.add("tool", name, details).start();
    this.#register({ ...execution, step, response: step });
    this.#pairing.pairExecution(execution);
    return step;
  }

  /** Notes that a running call was interrupted, as for approval, and will run or be answered later. */
  pauseCall(step: Step): void {
    const call = this.#calls.get(step);
    if (call) this.#pairing.add(call, call.response);
  }

  /** The call that a result answers, or `undefined` if it answers none. Set the outcome on it. */
  pairResult(result: CallReference): Step | undefined {
    return this.#pairing.pairResult(result)?.call.step;
  }

  /** The call that {@link pairResult} would give, without counting it as answered. */
  findCall(reference: CallReference): Step | undefined {
    return this.#pairing.find(reference)?.step;
  }

  /** @internal Whether the latest response made this call: by its id, or else by name, among the unfinished. */
  awaits({ id, name }: CallReference): boolean {
    const latest = this.steps.findLast(({ kind, hasFailed }) => kind === "llm" && !hasFailed);
    return (latest?.calls ?? []).some((step) => {
      const call = this.#calls.get(step);
      return id === undefined ? call?.name === name && !step.hasOutcome : call?.id === id;
    });
  }

  /** The scope of what runs inside a call, such as a sub-agent. */
  inside(call: Step): AgentScope {
    const scope = this.#inner.get(call) ?? new AgentScope(this.#redact, call.nested);
    this.#inner.set(call, scope);
    return scope;
  }

  #register(call: ScopedCall): Step {
    this.#pairing.add(call, call.response);
    this.#calls.set(call.step, call);
    return call.step;
  }
}
