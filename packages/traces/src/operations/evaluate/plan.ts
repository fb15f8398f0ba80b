import type { Entry } from "../../bytes/json/entry";
import { JsonSplitter } from "../../bytes/json/json-splitter";
import { openContent, readStored } from "../../bytes/open-content";
import { startsAsJson } from "../../bytes/read-text";
import type { Part, Source } from "../../bytes/sources";
import { detectFormat, formatNamed, STREAMED_LISTS } from "../../formats/detect";
import { isNeverATrace } from "../../runs/side-files";

/**
 * In valid JSON, a closing brace is followed by an opening one only between top-level values: in a
 * list a comma separates them, and a string holds no line break. So a file can be cut here unread.
 */
const BOUNDARY = /\}\s*\n(?=\{)/;

/** Cuts large files into ranges of about `partBytes`, unless their format needs a whole file. */
export async function planParts(
  sources: readonly Source[],
  partBytes: number,
  from?: string,
): Promise<Part[]> {
  const parts: Part[] = [];
  for (const source of sources) {
    const isLarge = (source.size ?? 0) > 1.5 * partBytes;
    // Whatever goes wrong here goes wrong again when the file is read, and is explained there.
    const ranges = isLarge ? await cut(source, partBytes, from).catch(() => undefined) : undefined;
    for (const part of ranges ?? [source]) parts.push(part);
  }
  return parts;
}

async function cut(source: Source, partBytes: number, from?: string): Promise<Part[] | undefined> {
  const { path, size = 0 } = source;
  const { head, plainPath, close } = await openContent(path, { size });
  await close();
  if (!plainPath || !startsAsJson(head) || isNeverATrace(path)) return undefined;
  const first = await firstEntry(path);
  if (first === undefined || first.index !== undefined) return undefined;
  const format = from === undefined ? detectFormat(first) : formatNamed(from);
  if (format === undefined || format.unit === "file") return undefined;

  const parts: Part[] = [];
  for (let start = 0; start < size; ) {
    const end = await nextBoundary(path, start + partBytes, size);
    parts.push({ path, size, format: format.name, range: [start, end] });
    start = end;
  }
  return parts;
}

async function firstEntry(path: string): Promise<Entry | undefined> {
  let first: Entry | undefined;
  const onEntry = (entry: Entry): void => {
    first ??= entry;
  };
  const splitter = new JsonSplitter({ lists: STREAMED_LISTS, onEntry, onProblem: () => {} });
  for await (const chunk of readStored(path)) {
    splitter.push(chunk);
    if (first) break;
  }
  return first;
}

async function nextBoundary(path: string, from: number, size: number): Promise<number> {
  let at = from;
  for await (const chunk of readStored(path, { range: [from, size] })) {
    const match = BOUNDARY.exec(chunk.toString("latin1"));
    if (match) return at + match.index + match[0].length;
    at += chunk.length;
  }
  return size;
}
