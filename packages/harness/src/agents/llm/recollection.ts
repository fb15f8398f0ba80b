import type { AgentContext, AgentMemory } from "../protocol/handlers";
import type { MemoryItem } from "../protocol/messages";

/** A memory of no more than this is shown whole, which avoids the searches. */
const SMALL = { items: 60, characters: 12_000 };
const HITS_A_SEARCH = 12;
/** With a context budget, a search asks for one hit for each so many characters, to leave room for more. */
const BUDGET_PER_HIT = 1500;
const FEWEST_HITS = 3;

/** The notes that have been found for one request. */
export class Recollection {
  /** The key of the item that counts the notes, so that their order survives restarts. */
  static readonly COUNT = "llm-agent/count";

  readonly searched: string[] = [];
  /** Whether these are all the notes there are. */
  complete = false;
  readonly #memory: AgentMemory;
  readonly #limit: number;
  readonly #found = new Map<string, MemoryItem>();

  private constructor(memory: AgentMemory, limit: number) {
    this.#limit = limit;
    this.#memory = memory;
  }

  /** Of all the notes that were stored. */
  static async readTotals(memory: AgentMemory): Promise<{ count: number; characters: number }> {
    const { count = 0, characters = 0 } = (await memory.get(Recollection.COUNT))?.metadata ?? {};
    return { count: Number(count), characters: Number(characters) };
  }

  static async about(
    query: string,
    { memory, contextBudget }: AgentContext,
  ): Promise<Recollection> {
    const hits = Math.max(
      FEWEST_HITS,
      Math.floor((contextBudget ?? Number.POSITIVE_INFINITY) / BUDGET_PER_HIT),
    );
    const recollection = new Recollection(memory, Math.min(HITS_A_SEARCH, hits));
    // A list would spend a budget on notes that have nothing to do with the request.
    if (contextBudget === undefined) await recollection.#readAllIfSmall();
    if (!recollection.complete) await recollection.search(query);
    return recollection;
  }

  /** In the order in which they were learned, since a later one may replace an earlier one. */
  get notes(): string[] {
    const order = ({ metadata }: MemoryItem): number => Number(metadata?.order);
    return [...this.#found.values()]
      .sort((a, b) => order(a) - order(b))
      .map((item) => item.content);
  }

  async search(query: string): Promise<void> {
    this.searched.push(query);
    this.#add(await this.#memory.search(query, { limit: this.#limit }));
  }

  /** Checks the count first, since notes that are listed and not shown would count as retrieved. */
  async #readAllIfSmall(): Promise<void> {
    const { count, characters } = await Recollection.readTotals(this.#memory);
    if (count >= SMALL.items || characters > SMALL.characters) return;
    const { items, cursor } = await this.#memory.list({ limit: count + 1 });
    this.complete = cursor === null;
    this.#add(items);
  }

  #add(items: MemoryItem[]): void {
    for (const item of items) if (item.key !== Recollection.COUNT) this.#found.set(item.key, item);
  }
}
