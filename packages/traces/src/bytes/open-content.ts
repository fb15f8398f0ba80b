import { closeSync, openSync, readSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { type ByteRange, STANDARD_INPUT } from "./sources";
import { unreadable } from "./unreadable";

/** Each chunk passes through several generators, so they are few, but fit in the processor's cache. */
const CHUNK_BYTES = 2 ** 19;
const HEAD_BYTES = 1024;
const NO_BYTES = Buffer.alloc(0);
/** A read through the thread pool costs more than the read itself, so reads block, and then pause. */
const READS_PER_TURN = 16;

/** A chunk is valid only until the next one is asked for. */
export type Chunks = AsyncIterable<Buffer>;

export interface ContentOptions {
  /** A part of a file that is plain UTF-8. */
  range?: ByteRange;
  /** The size of what is known to be a regular file, which saves two system calls. */
  size?: number;
  /** Told of every read, in bytes as they are stored. */
  onBytes?(count: number): void;
}

/** What a file holds, decompressed if it is gzipped. */
export interface Content {
  /** The first 1,024 bytes, or all if there are fewer. */
  head: Buffer;
  /** All the bytes, from the start. */
  chunks: Chunks;
  /** For random access: the path of a regular file that is stored as it is, with no compression. */
  plainPath: string | undefined;
  close(): Promise<unknown>;
}

/** Opens a file, a pipe or standard input. The first bytes tell gzip, not the name. */
export async function openContent(path: string, options: ContentOptions = {}): Promise<Content> {
  const stored = storedChunks(path, options);
  const close = (): Promise<unknown> => stored.return();
  try {
    const plain = await withHead(stored);
    const isGzip = !options.range && startsAsGzip(plain.head);
    const { head, chunks } = isGzip ? await withHead(gunzip(plain.chunks, path)) : plain;
    const plainPath = isGzip || options.size === undefined ? undefined : path;
    return { head, chunks, plainPath, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * A file's bytes, decompressed if it is gzipped.
 *
 * @param decode Turns them into other bytes, as into another encoding.
 */
export async function* readStored(
  path: string,
  options?: ContentOptions,
  decode = ({ chunks }: Content): Chunks => chunks,
): Chunks {
  const content = await openContent(path, options);
  try {
    yield* decode(content);
  } finally {
    await content.close();
  }
}

function startsAsGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** The first bytes of a regular file's content, at a fraction of the cost of opening it. */
export async function readHead(path: string, length: number = HEAD_BYTES): Promise<Buffer> {
  const head = Buffer.allocUnsafe(length);
  const file = openSync(path, "r");
  try {
    const stored = head.subarray(0, readSync(file, head));
    if (!startsAsGzip(stored)) return stored;
  } finally {
    closeSync(file);
  }
  let filled = 0;
  for await (const chunk of readStored(path)) {
    filled += chunk.copy(head, filled);
    if (filled === length) break;
  }
  return head.subarray(0, filled);
}

export async function concatenate(chunks: Chunks): Promise<Buffer> {
  const copies: Buffer[] = [];
  for await (const chunk of chunks) copies.push(Buffer.from(chunk));
  return Buffer.concat(copies);
}

let reads = 0;
/** The buffer of the last file, so that a folder of small files doesn't allocate one for each. */
let spare: Buffer | undefined;

async function* storedChunks(
  path: string,
  { range, size, onBytes }: ContentOptions,
): AsyncGenerator<Buffer, void> {
  const buffer = spare ?? Buffer.allocUnsafe(CHUNK_BYTES);
  spare = undefined;
  let file: number | undefined;
  try {
    if (path === STANDARD_INPUT || (size === undefined && !statSync(path).isFile())) {
      const pipe = path === STANDARD_INPUT ? process.stdin : (await open(path)).createReadStream();
      for await (const chunk of pipe as Chunks) {
        onBytes?.(chunk.length);
        yield chunk;
      }
      return;
    }
    file = openSync(path, "r");
    for (let [at, end] = range ?? [0, Number.POSITIVE_INFINITY]; at < end; ) {
      if (++reads % READS_PER_TURN === 0) await setImmediate();
      const length = readSync(file, buffer, 0, Math.min(CHUNK_BYTES, end - at), range ? at : null);
      if (length === 0) return;
      at += length;
      onBytes?.(length);
      yield buffer.subarray(0, length);
      if (at === size) return;
    }
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
    spare = buffer;
  }
}

async function withHead(rest: AsyncIterator<Buffer>): Promise<Pick<Content, "head" | "chunks">> {
  let start: Buffer = NO_BYTES;
  while (start.length < HEAD_BYTES) {
    // Copied, since the next read overwrites it.
    const earlier = start.length > 0 ? Buffer.from(start) : undefined;
    const next = await rest.next();
    start = earlier ?? start;
    if (next.done) break;
    start = earlier ? Buffer.concat([earlier, next.value]) : next.value;
  }
  let first: Buffer | undefined = start;
  const next = (): Promise<IteratorResult<Buffer>> => {
    const value = first;
    first = undefined;
    return value ? Promise.resolve({ value }) : rest.next();
  };
  const head = Buffer.from(start.subarray(0, HEAD_BYTES));
  return { head, chunks: { [Symbol.asyncIterator]: () => ({ next }) } };
}

async function* gunzip(chunks: Chunks, path: string): AsyncGenerator<Buffer> {
  const [{ pipeline }, { createGunzip }] = await Promise.all([
    import("node:stream"),
    import("node:zlib"),
  ]);
  async function* copies(): Chunks {
    for await (const chunk of chunks) yield Buffer.from(chunk);
  }
  try {
    // An error destroys the last stream, so it reaches the caller through the iteration.
    yield* pipeline(copies, createGunzip({ chunkSize: 2 ** 16 }), () => {});
  } catch (error) {
    throw unreadable(path, error);
  }
}
