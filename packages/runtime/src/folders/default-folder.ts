import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { onDisk } from "../files/on-disk";
import { hasFormat, type JournalFormat, readHeader } from "./journal-format";

export const RESULTS = "eea-results";

/**
 * A new folder's path, such as `eea-results/2031-05-04T09-30-00-000Z`. For a resume, it is the
 * latest such folder that holds this kind of run, if there is one.
 */
export async function defaultFolder(format: JournalFormat, resume = false): Promise<string> {
  const names = resume && existsSync(RESULTS) ? onDisk(RESULTS, () => readdirSync(RESULTS)) : [];
  const dated = names.filter((name) => /^\d{4}-/.test(name));
  for (const name of dated.sort().reverse()) {
    const header = await readHeader(join(RESULTS, name));
    if (header && hasFormat(header, format)) return join(RESULTS, name);
  }
  return join(RESULTS, new Date().toISOString().replace(/[:.]/g, "-"));
}
