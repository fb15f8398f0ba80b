import { isInputError } from "@eea/core";
import { OperationError, toMessage } from "@eea/core/internal/errors";
import { type TemporaryFolder, temporaryFolder } from "@eea/runtime";
import { AgentFault } from "../agents/protocol/agent-fault";
import type { Awaitable } from "../agents/protocol/handlers";
import { LIMITS, mebibytes } from "../agents/protocol/limits";
import type { MemoryItem } from "../agents/protocol/messages";
import type { MemoryBackend, MemoryPlace } from "./memory-backend";
import type { MemorySource } from "./resolve-memory";

export type MemoryWrite = { put: MemoryItem } | { delete: string };

/**
 * One agent's memory, as the list of all writes to it. That list is replayed on the backend when
 * it is used. So any backend can be copied for a test and rebuilt from the journal, and a phase
 * that never touches memory opens none.
 */
export class LoggedMemory {
  readonly source: MemorySource;
  readonly #original: LoggedMemory | undefined;
  readonly writes: MemoryWrite[] = [];
  #bytes = 0;
  #applied = 0;
  #folder: TemporaryFolder | undefined;
  #backend: MemoryBackend | undefined;

  /** @param original The memory to start as a copy of. It must not be written to until the copy is closed. */
  constructor(source: MemorySource, original?: LoggedMemory) {
    this.source = source;
    this.#original = original;
  }

  /** Whether the backend exists. Until it does, the next use must make or copy one. */
  get isOpen(): boolean {
    return this.#backend !== undefined;
  }

  log(write: MemoryWrite): void {
    const bytes = this.#bytes + Buffer.byteLength(JSON.stringify(write));
    if (bytes > LIMITS.memoryBytes) {
      throw new AgentFault("limit", `wrote over ${mebibytes(LIMITS.memoryBytes)} to its memory`);
    }
    this.#bytes = bytes;
    this.writes.push(write);
  }

  /** Runs an operation on the backend. If that fails, it is not the agent's fault, and the run stops. */
  async use<Result>(operation: (backend: MemoryBackend) => Awaitable<Result>): Promise<Result> {
    try {
      return await operation(await this.#current());
    } catch (cause) {
      if (isInputError(cause)) throw cause;
      const message = `The memory backend ${this.source.name} failed: ${toMessage(cause)}`;
      throw new OperationError("memory_failed", message, { cause });
    }
  }

  /**
   * Each item that was put and not replaced or deleted, beside what the backend gives back for it.
   * Every key is asked for, so that the backend can't tell which ones matter.
   */
  async audit(): Promise<{ written: string; kept: string | undefined }[]> {
    const standing = new Map<string, string>();
    for (const write of this.writes) {
      if ("put" in write) standing.set(write.put.key, write.put.content);
      else standing.delete(write.delete);
    }
    const items = [];
    for (const [key, written] of standing) {
      items.push({ written, kept: (await this.use((backend) => backend.get(key)))?.content });
    }
    return items;
  }

  async close(): Promise<void> {
    try {
      if (this.#backend) await this.use((backend) => backend.close?.());
    } finally {
      this.#folder?.remove();
      this.#backend = undefined;
      this.#folder = undefined;
      this.#applied = 0;
    }
  }

  async #current(): Promise<MemoryBackend> {
    this.#folder ??= temporaryFolder();
    this.#backend ??= await this.#open({ folder: this.#folder.path });
    while (this.#applied < this.writes.length) {
      await apply(this.writes[this.#applied++] as MemoryWrite, this.#backend);
    }
    return this.#backend;
  }

  async #open(place: MemoryPlace): Promise<MemoryBackend> {
    if (!this.#original?.writes.length) return this.source.create(place);
    const original = await this.#original.#current();
    if (original.copy) return original.copy(place);
    const backend = await this.source.create(place);
    for (const write of this.#original.writes) await apply(write, backend);
    return backend;
  }
}

function apply(write: MemoryWrite, backend: MemoryBackend): Awaitable<void> {
  return "put" in write ? backend.put(write.put) : backend.delete(write.delete);
}
