import type { AgentError, AgentEvent } from "@eea/core";
import { OperationError } from "@eea/core/internal/errors";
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
import {
  answerReply,
  doneReply,
  parseOr,
  reflectReply,
  toolReply,
} from "../../agents/protocol/schemas";
import type { Retrieved } from "../../grading/diagnose";
import { AgentStore } from "../../memory/agent-store";
import { MemoryServer } from "../../memory/memory-server";
import { Connection, type Listener, type Surroundings } from "./connection";

export interface PhaseOptions extends Listener {
  phase: Phase;
  store: AgentStore;
  strategy?: string;
  onRequest?(): void;
}

/**
 * One phase: a process that starts with the first request. Requests reject with an `AgentFault`, and
 * after a crash or a hang the next one starts a new process.
 */
export class Session {
  readonly #surroundings: Surroundings;
  readonly #options: PhaseOptions;
  #connection: Connection | undefined;

  constructor(surroundings: Surroundings, options: PhaseOptions) {
    this.#surroundings = surroundings;
    this.#options = options;
  }

  /** What the agent read for its last request, or `undefined` if it never read. */
  get retrieved(): Retrieved | undefined {
    return this.#connection?.server.retrieved;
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
    const { phase, strategy, store } = this.#options;
    const budget = phase === "test" ? this.#surroundings.contextBudget : undefined;
    const folder = await store.folder?.path();
    const server = new MemoryServer(store.items, budget);
    const connection = new Connection(this.#surroundings, server, this.#options, folder);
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
    return connection.request(method, params, this.#surroundings.agent.timeoutMs);
  }
}

/** A caller's item may have further fields, which the agent must not see. */
function toLearnItem({ id, content, title, published, url }: LearnItem): LearnItem {
  return { id, content, title, published, url };
}

function checked<Reply>(schema: z.ZodType<Reply>, result: unknown, method: string): Reply {
  return parseOr(schema, result, `sent an invalid reply to ${method}`, (problem) => {
    throw new AgentFault("invalid_reply", problem);
  });
}

/** Starts the agent and its memory once. One that can't start is an error, and not a score of 0. */
export async function checkStarts(surroundings: Surroundings): Promise<void> {
  const { agent } = surroundings;
  const store = new AgentStore(agent.memory);
  const phase = new Session(surroundings, { phase: "test", store });
  try {
    await phase.start();
    await store.items.use(() => {});
  } catch (error) {
    const { code, message } = toAgentError(error);
    const hints = [
      agent.isolation === "sandbox"
        ? "In the sandbox it sees only its own folder and the runtime; add others with the option `mount`."
        : "It starts in an empty folder with few environment variables, and must reply to initialize.",
      // Such a program waits for its input to end, or replies in prose and exits.
      (code === "timeout" || message.startsWith("exited with code 0")) &&
        "For a program that takes a prompt and prints a reply, use the option `promptCommand` in place of the option `command`.",
    ];
    throw new OperationError(
      "agent_cannot_start",
      [`The agent "${agent.command}" can't start: it ${message}`, ...hints]
        .filter(Boolean)
        .join("\n"),
    );
  } finally {
    await phase.close();
  }
}
