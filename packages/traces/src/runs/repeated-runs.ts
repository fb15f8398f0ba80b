import type { AgentRun } from "@eea/core";
import { equalRowFinder, packWords, unpackWords } from "@eea/core/internal/numeric";
import { runIdentity } from "@eea/core/internal/record";
import { hashText } from "@eea/core/internal/text";
import type { Place } from "../bytes/json/entry";
import { describePlace, inWholeFile } from "../bytes/located-error";
import type { Part } from "../bytes/sources";

/** Only this many runs with ids are checked, which bounds the table at 80 MB. */
export const RUNS_CHECKED = 4_000_000;

/** A row is the two words of a hash, the index of a part, and a line and an index or else −1. */
const ROW_LENGTH = 5;
const PART = 2;

/** The table as plain data, for another thread or machine. */
export interface PackedIdentities {
  count: number;
  parts: Part[];
  rows: string;
}

export interface Repeats {
  count: number;
  /** The place of the first run that repeats an earlier one, and of that earlier one. */
  first: [later: string, earlier: string];
}

/**
 * The identity and place of each run that has an id, to find those that repeat. An identity is kept
 * as a hash of 64 bits: the chance that two of four million differ and collide is under 10⁻⁶.
 */
export class RunIdentities {
  /** All that were added, with those beyond the limit. */
  count = 0;
  readonly #parts: Part[] = [];
  readonly #partIndices = new Map<string, number>();
  #rows: Int32Array = new Int32Array(0);
  #end = 0;

  add(run: AgentRun, part: Part, { line = -1, index = -1 }: Place): void {
    if (this.count++ >= RUNS_CHECKED) return;
    const identity = runIdentity(run) as string;
    this.#push([hashText(identity), hashText(identity, 1), this.#register(part), line, index]);
  }

  pack(): PackedIdentities {
    const rows = packWords(this.#rows.subarray(0, this.#end));
    return { count: this.count, parts: this.#parts, rows };
  }

  /** Adds the runs of a later part of the input. */
  merge({ count, parts, rows: packed }: PackedIdentities): void {
    const rows = unpackWords(packed) as Int32Array;
    // Only the worker could open a file at the location that it knew.
    const indices = parts.map(({ path, range }) => this.#register({ path, range }));
    const end = Math.min(rows.length, RUNS_CHECKED * ROW_LENGTH - this.#end);
    for (let row = 0; row < end; row += ROW_LENGTH) {
      rows[row + PART] = indices[rows[row + PART] as number] as number;
      this.#push(rows.subarray(row, row + ROW_LENGTH));
    }
    this.count += count;
  }

  async findRepeats(): Promise<Repeats | undefined> {
    const firstEqual = equalRowFinder(this.#rows, this.#end / ROW_LENGTH, PART);
    let count = 0;
    let first: [later: number, earlier: number] | undefined;
    for (let row = 0; row < this.#end; row += ROW_LENGTH) {
      const other = firstEqual(row);
      if (other !== row && count++ === 0) first = [row, other];
    }
    return first && { count, first: [await this.#locate(first[0]), await this.#locate(first[1])] };
  }

  #push(row: ArrayLike<number>): void {
    if (this.#end === this.#rows.length) {
      // Pages that are never written take no memory.
      const rows = new Int32Array(
        Math.min(Math.max(16, 8 * (this.#end / ROW_LENGTH)), RUNS_CHECKED) * ROW_LENGTH,
      );
      rows.set(this.#rows);
      this.#rows = rows;
    }
    for (let word = 0; word < ROW_LENGTH; word++) this.#rows[this.#end++] = row[word] as number;
  }

  #register(part: Part): number {
    if (this.#parts.at(-1) === part) return this.#parts.length - 1;
    const key = `${part.range?.[0]} ${part.path}`;
    if (!this.#partIndices.has(key)) this.#partIndices.set(key, this.#parts.push(part) - 1);
    return this.#partIndices.get(key) as number;
  }

  async #locate(row: number): Promise<string> {
    const [partIndex, line, index] = Array.from(
      this.#rows.subarray(row + PART, row + ROW_LENGTH),
      (word) => (word === -1 ? undefined : word),
    );
    const part = this.#parts[partIndex as number] as Part;
    return describePlace(await inWholeFile({ path: part.path, line, index }, part));
  }
}
