import type { Warning } from "@eea/core";
import type { MemoryItem } from "../agents/protocol/messages";
import { BackendTimeout, invalidMemory } from "./guard-backend";
import { LoggedMemory } from "./logged-memory";
import type { MemoryBackend } from "./memory-backend";
import type { MemorySource } from "./resolve-memory";

const KEPT: MemoryItem = {
  key: "check-kept",
  content: "The otter lives by the weir.",
  kind: "episodic",
  metadata: { session: "check" },
};
const OLD: MemoryItem = { key: "check-replaced", content: "The walrus sleeps on the ice." };
const NEW: MemoryItem = { key: OLD.key, content: "The badger sleeps in the wood." };
const DELETED: MemoryItem = { key: "check-deleted", content: "The heron stands in the reeds." };
const KEYS = [KEPT.key, OLD.key, DELETED.key];

interface Check {
  /** What it means to fail. It continues "The memory backend …". */
  fault: string;
  passes(backend: MemoryBackend): Promise<boolean>;
}

/** They run in order on one backend. How well it searches is left to the scores. */
const CHECKS = {
  get: {
    fault: "doesn't get an item that was put",
    passes: async (backend) => (await backend.get(KEPT.key))?.key === KEPT.key,
  },
  metadata: {
    fault: "loses an item's kind or metadata",
    async passes(backend) {
      const copies = await lookUp(backend, KEPT);
      return copies.every(
        ({ kind, metadata }) => kind === KEPT.kind && metadata?.session === "check",
      );
    },
  },
  list: {
    fault: "doesn't list each item once",
    async passes(backend) {
      const keys: string[] = [];
      let cursor: string | undefined;
      for (let pages = 0; pages <= KEYS.length; pages++) {
        const page = await backend.list({ cursor, limit: 2 });
        keys.push(...page.items.map(({ key }) => key));
        cursor = page.cursor ?? undefined;
        if (cursor === undefined) return keys.sort().join() === KEYS.toSorted().join();
      }
      return false;
    },
  },
  replace: {
    fault: "keeps what a put replaces",
    async passes(backend) {
      await backend.put(NEW);
      return (await lookUp(backend, OLD)).every(({ content }) => content !== OLD.content);
    },
  },
  delete: {
    fault: "keeps what is deleted",
    async passes(backend) {
      await backend.delete(DELETED.key);
      return (await lookUp(backend, DELETED)).length === 0;
    },
  },
} satisfies Record<string, Check>;

export type MemoryFault = keyof typeof CHECKS;

/**
 * Tries what a user's backend promises, since an agent that only puts and searches scores the same
 * with the rest broken. Backends that share items are refused: no score on them would mean anything.
 */
export async function findFaults(source: MemorySource): Promise<MemoryFault[] | undefined> {
  if (!source.isCustom) return undefined;
  const [memory, other] = [new LoggedMemory(source), new LoggedMemory(source)];
  try {
    for (const put of [KEPT, OLD, DELETED]) await memory.use((backend) => backend.put(put));
    const faults: MemoryFault[] = [];
    for (const [name, { passes }] of Object.entries(CHECKS)) {
      if (!(await memory.use(passes).catch(rethrowTimeout))) faults.push(name as MemoryFault);
    }
    const shared = await other.use((backend) => lookUp(backend, KEPT)).catch(rethrowTimeout);
    // A store that outlives the backend should not be left with these.
    for (const key of KEYS)
      await memory.use((backend) => backend.delete(key)).catch(rethrowTimeout);
    if (shared?.length) {
      throw invalidMemory(
        source.name,
        "shares its items: a new one had what was put in another. Keep each in its folder, or under a namespace made from that folder's name.",
      );
    }
    return faults.length > 0 ? faults : undefined;
  } finally {
    await memory.close().finally(() => other.close());
  }
}

export function faultWarnings(memory: string, faults: readonly MemoryFault[] = []): Warning[] {
  if (faults.length === 0) return [];
  const found = faults.map((name) => CHECKS[name].fault).join("; it ");
  const message = `The memory backend ${memory} ${found}. The scores show that only where the agent relies on it.`;
  return [{ code: "memory_faults", message }];
}

/** What the backend has under an item's key, by `get` and by a search for its text. */
async function lookUp(backend: MemoryBackend, { key, content }: MemoryItem): Promise<MemoryItem[]> {
  const found = [await backend.get(key), ...(await backend.search(content, { limit: 10 }))];
  return found.filter((item): item is MemoryItem => item?.key === key);
}

/** A method that throws may be one that the agent never calls. One that hangs would hold up every check. */
function rethrowTimeout(error: Error): undefined {
  if (error.cause instanceof BackendTimeout) throw error;
}
