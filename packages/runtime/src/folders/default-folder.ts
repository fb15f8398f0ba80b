import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "@eea/core/internal/json";
import { onDisk } from "../files/on-disk";
import { hasFormat, type JournalFormat, readHeader } from "./journal-format";

export const RESULTS = "eea-results";

/**
 * A new folder's path, such as `eea-results/2031-05-04T09-30-00-000Z`. For a resume, it is the
 * latest such folder that holds this kind of run, if there is one.
 */
export async function defaultFolder(format: JournalFormat, resume = false): Promise<string> {
  if (resume) for await (const { path } of listDefaultFolders(format)) return path;
  // A config may have frozen `Date`, to make its agent repeatable.
  const now = new Date(performance.timeOrigin + performance.now());
  return join(RESULTS, now.toISOString().replace(/[:.]/g, "-"));
}

/** The default folders that hold this kind of run, the latest first. */
export async function* listDefaultFolders(
  format: JournalFormat,
): AsyncGenerator<{ path: string; header: JsonObject }> {
  const names = existsSync(RESULTS) ? onDisk(RESULTS, () => readdirSync(RESULTS)) : [];
  const dated = names.filter((name) => /^\d{4}-/.test(name));
  for (const name of dated.sort().reverse()) {
    const path = join(RESULTS, name);
    const header = await readHeader(path);
    if (header && hasFormat(header, format)) yield { path, header };
  }
}
