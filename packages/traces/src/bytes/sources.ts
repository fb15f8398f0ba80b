import { statSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { InputError } from "@eea/core/internal/errors";
import { naturalOrder, sortNaturally } from "@eea/core/internal/text";
import { unreadable } from "./unreadable";

/** What an experiment keeps beside its runs, none of which is a trace. */
const BESIDE_RUNS = new Set(["journal.jsonl", "experiment.json", "exchanges"]);

export const STANDARD_INPUT = "-";
/** The names that the viewer gives its files of labels. */
const LABEL_FILE = /(\.|\beea-)labels\.csv$/;

/** One file to read. */
export interface Source {
  path: string;
  /** In bytes. Absent for standard input and pipes, which can be read only once. */
  size?: number;
  /** Found in a folder rather than named, so it is left out if it is unreadable or no trace. */
  isOptional?: boolean;
  /** How many lines of responses at the start of a session are copies of another file's. */
  copiedResponses?: number;
  /** How many files of the input hold sub-agents of the session in this one. */
  subagentFiles?: number;
}

/** A file, or a range of its bytes that holds whole records of a known format. */
export interface Part extends Source {
  range?: ByteRange;
  format?: string;
  /** Where to open the file, on a machine where `path` only names it in messages and run ids. */
  location?: string;
}

export type ByteRange = [start: number, end: number];

interface SourceOptions {
  /** A file that is no trace although it may lie among them, such as the labels. */
  except?: string;
  /** Told of each entry of a folder that can't be opened, such as a dead link, with the cause. */
  onUnreadable?(message: string): void;
}

/** The files behind paths, folders and globs, in order. A file that is named twice is read once. */
export async function findSources(
  paths: readonly string[],
  { except, onUnreadable }: SourceOptions = {},
): Promise<Source[]> {
  const byRealPath = new Map<string, Source>();
  let found = 0;
  const add = (real: string, source: Source): void => {
    found++;
    if (!byRealPath.has(real)) byRealPath.set(real, source);
  };

  /** @param above The folders on the way here, so that a link back to one of them ends the walk. */
  async function addFolder(folder: string, real: string, above: readonly string[]): Promise<void> {
    if (above.includes(real)) return;
    const entries = await readdir(folder, { withFileTypes: true });
    const isExperiment = ["runs.jsonl", "journal.jsonl"].every((file) =>
      entries.some(({ name }) => name === file),
    );
    for (const entry of sortNaturally(entries, ({ name }) => name)) {
      if (isExperiment && BESIDE_RUNS.has(entry.name)) continue;
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      const path = join(folder, entry.name);
      try {
        const target = entry.isSymbolicLink() ? await realpath(path) : join(real, entry.name);
        // Waiting for the thread pool would take longer than reading a small file does.
        const stats = statSync(path);
        if (stats.isFile()) add(target, { path, size: stats.size, isOptional: true });
        else if (stats.isDirectory()) await addFolder(path, target, [...above, real]);
      } catch (error) {
        found++;
        onUnreadable?.(unreadable(path, error).message);
      }
    }
  }

  async function addPath(path: string): Promise<void> {
    const stats = await stat(path);
    if (stats.isFile()) add(await realpath(path), { path, size: stats.size, isOptional: false });
    else if (stats.isDirectory()) await addFolder(path, await realpath(path), []);
    else add(path, { path });
  }

  for (const path of paths) {
    found = 0;
    try {
      if (path === STANDARD_INPUT) add(path, { path });
      else for (const match of await expand(path)) await addPath(match);
    } catch (error) {
      throw unreadable(path, error);
    }
    if (found === 0) throw new InputError("no_runs", `${path}: the folder has no files`);
  }
  if (except !== undefined) byRealPath.delete(await realpath(except).catch(() => except));
  const sources = [...byRealPath.values()];
  // The viewer saves labels beside the traces, where a folder or a glob finds them.
  return sources.length === 1 ? sources : sources.filter(({ path }) => !LABEL_FILE.test(path));
}

/** A path is a glob only if nothing has that name. */
async function expand(path: string): Promise<string[]> {
  if (statSync(path, { throwIfNoEntry: false })) return [path];
  const { glob, isDynamicPattern } = await import("tinyglobby");
  if (!isDynamicPattern(path)) return [path];
  const matches = await glob(path, { expandDirectories: false, absolute: isAbsolute(path) });
  if (matches.length > 0) return matches.sort(naturalOrder);
  throw new InputError("file_not_found", `${path}: no file matches`);
}

export function hasPipe(sources: readonly Source[]): boolean {
  return sources.some(({ size }) => size === undefined);
}
