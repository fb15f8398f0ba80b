import { hashText } from "@eea/core/internal/text";
import type { Extent, SpillFile } from "../../bytes/spill-file";

/** Values as comma-separated JSON, on disk or, if there is little of it, as text. */
export type Bucket = (Extent | string)[];

/** Enough that a bucket of five million spans is collected young, which keeps the heap small. */
export const BUCKETS = 1024;
const BUFFER_BYTES = 2 ** 14;
/** What is not on disk is copied to every thread. */
const MOST_UNWRITTEN = 2 ** 18;
const COMMA = 0x2c;

/** Sorts values into buckets in a spill file. Its buffers are outside the heap. */
export class BucketWriter {
  readonly #file: SpillFile;
  readonly #size: number;
  readonly #buffers: Buffer;
  readonly #filled = new Uint32Array(BUCKETS);
  readonly #buckets: Bucket[] = Array.from({ length: BUCKETS }, () => []);

  /** @param mostBytes How much all the buffers may hold. */
  constructor(file: SpillFile, mostBytes: number) {
    this.#file = file;
    this.#size = Math.min(BUFFER_BYTES, Math.floor(mostBytes / BUCKETS));
    this.#buffers = Buffer.allocUnsafe(BUCKETS * this.#size);
  }

  /** Values with one key go to one bucket, in order. */
  add(key: string, value: unknown): void {
    const index = hashText(key) % BUCKETS;
    const text = JSON.stringify(value);
    const length = Buffer.byteLength(text) + 1;
    if ((this.#filled[index] as number) + length > this.#size) this.#flush(index, true);
    if (length > this.#size) {
      this.#buckets[index]?.push(this.#file.write(Buffer.from(text)));
      return;
    }
    const filled = this.#filled[index] as number;
    const start = index * this.#size + filled;
    this.#buffers[start + this.#buffers.write(text, start)] = COMMA;
    this.#filled[index] = filled + length;
  }

  finish(): Bucket[] {
    const isMuch = this.#filled.reduce((sum, bytes) => sum + bytes) > MOST_UNWRITTEN;
    for (let index = 0; index < BUCKETS; index++) this.#flush(index, isMuch);
    return this.#buckets;
  }

  #flush(index: number, toDisk: boolean): void {
    const [start, filled] = [index * this.#size, this.#filled[index] as number];
    if (filled === 0) return;
    const bytes = this.#buffers.subarray(start, start + filled - 1);
    this.#buckets[index]?.push(toDisk ? this.#file.write(bytes) : bytes.toString());
    this.#filled[index] = 0;
  }
}

export function bytesIn(bucket: Bucket): number {
  return bucket.reduce((sum, it) => sum + (typeof it === "string" ? it.length : it[1]), 0);
}

export function readBucket(bucket: Bucket, file: SpillFile): unknown[] {
  const values: unknown[] = [];
  for (const it of bucket)
    for (const value of JSON.parse(`[${typeof it === "string" ? it : file.read(it)}]`))
      values.push(value);
  return values;
}
