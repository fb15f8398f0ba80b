import { isAscii } from "node:buffer";
import { isSpace, NEWLINE, utf8Text } from "./bytes";

const NO_BYTES = Buffer.alloc(0);

const LONG_RECORD = 2 ** 13;

/** The bytes of a stream that have arrived and are not yet consumed, and the line they start on. */
export class ByteWindow {
  /** Everything from `start` on is unread. */
  bytes: Buffer = NO_BYTES;
  start = 0;
  line = 1;
  #store: Buffer = NO_BYTES;
  #isAscii = true;
  #ascii: string | undefined;

  get size(): number {
    return this.bytes.length - this.start;
  }

  /** Copies a chunk, which its owner may then reuse. The store doubles, so a long value stays linear. */
  append(chunk: Uint8Array): void {
    const { size } = this;
    const needed = size + chunk.length;
    const store = needed > this.#store.length ? Buffer.allocUnsafe(needed + size) : this.#store;
    if (store !== this.#store || this.start > 0) this.bytes.copy(store, 0, this.start);
    store.set(chunk, size);
    this.#store = store;
    this.bytes = store.subarray(0, needed);
    this.start = 0;
    this.#ascii = undefined;
    this.#isAscii =
      isAscii(chunk) &&
      (this.#isAscii || (size <= chunk.length && isAscii(store.subarray(0, size))));
  }

  consume(length: number, lines = 0): void {
    this.start += length;
    this.line += lines;
  }

  /** Consumes white space, and gives the next byte if there is one. */
  peek(): number | undefined {
    const { bytes } = this;
    for (; this.start < bytes.length; this.start++) {
      const byte = bytes[this.start];
      if (!isSpace(byte)) return byte;
      if (byte === NEWLINE) this.line++;
    }
    return undefined;
  }

  /** Consumes the rest of the line. Gives false if its end has not arrived yet. */
  skipLine(): boolean {
    const length = this.lineLength();
    if (length === undefined) this.consume(this.size);
    else this.consume(length + 1, 1);
    return length !== undefined;
  }

  /** The number of bytes before the next line break, if one has arrived. */
  lineLength(): number | undefined {
    const end = this.#ascii?.indexOf("\n", this.start) ?? this.bytes.indexOf(NEWLINE, this.start);
    return end === -1 ? undefined : end - this.start;
  }

  /** The next bytes as text. ASCII needs no decoding, so one copy of it serves all its records. */
  text(length: number): string {
    const { bytes, start } = this;
    if (!this.#isAscii) return utf8Text(bytes, start, start + length);
    // For a long record that saves nothing, and a copy of over 128 KiB is slow to allocate.
    if (length > LONG_RECORD) return bytes.toString("latin1", start, start + length);
    this.#ascii ??= bytes.toString("latin1");
    return this.#ascii.slice(start, start + length);
  }

  head(length: number): Buffer {
    return this.bytes.subarray(this.start, this.start + length);
  }
}
