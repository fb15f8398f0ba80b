import type { Awaitable } from "../agents/protocol/handlers";
import type { MemoryItem, MemoryPage } from "../agents/protocol/messages";

/** Where an agent's memory is kept. The harness checks every argument, and makes one call at a time. */
export interface MemoryBackend {
  /** Replaces whatever the item's key held. */
  put(item: MemoryItem): Awaitable<void>;
  get(key: string): Awaitable<MemoryItem | null>;
  /** An absent key is not an error. */
  delete(key: string): Awaitable<void>;
  /** Up to `limit` items, the best match first. Any text is a valid query. */
  search(query: string, options: { limit: number }): Awaitable<MemoryItem[]>;
  list(options: { cursor?: string; limit: number }): Awaitable<MemoryPage>;
  /**
   * An independent backend with the same items, for a test phase. Without this method, the harness
   * makes an empty backend and repeats every `put` and `delete`.
   */
  copy?(place: MemoryPlace): Awaitable<MemoryBackend>;
  close?(): Awaitable<void>;
}

export interface MemoryPlace {
  /** A new folder for this backend alone. Its name is unique, and it is removed after `close`. */
  folder: string;
}

/** Makes an empty backend that shares nothing with any other. A run makes many. */
export type MemoryFactory = (place: MemoryPlace) => Awaitable<MemoryBackend>;
