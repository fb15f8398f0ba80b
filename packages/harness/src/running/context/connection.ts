import { type AgentCost, type AgentEvent, isOperationError } from "@eea/core";
import { OperationError } from "@eea/core/internal/errors";
import { isObject, parseJson } from "@eea/core/internal/json";
import { groupDigits, truncate } from "@eea/core/internal/text";
import type { AgentUnderTest, RunningAgent } from "../../agents/agent-under-test";
import { AgentFault } from "../../agents/protocol/agent-fault";
import { LIMITS, mebibytes } from "../../agents/protocol/limits";
import { METHOD_NOT_FOUND, Peer, RpcError, type RpcMessage } from "../../agents/protocol/peer";
import { readReplyUsage } from "../../agents/protocol/schemas";
import type { MemoryServer } from "../../memory/memory-server";
import { RequestTimer } from "./request-timer";

/** What every process of a level is started with. */
export interface Surroundings {
  agent: AgentUnderTest;
  hidden?: readonly string[];
  signal?: AbortSignal;
  /** The characters that the agent may read from memory for one request of a test. */
  contextBudget?: number;
  /** Takes the agent's standard error and its stray lines. */
  log?(text: string): void;
}

export interface Listener {
  /** Gets the memory calls. Those made while starting or stopping belong to no unit. */
  onEvent?(event: AgentEvent): void;
  /** Called after each request but `initialize`, even one that failed. */
  onCost?(cost: AgentCost): void;
}

const LOG_TAIL = 2000;

/** The harness's end of the protocol, with one process. It serves memory and enforces the limits. */
export class Connection {
  readonly server: MemoryServer;
  readonly #surroundings: Surroundings;
  readonly #listener: Listener;
  readonly #peer: Peer;
  readonly #process: RunningAgent;
  readonly #abort = (): void => this.#fail(this.#surroundings.signal?.reason);
  /** Memory calls are served in order, each once the agent has read the last reply. */
  #serving: Promise<void> = Promise.resolve();
  #used = { bytes: 0, lines: 0, calls: 0 };
  #timer: RequestTimer | undefined;
  #record: Listener["onEvent"];
  #logTail = "";
  #failure: { error: unknown } | undefined;
  #stopped: Promise<void> | undefined;

  /** @param folder The agent's memory folder, if it has one. */
  constructor(
    surroundings: Surroundings,
    server: MemoryServer,
    listener: Listener,
    folder?: string,
  ) {
    surroundings.signal?.throwIfAborted();
    this.#surroundings = surroundings;
    this.server = server;
    this.#listener = listener;
    this.#peer = new Peer(
      (line) => this.#process.send(line),
      async (name, params) => {
        try {
          if (!server.memory.isOpen) await this.#openMemory();
          const { reply, event } = await server.serve(name, params);
          this.#record?.({ kind: "tool", name, ...event });
          return reply;
        } catch (error) {
          if (!(error instanceof RpcError)) this.#fail(error);
          else if (error.code !== METHOD_NOT_FOUND)
            this.#record?.({ kind: "tool", name, error: error.message });
          throw error;
        }
      },
    );
    this.#process = surroundings.agent.start(
      {
        onLine: (line) => this.#count(line, 1) && this.#receive(line),
        onLog: (text) => {
          this.#log(text);
          this.#count(text, 0);
        },
        onFault: (fault) => this.#fail(this.#explained(fault)),
      },
      surroundings.hidden ?? [],
      folder,
    );
    surroundings.signal?.addEventListener("abort", this.#abort);
  }

  /** False once the process has ended or been given up on. */
  get usable(): boolean {
    return this.#failure === undefined;
  }

  async request(method: string, params: object, timeoutMs: number): Promise<unknown> {
    if (this.#failure) throw this.#failure.error;
    this.#used = { bytes: 0, lines: 0, calls: 0 };
    const isTask = method !== "initialize" && method !== "shutdown";
    this.#record = isTask ? this.#listener.onEvent : undefined;
    this.server.startRequest();
    const timer = new RequestTimer(timeoutMs, () => {
      const message = `gave no reply to ${method} within ${timeoutMs / 1000} s`;
      this.#fail(this.#explained(new AgentFault("timeout", message)));
    });
    this.#timer = timer;
    timer.start();
    let result: unknown;
    try {
      result = await this.#peer.request(method, params);
      // An agent may reply without waiting for its last writes.
      await this.#serving;
      this.#throwIfRunFailed();
      return result;
    } catch (error) {
      if (!this.usable) {
        // If the agent timed out waiting for a backend that then fails, the fault is the backend's.
        timer.stop();
        await this.#serving;
        this.#throwIfRunFailed();
      }
      throw error instanceof RpcError ? refusal(method, error) : error;
    } finally {
      this.#timer = this.#record = undefined;
      const spent = { latencyMs: timer.stop(), charactersRetrieved: this.server.characters };
      // An agent may do its real work, such as building an index, when it is told to shut down.
      if (method !== "initialize")
        this.#listener.onCost?.({
          requests: Number(isTask),
          ...spent,
          usage: readReplyUsage(result),
        });
    }
  }

  async close(): Promise<void> {
    this.#fail(new AgentFault("crash", "was stopped"));
    this.#surroundings.signal?.removeEventListener("abort", this.#abort);
    await this.#stopped;
    await this.#serving;
  }

  /** Making or copying a backend is the harness's work, so it doesn't count toward the timeout. */
  async #openMemory(): Promise<void> {
    const timer = this.#timer;
    timer?.stop();
    await this.server.memory.use(() => {});
    if (this.#timer === timer) timer?.start();
  }

  /** An agent may end once it has replied. A failure that is not its own stops the run regardless. */
  #throwIfRunFailed(): void {
    if (this.#failure && !(this.#failure.error instanceof AgentFault)) throw this.#failure.error;
  }

  #receive(line: string): void {
    const message = this.#parse(line);
    if (message === undefined) {
      if (line.trim() !== "") this.#log(`${line}\n`);
    } else if (typeof message.method !== "string") {
      void this.#peer.receive(message);
    } else if (++this.#used.calls > LIMITS.memoryCalls) {
      this.#overLimit(`made over ${groupDigits(LIMITS.memoryCalls)} memory calls`);
    } else {
      this.#serving = this.#serving.then(() =>
        this.usable ? this.#peer.receive(message) : undefined,
      );
    }
  }

  /** A line is a message if it is an object with a `jsonrpc` key. Any other line is logged. */
  #parse(line: string): RpcMessage | undefined {
    if (!/^\s*\{/.test(line) || !line.includes('"jsonrpc"')) return undefined;
    try {
      const value = parseJson(line.trim());
      return isObject(value) && "jsonrpc" in value ? value : undefined;
    } catch {
      this.#fail(new AgentFault("invalid_reply", `sent broken JSON: ${truncate(line, 200)}`));
      return undefined;
    }
  }

  #count(text: string, lines: number): boolean {
    if (!this.usable) return false;
    this.#used.bytes += Buffer.byteLength(text);
    this.#used.lines += lines;
    if (this.#used.bytes > LIMITS.outputBytes) {
      this.#overLimit(`wrote over ${mebibytes(LIMITS.outputBytes)}`);
    } else if (this.#used.lines > LIMITS.outputLines) {
      this.#overLimit(`wrote over ${groupDigits(LIMITS.outputLines)} lines`);
    }
    return this.usable;
  }

  #overLimit(what: string): void {
    this.#fail(new AgentFault("limit", `${what} for one request`));
  }

  #log(text: string): void {
    this.#logTail = (this.#logTail + text).slice(-LOG_TAIL);
    this.#surroundings.log?.(text);
  }

  /** Adds the line of the log that most likely says why: the last to name an error, or the last. */
  #explained(fault: AgentFault): AgentFault {
    const lines = this.#logTail.split("\n").filter((line) => line.trim() !== "");
    const reason = lines.findLast((line) => /^\S*(error|exception)\b/i.test(line)) ?? lines.at(-1);
    if (reason === undefined) return fault;
    return new AgentFault(fault.code, `${fault.message}; its log says: ${truncate(reason, 300)}`);
  }

  #fail(error: unknown): void {
    if (this.#failure) {
      if (isOperationError(error)) this.#failure = { error };
      return;
    }
    this.#failure = { error };
    this.#stopped = this.#process.stop();
    this.#peer.fail(error);
  }
}

function refusal(method: string, error: RpcError): Error {
  const reason = truncate(error.message, 500);
  if (error.fatal) return new OperationError("agent_failed", `The agent can't continue: ${reason}`);
  return error.code === METHOD_NOT_FOUND
    ? new AgentFault("method_not_found", `doesn't implement ${method}`)
    : new AgentFault("agent_error", `failed in ${method}: ${reason}`);
}
