import { rmSync } from "node:fs";
import { chmod, mkdir, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { OperationError, toMessage } from "@eea/core/internal/errors";
import { onExit } from "signal-exit";

export type TextChunks = Iterable<string> | AsyncIterable<string>;

/** Writes a file that is either whole or untouched. A path that ends in `.gz` is compressed. */
export async function writeAtomically(path: string, chunks: TextChunks): Promise<void> {
  const content = path.endsWith(".gz") ? gzipped(inBlocks(chunks)) : inBlocks(chunks);
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing === undefined) await replace(path, content);
    else if (existing.isFile()) await replace(await realpath(path), content, existing.mode);
    // A device or a pipe, such as /dev/stdout, can't be replaced.
    else await writeFile(path, content);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    const cause = toMessage(error).replace(/^\w+: ([^,]*).*/s, "$1");
    throw new OperationError("write_failed", `Could not write ${path}: ${cause}`, { cause: error });
  }
}

/** The libraries for this take their data whole, and a file of runs may not fit in memory. */
async function replace(
  path: string,
  content: AsyncIterable<string | Uint8Array>,
  mode?: number,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // It is hidden, because the content may be read from this very folder.
  const temporary = join(dirname(path), `.eea-${crypto.randomUUID()}.tmp`);
  const remove = (): void => rmSync(temporary, { force: true });
  const forget = onExit(remove);
  try {
    await writeFile(temporary, content, { mode, flush: true });
    if (mode !== undefined) await chmod(temporary, mode);
    await rename(temporary, path);
  } finally {
    forget();
    remove();
  }
}

/** Gzip members one after another are one valid gzip file. */
async function* gzipped(blocks: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  const { gzipSync } = await import("node:zlib");
  for await (const block of blocks) yield gzipSync(block);
}

/** Joins small chunks, since each write is a system call. */
export async function* inBlocks(chunks: TextChunks): AsyncGenerator<string> {
  let block = "";
  for await (const chunk of chunks) {
    block += chunk;
    if (block.length < 2 ** 18) continue;
    yield block;
    block = "";
  }
  if (block !== "") yield block;
}
