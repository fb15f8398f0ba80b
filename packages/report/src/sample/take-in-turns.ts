import { groupBy } from "@eea/core/internal/collections";

/** Up to `count` items in their own order. Each kind takes its turn, so that none is left out. */
export function takeInTurns<Item>(
  items: readonly Item[],
  count: number,
  toKind: (item: Item) => unknown,
): Item[] {
  const turns = [...groupBy(items, toKind).values()].flatMap((alike) => [...alike.entries()]);
  const chosen = new Set(
    turns
      .sort(([a], [b]) => a - b)
      .slice(0, count)
      .map(([, item]) => item),
  );
  return items.filter((item) => chosen.has(item));
}
