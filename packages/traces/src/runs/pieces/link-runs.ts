import type { OpenEnds } from "../../formats/spans/resumed-traces";

/** How many runs that await one id are compared. Real ids are unique, but a mock's are not. */
const LOOK_BACK = 64;

/** For each item that resumes an earlier one, the item that began their run. They come in order of time. */
export function linkRuns<Item extends { ends?: OpenEnds }>(
  items: readonly Item[],
): Map<Item, Item> {
  const origins = new Map<Item, Item>();
  const open = items.filter((item): item is Item & { ends: OpenEnds } => item.ends !== undefined);
  const resumed = new Set(open.flatMap(({ ends }) => ends.resumes));
  const waiting = new Map<string, Item[]>();
  // Clocks are coarse. In a tie, the item that resumes nothing came first.
  open.sort(({ ends: a }, { ends: b }) => a.start - b.start || a.resumes.length - b.resumes.length);
  for (const item of open) {
    const { resumes, awaits, input } = item.ends;
    for (const id of resumes) {
      const candidates = waiting.get(id) ?? [];
      const recent = candidates.slice(-LOOK_BACK);
      const known = origins.get(item);
      const fits = (it: Item): boolean => (known ? it === known : it.ends?.input === input);
      const origin = recent.findLast(fits) ?? (known ? undefined : recent.at(-1));
      if (origin === undefined) continue;
      candidates.splice(candidates.lastIndexOf(origin), 1);
      origins.set(item, origin);
    }
    for (const id of awaits.filter((it) => resumed.has(it))) {
      const candidates = waiting.get(id) ?? [];
      candidates.push(origins.get(item) ?? item);
      waiting.set(id, candidates);
    }
  }
  return origins;
}
