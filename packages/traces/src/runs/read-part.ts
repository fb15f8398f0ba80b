import { toMessage } from "@eea/core/internal/errors";
import { type Items, openContainer } from "../bytes/containers";
import { JsonSplitter } from "../bytes/json/json-splitter";
import { checkMemory } from "../bytes/memory";
import { type Content, openContent } from "../bytes/open-content";
import { asUtf8 } from "../bytes/read-text";
import type { Part } from "../bytes/sources";
import { STREAMED_LISTS } from "../formats/detect";
import { FileReader } from "./file-reader";
import type { RunCollector } from "./run-collector";
import { hasSideFileName, isNeverATrace } from "./side-files";

/** What an entry of a container counts as, between checks of the memory. */
const BYTES_PER_ENTRY = 2 ** 12;
const JSON_NAME = /\.(json|jsonl|ndjson|traj)(\.gz)?$/i;
const JSON_START = /^\ufeff?\s*(\[\s*)?\{\s*"/;

/** Reads a part into a collector. It pauses after each chunk, so that its runs can be passed on. */
export async function* readPart(
  part: Part,
  collector: RunCollector,
  onBytes?: (count: number) => void,
): AsyncGenerator<void> {
  const { path, location = path, range, size } = part;
  let unread = range ? range[1] - range[0] : (size ?? 0);
  const count = (bytes: number): void => {
    unread -= bytes;
    onBytes?.(bytes);
  };
  let content: Content | undefined;
  try {
    content = await openContent(location, { range, size, onBytes: count });
  } catch (error) {
    if (!part.isOptional || !isAboutAccess(error)) throw error;
    collector.stats.unreadable.push(toMessage(error));
    return;
  }
  try {
    const container = range ? undefined : openContainer(content);
    const mayBeOther = container !== undefined || hasSideFileName(path);
    const reader = new FileReader(part, collector, mayBeOther);
    if (part.isOptional && isNeverATrace(path)) reader.leaveOut();
    else if (container) yield* readContainer(container, reader);
    else yield* readJson(part, content, reader);
    reader.finish();
  } finally {
    await content.close();
  }
  if (unread > 0) count(unread);
  yield;
}

/** Whether the system would not open a file, as opposed to the file being damaged. */
function isAboutAccess(error: unknown): boolean {
  const { code = "" } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
  return ["EACCES", "EPERM", "ENOENT"].includes(code);
}

async function* readJson(part: Part, content: Content, reader: FileReader): AsyncGenerator<void> {
  const { path, range } = part;
  const add = reader.add.bind(reader);
  const splitter = new JsonSplitter({ lists: STREAMED_LISTS, onEntry: add, onProblem: add });
  let mayBeOtherText = part.isOptional && !range && !JSON_NAME.test(path);
  for await (const chunk of range ? content.chunks : asUtf8(content)) {
    if (mayBeOtherText && !JSON_START.test(chunk.toString("utf8", 0, 1024))) return;
    mayBeOtherText = false;
    splitter.push(chunk);
    if (reader.isStopped) return;
    checkMemory(chunk.length);
    yield;
  }
  splitter.end(range && range[1] !== part.size ? "range" : "file");
}

async function* readContainer(items: Items, reader: FileReader): AsyncGenerator<void> {
  for await (const item of items) {
    reader.add(item);
    checkMemory(BYTES_PER_ENTRY);
    if (reader.isStopped) return;
    yield;
  }
}
