import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { invalidOption } from "@eea/core/internal/errors";

/** A file, with what a message calls it. */
export type NamedPath = readonly [path: string, name: string];

/** Refuses a file that would replace another one in use or can't be written, before anything is paid for. */
export function checkPaths(read: readonly NamedPath[], written: readonly NamedPath[]): void {
  const taken = new Map(read.map(([path, name]) => [identify(path), name]));
  for (const [path, name] of written) {
    const stats = existsSync(path) ? statSync(path) : undefined;
    // A device or a pipe, such as /dev/stdout, replaces nothing.
    if (stats && !stats.isFile() && !stats.isDirectory()) continue;
    const other = taken.get(identify(path));
    if (other) throw invalidOption(`${path} is ${other}. Give ${name} a file of its own.`);
    if (stats?.isDirectory() || /[\\/]$/.test(path))
      throw invalidOption(`${path} is a folder, and ${name} needs a file.`);
    checkCanCreate(path);
    taken.set(identify(path), name);
  }
}

/** The same for every path to one file, through links and in any case, whether or not it exists yet. */
function identify(path: string): string {
  const full = resolve(path);
  return existsSync(full)
    ? realpathSync.native(full)
    : join(identify(dirname(full)), basename(full));
}

function checkCanCreate(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(join(folder, "/"), constants.W_OK);
  } catch {
    throw invalidOption(
      `${path} can't be written, since ${folder} is not a folder that you may write to.`,
    );
  }
}
