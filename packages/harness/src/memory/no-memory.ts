import type { MemoryBackend } from "./memory-backend";

/** Forgets everything. An agent that still beats chance carries knowledge some other way. */
export function noMemory(): MemoryBackend {
  return {
    put: () => {},
    get: () => null,
    delete: () => {},
    search: () => [],
    list: () => ({ items: [], cursor: null }),
    copy: noMemory,
  };
}
