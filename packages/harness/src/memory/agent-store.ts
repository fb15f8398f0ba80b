import { randomUUID } from "node:crypto";
import { digestJson } from "@eea/runtime";
import { LoggedMemory } from "./logged-memory";
import { MemoryFolder } from "./memory-folder";
import type { MemorySource } from "./resolve-memory";

/** Everywhere that one copy of the agent may keep what it learns. */
export class AgentStore {
  readonly items: LoggedMemory;
  readonly folder: MemoryFolder | undefined;
  /** For an outside service. It is a valid name for a table, an index or a collection. */
  readonly namespace: string;

  /** @param identity Unique to this store, and the same when a run is resumed. */
  constructor(source: MemorySource, identity: string = randomUUID(), original?: AgentStore) {
    this.items = original?.items.copy() ?? new LoggedMemory(source);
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
