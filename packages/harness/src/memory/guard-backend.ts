import { describeValue, InputError } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import pTimeout from "p-timeout";
import type { Awaitable } from "../agents/protocol/handlers";
import type { MemoryBackend, MemoryFactory } from "./memory-backend";

/** Making or copying a backend may move all of its items, so it gets the time of so many calls. */
const CALLS_TO_OPEN = 10;

const METHODS = ["put", "get", "delete", "search", "list"] as const;
const ITEM = "{ key, content }, both strings";

/** A call on a backend that took longer than it may. */
export class BackendTimeout extends Error {}

/** Makes a user's backends throw where they would hang, or hand the agent something that is no item. */
export function guardBackends(name: string, create: MemoryFactory, limitMs: number): MemoryFactory {
  const open = async (what: string, made: Awaitable<MemoryBackend>): Promise<MemoryBackend> =>
    guard(await within(CALLS_TO_OPEN * limitMs, what, made));

  function guard(backend: MemoryBackend): MemoryBackend {
    const missing = METHODS.filter((method) => typeof backend?.[method] !== "function");
    if (missing.length > 0) throw invalidMemory(name, `lacks the methods ${missing.join(", ")}.`);
    const copy = backend.copy?.bind(backend);
    return {
      put: (item) => within(limitMs, "put", backend.put(item)),
      delete: (key) => within(limitMs, "delete", backend.delete(key)),
      async get(key) {
        const item = (await within(limitMs, "get", backend.get(key))) ?? null;
        if (item !== null && !isItem(item)) throw misshapen("get", `null or ${ITEM}`, item);
        return item;
      },
      async search(query, options) {
        const items = await within(limitMs, "search", backend.search(query, options));
        checkItems("search", items);
        return items;
      },
      async list(options) {
        const page = await within(limitMs, "list", backend.list(options));
        if (!Array.isArray(page?.items) || typeof (page.cursor ?? "") !== "string")
          throw misshapen("list", "{ items, cursor }, with a string or null as the cursor", page);
        checkItems("list", page.items);
        return page;
      },
      copy: copy && ((place) => open("copy", copy(place))),
      close: () => within(limitMs, "close", backend.close?.()),
    };
  }
  return (place) => open("its factory", create(place));
}

function within<Value>(limitMs: number, what: string, result: Awaitable<Value>): Awaitable<Value> {
  if (!("then" in Object(result))) return result;
  const message = `${what} gave no result within ${limitMs / 1000} s. If it is only slow, raise the option \`timeoutMs\`.`;
  const fallback = (): Promise<Value> => Promise.reject(new BackendTimeout(message));
  return pTimeout(result as PromiseLike<Value>, { milliseconds: limitMs, fallback });
}

function checkItems(method: string, items: unknown): void {
  if (!Array.isArray(items)) throw misshapen(method, "a list of items", items);
  for (const item of items)
    if (!isItem(item)) throw misshapen(method, `each item as ${ITEM}`, item);
}

function isItem(item: unknown): boolean {
  const { key, content } = Object(item);
  return typeof key === "string" && typeof content === "string";
}

function misshapen(method: string, wanted: string, found: unknown): Error {
  const given = isObject(found) ? `{ ${Object.keys(found).join(", ")} }` : describeValue(found);
  return new Error(`${method} must return ${wanted}, but gave ${given}.`);
}

export function invalidMemory(name: string, problem: string): InputError {
  return new InputError("invalid_memory", `The memory backend ${describeValue(name)} ${problem}`);
}
