import { randomUUID } from "node:crypto";
import type { AgentEvent } from "@eea/core";
import { truncate } from "@eea/core/internal/text";
import type * as z from "zod";
import type { MemoryItem, MemoryPage } from "../agents/protocol/messages";
import { INVALID_PARAMS, METHOD_NOT_FOUND, RpcError } from "../agents/protocol/peer";
import {
  keyParams,
  listParams,
  memoryItem,
  parseOr,
  searchParams,
} from "../agents/protocol/schemas";
import type { Retrieved } from "../grading/diagnose";
import type { LoggedMemory } from "./logged-memory";

interface MemoryCall {
  /** For the agent. */
  reply: object;
  /** For the run. It names items by their keys, since their content would make it too large. */
  event: Pick<AgentEvent, "args" | "result">;
}

/** The items that the agent gets, and whether the context budget left any out. */
type Delivery = Pick<MemoryPage, "items" | "truncated">;

/** The size of an item as the agent reads it. Text in its key or in any other field counts too. */
export function countCharacters({ key, content, ...rest }: MemoryItem): number {
  return Object.values(rest).reduce(
    (sum, field) => sum + (field == null ? 0 : JSON.stringify(field).length),
    key.length + content.length,
  );
}

/** Serves the `memory.*` calls of one process, within `limit` and the context budget. */
export class MemoryServer {
  readonly memory: LoggedMemory;
  /** Read during the open request. */
  characters = 0;
  readonly #budget: number;
  /** The contents that were read in the open request, if it read at all, and in any request. */
  #readNow: Set<string> | undefined;
  readonly #readEver = new Set<string>();
  #requestsThatRead = 0;
  #hasSearched = false;
  /** What a backend listed beyond the limit, by the cursor that the agent was given for it. */
  readonly #surplus = new Map<string | undefined, MemoryPage>();

  constructor(memory: LoggedMemory, budget = Number.POSITIVE_INFINITY) {
    this.memory = memory;
    this.#budget = budget;
  }

  /**
   * What the agent had for the last request, or `undefined` if it never read. One that loaded its
   * memory once is taken to have kept it. One that searches, or reads time and again, reads for the
   * request at hand, so nothing shows that it still has what it read for another.
   */
  get retrieved(): Retrieved | undefined {
    if (this.#readNow) return { read: this.#readNow };
    if (this.#requestsThatRead === 0) return undefined;
    const hasLoaded = this.#requestsThatRead === 1 && !this.#hasSearched;
    return hasLoaded ? { read: this.#readEver } : { read: [], perhapsKept: this.#readEver };
  }

  startRequest(): void {
    this.characters = 0;
    this.#readNow = undefined;
  }

  async serve(method: string, params: unknown): Promise<MemoryCall> {
    const { memory } = this;
    if (memory.source.isFolder) {
      throw new RpcError(
        METHOD_NOT_FOUND,
        `The memory is a folder, so there is no ${method}. Use the folder that initialize names.`,
      );
    }
    const read = <Params>(schema: z.ZodType<Params>): Params =>
      parseOr(schema, params, method, (problem) => {
        throw new RpcError(INVALID_PARAMS, problem);
      });
    switch (method) {
      case "memory.put":
      case "memory.delete": {
        const { key } = read(keyParams);
        memory.log(method === "memory.put" ? { put: read(memoryItem) } : { delete: key });
        await memory.use(() => {});
        return { reply: {}, event: { args: { key: brief(key) } } };
      }
      case "memory.get": {
        const { key } = read(keyParams);
        return memory.use(async (backend) => {
          const stored = await backend.get(key);
          const {
            items: [item = null],
            truncated,
          } = this.#deliver(stored ? [stored] : []);
          const event = { args: { key: brief(key) }, result: { found: !!item, truncated } };
          return { reply: { item, truncated }, event };
        });
      }
      case "memory.search": {
        const { query, limit } = read(searchParams);
        this.#hasSearched = true;
        return memory.use(async (backend) => {
          const reply = this.#deliver((await backend.search(query, { limit })).slice(0, limit));
          return {
            reply,
            event: { args: { query: brief(query) }, result: summarizeDelivery(reply) },
          };
        });
      }
      case "memory.list": {
        const options = read(listParams);
        return memory.use(async (backend) => {
          const listed = this.#surplus.get(options.cursor) ?? (await backend.list(options));
          const page = this.#cut(listed, options.limit);
          const delivery = this.#deliver(page.items);
          const args = { cursor: options.cursor && brief(options.cursor) };
          return {
            reply: { ...delivery, cursor: delivery.truncated ? null : page.cursor },
            event: { args, result: summarizeDelivery(delivery) },
          };
        });
      }
      default:
        throw new RpcError(METHOD_NOT_FOUND, "Method not found");
    }
  }

  #cut({ items, cursor = null }: MemoryPage, limit: number): MemoryPage {
    if (items.length <= limit) return { items, cursor };
    const next = randomUUID();
    this.#surplus.set(next, { items: items.slice(limit), cursor });
    return { items: items.slice(0, limit), cursor: next };
  }

  /** Whole items, in order, up to the first that doesn't fit in the budget. */
  #deliver(found: readonly MemoryItem[]): Delivery {
    if (this.#readNow === undefined) this.#requestsThatRead++;
    this.#readNow ??= new Set();
    const items: MemoryItem[] = [];
    for (const item of found) {
      const characters = this.characters + countCharacters(item);
      if (characters > this.#budget) return { items, truncated: true };
      this.characters = characters;
      this.#readNow.add(item.content);
      this.#readEver.add(item.content);
      items.push(item);
    }
    return { items };
  }
}

function summarizeDelivery({ items, truncated }: Delivery): object {
  const first = items.slice(0, 5);
  return {
    count: items.length,
    first: first.map(({ key }) => brief(key)),
    contents: first.map(({ content }) => brief(content)),
    truncated,
  };
}

function brief(text: string): string {
  return truncate(text, 500);
}
