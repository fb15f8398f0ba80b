import { groupBy } from "@eea/core/internal/collections";
import { hexDigest } from "@eea/runtime";
import { readHead, readStored } from "./open-content";
import type { Source } from "./sources";

/**
 * The files that have the content of an earlier one, gzipped or not, each with that earlier one.
 * Sizes and first bytes tell most files apart, so few are read whole.
 *
 * @param distinct Files that are known to differ from each other.
 */
export async function findCopies(
  sources: readonly Source[],
  distinct: ReadonlySet<Source>,
): Promise<Map<Source, Source>> {
  const files = sources.filter(({ size }) => size !== undefined && size > 0);
  const sizesTell = !files.some(({ path }) => /\.(gz|gzip)$/i.test(path));
  const copies = new Map<Source, Source>();
  for (const alike of groupBy(files, ({ size }) => (sizesTell ? size : 0)).values()) {
    if (alike.every((file) => distinct.has(file))) continue;
    for (const closer of await groups(alike, async ({ path }) =>
      hexDigest("sha1", await readHead(path)),
    )) {
      const equal = await groups(closer, digestContent);
      for (const [original, ...later] of equal)
        for (const copy of later) copies.set(copy, original as Source);
    }
  }
  return copies;
}

/** The groups of two or more files with the same key. */
async function groups(
  files: Source[],
  toKey: (file: Source) => Promise<unknown>,
): Promise<Source[][]> {
  const keys = new Map<Source, unknown>();
  // What can't be read is no copy. Reading it will say what is wrong.
  for (const file of files.length > 1 ? files : [])
    keys.set(file, await toKey(file).catch(() => file));
  return [...groupBy(keys.keys(), (file) => keys.get(file)).values()].filter(
    (group) => group.length > 1,
  );
}

async function digestContent({ path, size }: Source): Promise<string> {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  for await (const chunk of readStored(path, { size })) hash.update(chunk);
  return hash.digest("base64");
}
