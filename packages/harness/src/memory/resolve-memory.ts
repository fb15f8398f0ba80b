import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { toMessage } from "@eea/core/internal/errors";
import { LIMITS } from "../agents/protocol/limits";
import { cognitiveMemory } from "./cognitive-memory";
import { guardBackends, invalidMemory } from "./guard-backend";
import type { MemoryFactory } from "./memory-backend";
import { noMemory } from "./no-memory";
import { sqliteMemory } from "./sqlite-memory";

const BUILT_IN = new Map<string, MemoryFactory>([
  ["sqlite", sqliteMemory],
  ["cognitive", cognitiveMemory],
  ["none", noMemory],
  ["folder", noMemory],
]);

export const BUILT_IN_MEMORIES: readonly string[] = [...BUILT_IN.keys()];

/** A backend as reports name it, and the way to make one. */
export interface MemorySource {
  name: string;
  create: MemoryFactory;
  /** The agent keeps its own files in a folder, and `memory.*` calls are refused. */
  isFolder?: boolean;
  /** It is the user's own. */
  isCustom?: boolean;
}

/**
 * @param choice A built-in name, the path of a module whose default export is a factory, or a factory.
 * @param timeoutMs The agent's time for a request. It also limits each call on a user's backend.
 */
export function resolveMemory(choice: string | MemoryFactory, timeoutMs = 0): MemorySource {
  const custom = (name: string, create: MemoryFactory): MemorySource => ({
    name,
    isCustom: true,
    create: guardBackends(name, create, Math.max(timeoutMs, LIMITS.startMs)),
  });
  if (typeof choice === "function") return custom(choice.name || "custom", choice);
  const builtIn = BUILT_IN.get(choice);
  if (builtIn) return { name: choice, create: builtIn, isFolder: choice === "folder" };

  const path = resolve(choice);
  if (!existsSync(path)) {
    throw invalidMemory(
      choice,
      `doesn't exist. Use ${BUILT_IN_MEMORIES.join(", ")} or a module's path.`,
    );
  }
  return custom(choice, async (place) => (await loadFactory(choice, path))(place));
}

async function loadFactory(name: string, path: string): Promise<MemoryFactory> {
  const module = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw invalidMemory(name, `can't be loaded: ${toMessage(error)}`);
  });
  if (typeof module.default === "function") return module.default;
  throw invalidMemory(
    name,
    "must have a function that makes an empty backend as its default export.",
  );
}
