import type { AgentContext, AgentMemory } from "../protocol/handlers";
import type { LearnItem, MemoryPage } from "../protocol/messages";

/** A memory of no more than this is shown whole, which avoids the searches. */
const SMALL = { items: 60, characters: 12_000 };
const HITS_A_SEARCH = 12;
/** With a context budget, a search asks for one hit for each so many characters, to leave room for more. */
const BUDGET_PER_HIT = 1500;
const FEWEST_HITS = 3;

/** The key of the item that counts the notes, so that their order survives restarts. */
const COUNT = "llm-agent/count";

/** The notes that have been found for one request. */
interface Recollection {
  searched: string[];
  /** Whether these are all the notes there are. */
  complete: boolean;
  search(query: string): Promise<void>;
  /** In the order in which they were learned, since a later one may replace an earlier one. */
  list(): string[];
}

export async function storeNotes(items: readonly LearnItem[], memory: AgentMemory): Promise<void> {
  const totals = await readTotals(memory);
  for (const { id, title, published, content: text } of items) {
    const content = [title, published && `Published ${published}`, text].filter(Boolean).join("\n");
    totals.characters += content.length;
    await memory.put({ key: id, content, metadata: { order: ++totals.count } });
  }
  await memory.put({ key: COUNT, content: "", metadata: totals });
}

export async function recollect(
  query: string,
  { memory, contextBudget }: AgentContext,
): Promise<Recollection> {
  const hits = Math.floor((contextBudget ?? Number.POSITIVE_INFINITY) / BUDGET_PER_HIT);
  const limit = Math.min(HITS_A_SEARCH, Math.max(FEWEST_HITS, hits));
  // A list would spend a budget on notes that have nothing to do with the request.
  const page = contextBudget === undefined ? await listIfSmall(memory) : undefined;
  const found = new Map(page?.items.map((item) => [item.key, item]));
  const searched: string[] = [];
  async function search(words: string): Promise<void> {
    searched.push(words);
    for (const item of await memory.search(words, { limit })) found.set(item.key, item);
  }
  const complete = page?.cursor === null;
  if (!complete) await search(query);
  const list = (): string[] =>
    [...found.values()]
      .filter(({ key }) => key !== COUNT)
      .sort((a, b) => Number(a.metadata?.order) - Number(b.metadata?.order))
      .map(({ content }) => content);
  return { searched, complete, search, list };
}

/** Checks the count first, since notes that are listed and not shown would count as retrieved. */
async function listIfSmall(memory: AgentMemory): Promise<MemoryPage | undefined> {
  const { count, characters } = await readTotals(memory);
  const isSmall = count < SMALL.items && characters <= SMALL.characters;
  return isSmall ? memory.list({ limit: count + 1 }) : undefined;
}

async function readTotals(memory: AgentMemory): Promise<{ count: number; characters: number }> {
  const { count = 0, characters = 0 } = (await memory.get(COUNT))?.metadata ?? {};
  return { count: Number(count), characters: Number(characters) };
}
