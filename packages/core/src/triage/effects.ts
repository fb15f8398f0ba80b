import { countValues, getOrAdd } from "../collections/group-by";
import { entropyOfCounts } from "../entropy/shannon-entropy";
import { isShortValue } from "../findings/short-value";
import { nameMatcher } from "../grading/tools/call-filter";
import { sum } from "../numeric/sum";
import type { AgentEvent } from "../run/types";
import { mapKey } from "../text/digest";
import { hashText } from "../text/hash";
import { naturalOrder } from "../text/natural-order";
import type { TriageReport } from "./report";
import { soundsLikeChange } from "./tool-names";

interface TaskEffects {
  taskId: string;
  /** The fingerprint of each run's effects. */
  effects: number[];
  /** The place of each run in the input. */
  places: number[];
}

/**
 * What the runs of each task changed. A run's effects are the set of its successful calls that
 * change something, by name and short arguments. Their order and repeats don't count.
 */
export class Effects {
  readonly #changes: (name: string) => boolean;
  readonly #tools = new Map<string, { name: string; changes: boolean }>();
  readonly #tasks = new Map<string, TaskEffects>();
  #runs = 0;

  /** @param only Globs for the tools that change something. By default their names decide. */
  constructor(only: readonly string[] | undefined) {
    this.#changes = only ? nameMatcher(only) : soundsLikeChange;
  }

  add(taskId: string | undefined, calls: readonly AgentEvent[]): void {
    const place = this.#runs++;
    const changes = calls.filter(
      ({ name, error }) => this.#isChanging(name) && error === undefined,
    );
    if (taskId === undefined) return;
    const hashes = new Set(changes.map(({ name, args }) => hashShortValues(args, hashText(name))));
    const task = getOrAdd(this.#tasks, mapKey(taskId), () => ({ taskId, effects: [], places: [] }));
    task.effects.push(sum([...hashes]));
    task.places.push(place);
  }

  tools(): { name: string; changes: boolean }[] {
    return [...this.#tools.values()].sort((a, b) => naturalOrder(a.name, b.name));
  }

  /** For each run, the share of its task's other runs whose effects differ. `NaN` if it has none. */
  disagreements(): Float64Array {
    const shares = new Float64Array(this.#runs).fill(Number.NaN);
    for (const { effects, places } of this.#repeatedTasks()) {
      const counts = countValues(effects);
      for (const [at, place] of places.entries()) {
        const alike = counts.get(effects[at] as number) as number;
        shares[place] = (effects.length - alike) / (effects.length - 1);
      }
    }
    return shares;
  }

  /** Each task that has several runs, the most varied first. */
  entropies(): TriageReport["effectEntropyByTask"] {
    return this.#repeatedTasks()
      .map(({ taskId, effects }) => {
        const counts = countValues(effects);
        const { bits } = entropyOfCounts(counts.values());
        return { taskId, runs: effects.length, effects: counts.size, bits };
      })
      .sort((a, b) => b.bits - a.bits);
  }

  #repeatedTasks(): TaskEffects[] {
    return [...this.#tasks.values()].filter(({ places }) => places.length > 1);
  }

  #isChanging(name: string): boolean {
    return getOrAdd(this.#tools, mapKey(name), () => ({ name, changes: this.#changes(name) }))
      .changes;
  }
}

/**
 * A 32-bit hash of the short values in some arguments, each with its path. It is a sum, so the order
 * of keys doesn't matter. Only a task's own runs are compared, so a collision is a one in 2^32 event.
 */
function hashShortValues(value: unknown, path: number): number {
  if (isShortValue(value)) return hashText(String(value), path);
  if (typeof value !== "object" || value === null) return hashText("", path);
  let total = path;
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    if (isShortValue(member)) total += hashText(String(member), hashText(key, path));
    else if (typeof member === "object") total += hashShortValues(member, hashText(key, path));
  }
  return total >>> 0;
}
