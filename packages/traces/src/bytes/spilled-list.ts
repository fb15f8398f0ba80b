import { type Extent, SpillFile } from "./spill-file";

const ITEMS_PER_BATCH = 128;
/** So many batches stay in memory, and a short list needs no temporary file. */
const BATCHES_IN_MEMORY = 64;

/** A list of plain JSON values of any length, for a command. Its file lasts until the process ends. */
export class SpilledList<Item> implements Iterable<Item> {
  readonly #file = new SpillFile();
  /** Each is the JSON of some items, or where that is in the file. */
  readonly #batches: (string | Extent)[] = [];
  readonly #latest: Item[] = [];

  push(item: Item): void {
    if (this.#latest.push(item) < ITEMS_PER_BATCH) return;
    const json = JSON.stringify(this.#latest.splice(0));
    const fits = this.#batches.length < BATCHES_IN_MEMORY;
    this.#batches.push(fits ? json : this.#file.write(Buffer.from(json)));
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (const batch of this.#batches)
      yield* JSON.parse(typeof batch === "string" ? batch : this.#file.read(batch)) as Item[];
    yield* this.#latest;
  }
}
