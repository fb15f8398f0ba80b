import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describeValue, InputError, toMessage } from "@eea/core/internal/errors";
import { LIMITS } from "../agents/protocol/limits";
import { cognitiveMemory } from "./cognitive-memory";
import { guardBackends } from "./guard-backend";
import type { MemoryBackend, MemoryFactory } from "./memory-backend";
import { noMemory } from "./no-memory";
import { sqliteMemory } from "./sqlite-memory";

const BUILT_IN = new Map<string, MemoryFactory>([
  ["sqlite", sqliteMemory],
  ["cognitive", cognitiveMemory],
  ["none", noMemory],
  ["folder", noMemory],
]);

const METHODS = ["put", "get", "delete", "search", "list"] as const;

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
  if (typeof choice === "function") return checked(choice.name || "custom", choice, timeoutMs);
  const builtIn = BUILT_IN.get(choice);
  if (builtIn) return { name: choice, create: builtIn, isFolder: choice === "folder" };

  const path = resolve(choice);
  if (!existsSync(path)) {
    throw invalidMemory(
      choice,
      `doesn't exist. Use ${BUILT_IN_MEMORIES.join(", ")} or a module's path.`,
    );
  }
  return checked(
    choice,
    async (place) => {
      const module = await import(pathToFileURL(path).href).catch((error: unknown) => {
        throw invalidMemory(choice, `can't be loaded: ${toMessage(error)}`);
      });
      if (typeof module.default === "function") return module.default(place);
      throw invalidMemory(
        choice,
        "must have a function that makes an empty backend as its default export.",
      );
    },
    timeoutMs,
  );
}

function checked(name: string, create: MemoryFactory, timeoutMs: number): MemorySource {
  const createWhole: MemoryFactory = async (place): Promise<MemoryBackend> => {
    const backend = await create(place);
    const missing = METHODS.filter((method) => typeof backend?.[method] !== "function");
    if (missing.length > 0) throw invalidMemory(name, `lacks the methods ${missing.join(", ")}.`);
    return backend;
  };
  const limitMs = Math.max(timeoutMs, LIMITS.startMs);
  return { name, isCustom: true, create: guardBackends(createWhole, limitMs) };
}

export function invalidMemory(name: string, problem: string): InputError {
  return new InputError("invalid_memory", `The memory backend ${describeValue(name)} ${problem}`);
}
