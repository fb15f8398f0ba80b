import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OperationError, toMessage } from "@eea/core/internal/errors";

export type Extent = [position: number, length: number];

const [DESCRIPTOR, SIZE] = [0, 1];

/**
 * A temporary file that all threads append to and read. It is made on the first write and loses its
 * name at once, so the system frees it however the process ends.
 */
export class SpillFile {
  /** In shared memory: the descriptor plus 1, and the size. Another thread's copy is made from it. */
  readonly state: BigInt64Array;

  constructor(state: BigInt64Array = new BigInt64Array(new SharedArrayBuffer(16))) {
    this.state = state;
  }

  write(bytes: Buffer): Extent {
    const position = Number(Atomics.add(this.state, SIZE, BigInt(bytes.length)));
    try {
      const file = this.#descriptor();
      for (let at = 0; at < bytes.length; )
        at += writeSync(file, bytes, at, bytes.length - at, position + at);
    } catch (cause) {
      throw new OperationError(
        "spill_failed",
        `The input is too large for memory, and the rest can't be written to ${tmpdir()}: ${toMessage(cause)}. Set TMPDIR to a folder with more room.`,
        { cause },
      );
    }
    return [position, bytes.length];
  }

  read([position, length]: Extent): string {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.toString("utf8", 0, readSync(this.#descriptor(), bytes, 0, length, position));
  }

  /** Call it once no other thread uses the file. */
  close(): void {
    const held = Atomics.exchange(this.state, DESCRIPTOR, 0n);
    if (held !== 0n) closeSync(Number(held) - 1);
  }

  #descriptor(): number {
    if (Atomics.load(this.state, DESCRIPTOR) === 0n) {
      const path = join(tmpdir(), `eea-spill-${crypto.randomUUID()}`);
      const file = openSync(path, "wx+", 0o600);
      unlinkSync(path);
      // Another thread may have been quicker.
      if (Atomics.compareExchange(this.state, DESCRIPTOR, 0n, BigInt(file + 1)) !== 0n)
        closeSync(file);
    }
    return Number(Atomics.load(this.state, DESCRIPTOR)) - 1;
  }
}
