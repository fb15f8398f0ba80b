import { randomUUID } from "node:crypto";
import { cp, lstat, rm } from "node:fs/promises";
import { OperationError, toMessage } from "@eea/core/internal/errors";
import { digestJson, type TemporaryFolder, temporaryFolder } from "@eea/runtime";
import { LoggedMemory } from "./logged-memory";
import type { MemorySource } from "./resolve-memory";

/** Everywhere that one copy of the agent may keep what it learns. */
export class AgentStore {
  readonly items: LoggedMemory;
  readonly folder: MemoryFolder | undefined;
  /** For an outside service. It is a valid name for a table, an index or a collection. */
  readonly namespace: string;

  /** @param identity Unique to this store, and the same when a run is resumed. */
  constructor(source: MemorySource, identity: string = randomUUID(), original?: AgentStore) {
    this.items = new LoggedMemory(source, original?.items);
    this.folder = source.isFolder ? new MemoryFolder(original?.folder) : undefined;
    this.namespace = original?.namespace ?? `eea_${digestJson(identity)}`;
  }

  /** A copy for a test. An outside service can't be copied, so the namespace stays the same. */
  copy(): AgentStore {
    return new AgentStore(this.items.source, undefined, this);
  }

  async close(): Promise<void> {
    this.folder?.close();
    await this.items.close();
  }
}

/** A folder in which an agent keeps its own store. It is made, or copied, when first needed. */
class MemoryFolder {
  /** What it starts as a copy of: another such folder, or a snapshot. */
  #source: MemoryFolder | string | undefined;
  #folder: TemporaryFolder | undefined;

  constructor(source?: MemoryFolder) {
    this.#source = source;
  }

  async path(): Promise<string> {
    if (this.#folder) return this.#folder.path;
    this.#folder = temporaryFolder();
    const source = this.#source instanceof MemoryFolder ? await this.#source.path() : this.#source;
    if (source !== undefined) await copyFolder(source, this.#folder.path);
    return this.#folder.path;
  }

  async save(snapshot: string): Promise<void> {
    await rm(snapshot, { recursive: true, force: true });
    await copyFolder(await this.path(), snapshot);
  }

  restore(snapshot: string): void {
    this.close();
    this.#source = snapshot;
  }

  close(): void {
    this.#folder?.remove();
    this.#folder = undefined;
  }
}

async function copyFolder(from: string, to: string): Promise<void> {
  // A database server may leave a socket or a pipe behind, which holds nothing and can't be copied.
  const filter = async (path: string): Promise<boolean> => {
    const stats = await lstat(path);
    return !stats.isSocket() && !stats.isFIFO();
  };
  try {
    await cp(from, to, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
      filter,
    });
  } catch (cause) {
    const message = `Can't copy the agent's memory folder from ${from}: ${toMessage(cause)}`;
    throw new OperationError("memory_failed", message, { cause });
  }
}
