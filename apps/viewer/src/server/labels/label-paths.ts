import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { findSources } from "@eea/traces/internal";
import { LabelFile } from "./label-file";

const OF_FOLDER = "eea-labels.csv";

/**
 * The file that new labels go to, and after it the others that may hold labels of these runs. The
 * first lies with the runs, so that it is the same however they are named, and moves with them. A
 * labels file that someone else wrote is never changed.
 */
export async function findLabelFiles(
  paths: readonly string[],
  { labels, saveLabels }: { labels?: string; saveLabels?: string },
): Promise<[LabelFile, ...LabelFile[]]> {
  if (saveLabels !== undefined) return [new LabelFile(saveLabels)];
  const given = labels !== undefined && /\.csv$/i.test(labels) ? new LabelFile(labels) : undefined;
  if (given && (await given.isOwn())) return [given];

  const sources = await findSources(paths, { except: labels });
  const files = sources.flatMap(({ path, size }) =>
    size === undefined || path.startsWith("/dev/") ? [] : resolve(path),
  );
  const folders = [...new Set(files.map((file) => realpathSync(dirname(file))))];
  // A link's labels may lie with the link, or with the file that it leads to.
  const targets = files.map((file) => realpathSync(file));
  const allFolders = new Set([...folders, ...targets.map(dirname)]);
  const [path = ""] = paths;
  const isOnePath = paths.length === 1 && files.length > 0 && existsSync(path);
  const home = !isOnePath
    ? resolve(folders.length === 1 ? (folders[0] as string) : "", OF_FOLDER)
    : statSync(path).isDirectory()
      ? join(realpathSync(path), OF_FOLDER)
      : nameBeside(realpathSync(path));

  // The runs may have been opened as a part of a larger folder, or one by one. Release 0.2.0 kept a
  // folder's labels beside it.
  const others = new Set([resolve(OF_FOLDER)]);
  for (const file of [...files, ...targets]) others.add(nameBeside(file));
  for (const folder of allFolders) {
    for (let above = folder; above !== dirname(above); above = dirname(above))
      others.add(join(above, OF_FOLDER)).add(nameBeside(above));
  }
  others.delete(home);
  const found = [...others].filter((file) => existsSync(file) && file !== resolve(labels ?? ""));
  // A folder that has its labels beside it already keeps them in that one file.
  const beside = isOnePath && !existsSync(home) ? nameBeside(realpathSync(path)) : home;
  const first = found.includes(beside) ? beside : home;
  const own = [home, ...files.map(nameBeside), ...paths.map((it) => nameBeside(resolve(it)))];
  if (files.every((file) => basename(file) === "runs.jsonl")) own.push(...folders.map(nameBeside));
  if (!isOnePath) own.push(resolve(OF_FOLDER));
  const toFile = (file: string): LabelFile =>
    new LabelFile(shortest(file), file === first || own.includes(file));
  const known = [home, ...found, resolve(labels ?? "")];
  return [
    toFile(first),
    ...found.filter((file) => file !== first).map(toFile),
    ...(await findStrayFiles(allFolders, known)),
  ];
}

/** The labels that a file of runs left behind when it was renamed, or moved to a folder below. */
async function findStrayFiles(folders: Iterable<string>, known: string[]): Promise<LabelFile[]> {
  const seen = new Set(known.filter(existsSync).map((file) => realpathSync(file)));
  const strays: LabelFile[] = [];
  for (const folder of new Set([...folders].flatMap((it) => [it, dirname(it)]))) {
    for (const path of listLabelFiles(folder).filter((it) => !seen.has(it))) {
      const file = new LabelFile(shortest(path), false, true);
      // Nobody named this file, so one that can't be read is no error.
      const rows = await file.read().catch(() => []);
      if (rows.some(({ fingerprint }) => fingerprint)) strays.push(file);
    }
  }
  return strays;
}

function listLabelFiles(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(".labels.csv"))
      .map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}

function nameBeside(path: string): string {
  return `${path.replace(/\.(nd)?jsonl?(\.gz)?$/i, "")}.labels.csv`;
}

/** From the working directory, if it lies below that. */
function shortest(path: string): string {
  const near = relative("", path);
  return near.startsWith("..") ? path : near;
}
