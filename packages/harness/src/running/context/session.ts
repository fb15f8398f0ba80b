import type { AgentCost, AgentError, AgentEvent } from "@eea/core";
import { parseWith, toMessage } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { digestJson } from "@eea/runtime";
import type * as z from "zod";
import { AgentFault, toAgentError } from "../../agents/protocol/agent-fault";
import { LIMITS } from "../../agents/protocol/limits";
import type {
  ActReply,
  ActRequest,
  AnswerReply,
  AnswerRequest,
  LearnItem,
  Phase,
  ReflectReply,
  ReflectRequest,
} from "../../agents/protocol/messages";
import { answerReply, doneReply, reflectReply, toolReply } from "../../agents/protocol/schemas";
import type { AgentStore } from "../../memory/agent-store";
import { MemoryServer } from "../../memory/memory-server";
import { Connection, type Surroundings } from "./connection";

interface PhaseOptions {
  phase: Phase;
  store: AgentStore;
  strategy?: string;
  onRequest?(): void;
  onEvent?(event: AgentEvent): void;
  onCost?(cost: AgentCost): void;
}

/**
 * One phase: a process that starts with the first request. Requests reject with an `AgentFault`, and
 * after a crash or a hang the next one starts a new process.
 */
export class Session {
  readonly #surroundings: Surroundings;
  readonly #options: PhaseOptions;
  #connection: Connection | undefined;
  #server: MemoryServer | undefined;
  /** Calls made while starting or stopping belong to no unit. */
  #recording = false;

  constructor(surroundings: Surroundings, options: PhaseOptions) {
    this.#surroundings = surroundings;
    this.#options = options;
  }

  /** The contents that the agent read for its last request, or `undefined` if it never read. */
  get retrieved(): ReadonlySet<string> | undefined {
    return this.#server?.retrieved;
  }

  /** The whole of a learn phase. A failure loses only its batch, and the first one is returned. */
  async teach(items: readonly LearnItem[], batchSize = 20): Promise<AgentError | undefined> {
    let error: AgentError | undefined;
    try {
      for (let first = 0; first < items.length; first += batchSize) {
        const batch = items.slice(first, first + batchSize).map(toLearnItem);
        await this.#request("learn", { items: batch }).catch((thrown: unknown) => {
          const failure = toAgentError(thrown);
          error ??= failure;
        });
      }
    } finally {
      await this.close();
    }
    return error;
  }

  /** The question's opaque id is added here. Only the protocol's fields are sent. */
  async answer(request: Omit<AnswerRequest, "id">): Promise<AnswerReply> {
    const { question, answerType, options, asOf } = request;
    const params = { question, answer_type: answerType, options, as_of: asOf };
    const result = await this.#request("answer", { id: digestJson(params), ...params });
    const reply = checked(answerReply, result, "answer");
    this.record({ kind: "action", name: reply.answer === null ? "abstain" : "answer" });
    return reply;
  }

  /** An agent tells episodes apart by its restarts, so open a session for each. */
  async act({ goal, observation, tools }: ActRequest): Promise<ActReply> {
    const result = await this.#request("act", { goal, observation: observation ?? null, tools });
    const done = isObject(result) && result.done === true && result.tool == null;
    return checked(done ? doneReply : toolReply, result, "act");
  }

  async reflect({ strategy, feedback }: ReflectRequest): Promise<ReflectReply> {
    const result = await this.#request("reflect", { strategy, feedback });
    const reply = checked(reflectReply, result, "reflect");
    this.record({ kind: "action", name: "reflect" });
    return reply;
  }

  /** Adds a tool call to the current unit's run. Memory calls are added for you. */
  record(event: AgentEvent): void {
    this.#options.onEvent?.(event);
  }

  /** Makes sure that a process is running and has answered `initialize`. */
  async start(): Promise<Connection> {
    if (this.#connection?.usable) return this.#connection;
    await this.#connection?.close();
    const { phase, strategy, store, onCost } = this.#options;
    const budget = phase === "test" ? this.#surroundings.contextBudget : undefined;
    const folder = await store.folder?.path();
    this.#server = new MemoryServer(store.items, budget);
    const connection = new Connection(this.#surroundings, {
      server: this.#server,
      folder,
      onEvent: (event) => {
        if (this.#recording) this.record(event);
      },
      onCost(method, cost) {
        // An agent may do its real work, such as building an index, when it is told to shut down.
        if (method !== "initialize") onCost?.({ requests: method === "shutdown" ? 0 : 1, ...cost });
      },
    });
    this.#connection = connection;
    const timeoutMs = Math.max(this.#surroundings.agent.timeoutMs, LIMITS.startMs);
    try {
      const { namespace } = store;
      const params = { protocol: 1, phase, strategy, namespace, folder, context_budget: budget };
      await connection.request("initialize", params, timeoutMs);
    } catch (error) {
      if (toAgentError(error).code === "method_not_found") return connection;
      await connection.close();
      throw error;
    }
    return connection;
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    const { phase, store } = this.#options;
    const timeoutMs = phase === "learn" ? this.#surroundings.agent.timeoutMs : LIMITS.shutdownMs;
    try {
      // Its work is done, so a failure to shut down doesn't count against it.
      if (connection?.usable)
        await connection.request("shutdown", {}, timeoutMs).catch(toAgentError);
    } finally {
      await connection?.close();
      if (phase === "test") await store.close();
    }
  }

  async #request(method: string, params: object): Promise<unknown> {
    this.#options.onRequest?.();
    const connection = await this.start();
    this.#recording = true;
    try {
      return await connection.request(method, params, this.#surroundings.agent.timeoutMs);
    } finally {
      this.#recording = false;
    }
  }
}

/** A caller's item may have further fields, which the agent must not see. */
function toLearnItem({ id, content, title, published, url }: LearnItem): LearnItem {
  return { id, content, title, published, url };
}

function checked<Reply>(schema: z.ZodType<Reply>, result: unknown, method: string): Reply {
  try {
    return parseWith(schema, result, `sent an invalid reply to ${method}`);
  } catch (error) {
    throw new AgentFault("invalid_reply", toMessage(error));
  }
}
