import { randomUUID } from "node:crypto";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  checkFormatVersion,
  FORMAT_VERSIONS,
  InputError,
  invalidOption,
} from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import { JsonLinesFile } from "../files/json-lines-file";
import { onDisk } from "../files/on-disk";
import { writeAtomically } from "../files/write-atomically";
import { listDefaultFolders, RESULTS } from "./default-folder";
import { hasFormat, JOURNAL, type JournalFormat, readHeader, readSettings } from "./journal-format";
import { type FolderLock, lockFolder } from "./lock-folder";
import { describeChanges, type Settings, storedSettings } from "./settings";

export interface OutputFolderOptions {
  format: JournalFormat;
  settings: Settings;
  /** Continues the run that the folder holds, if it holds one. */
  resume?: boolean;
  /** The names of the run's other files. Only a resume may replace them. */
  files: readonly string[];
}

/**
 * The folder of a run that can be resumed. One run at a time uses it. Its journal has the run's
 * settings, and then a record for each piece of finished work.
 */
export class OutputFolder {
  readonly path: string;
  /** Aborts if another run takes the folder over. */
  readonly lockLost: AbortSignal;
  /** Throws if that has happened. */
  readonly checkLock: () => void;
  /** Unlocks the folder. A new folder to which nothing was written is removed. */
  readonly close: () => Promise<void>;
  readonly #journal: JsonLinesFile;
  readonly #header: { id: string; settings: JsonObject };
  /** The header is written with the first record, so a run that fails before that leaves nothing. */
  #isBegun = false;
  #gitignore: string | undefined;

  /** Locks the folder. Refuses one that holds a run, unless that is resumed with its own settings. */
  static async open(path: string, options: OutputFolderOptions): Promise<OutputFolder> {
    if (existsSync(path) && !statSync(path).isDirectory())
      throw invalidOption(`The output folder ${path} is a file.`);
    const makesResults = dirname(resolve(path)) === resolve(RESULTS) && !existsSync(RESULTS);
    const folder = new OutputFolder(path, options, await lockFolder(resolve(path)));
    if (makesResults) folder.#gitignore = resolve(RESULTS, ".gitignore");
    try {
      await folder.#checkContents(options);
      return folder;
    } catch (error) {
      await folder.close();
      throw error;
    }
  }

  private constructor(path: string, { format, settings }: OutputFolderOptions, lock: FolderLock) {
    this.path = path;
    this.lockLost = lock.lost;
    this.checkLock = lock.check;
    this.close = lock.release;
    this.#journal = new JsonLinesFile(resolve(path, JOURNAL));
    const version = { format_version: FORMAT_VERSIONS[format.versionKey], kind: format.kind };
    this.#header = { ...version, id: randomUUID(), settings: storedSettings(settings) };
  }

  /** Different for every run, and the same when one is resumed. */
  get id(): string {
    return this.#header.id;
  }

  /** The settings with which the run was begun. */
  get settings(): JsonObject {
    return this.#header.settings;
  }

  /** The absolute path of a file in the folder, even if the working directory has changed since. */
  file(name: string): string {
    return join(dirname(this.#journal.path), name);
  }

  /** Adds a record to the journal: an object, or its JSON with a line break at the end. */
  append(record: object | string): void {
    this.checkLock();
    if (!this.#isBegun) this.#begin();
    this.#journal.append(record);
  }

  /** The journal's records, from this process and from earlier ones. */
  async *records(): AsyncGenerator<JsonObject> {
    let count = 0;
    for await (const record of this.#journal.read()) {
      if (count++ === 0) continue;
      if ("settings" in record) {
        const message = `Two runs wrote to ${this.#journal.path} at once, so its results are mixed. Start a new run in another folder.`;
        throw new InputError("damaged_journal", message);
      }
      yield record;
    }
  }

  /** Replaces the journal's records. With none, it holds only the settings. */
  async replaceRecords(records: Iterable<object> = []): Promise<void> {
    this.checkLock();
    if (!this.#isBegun) this.#begin();
    const lines = [this.#header, ...records].map((record) => `${JSON.stringify(record)}\n`);
    await writeAtomically(this.#journal.path, lines);
  }

  #begin(): void {
    const gitignore = this.#gitignore;
    if (gitignore) onDisk(gitignore, () => writeFileSync(gitignore, "*\n"));
    this.#journal.append(this.#header);
    this.#isBegun = true;
  }

  async #checkContents({ format, settings, resume, files }: OutputFolderOptions): Promise<void> {
    const found = [...files, JOURNAL].filter((name) => existsSync(this.file(name)));
    const header = await readHeader(this.path);
    // A run that was killed while it wrote its header has nothing to lose.
    if (found.length === 0 || (resume && !header && found[0] === JOURNAL)) return;
    const isResumable = header !== undefined && hasFormat(header, format);
    if (!(resume && isResumable)) {
      const what = header && !isResumable ? "another kind of run" : found.join(", ");
      const fix = isResumable
        ? "Add the option `resume` to continue that run, or choose"
        : "Choose";
      const message = `${this.path} already holds ${what}. ${fix} another output folder.`;
      throw new InputError("output_exists", message);
    }

    checkFormatVersion(format.versionKey, header.format_version, this.#journal.path);
    const stored = readSettings(header, format);
    const changes = describeChanges(stored, settings);
    if (changes.length > 0) {
      const other = await findMatchingFolder(format, settings);
      const fix = other
        ? `The run in ${other} has the present settings. To resume that one, name it as the output folder.`
        : "Change that back. To resume another run or to start a new one, choose another output folder.";
      const message = `Can't resume the run in ${this.path}: ${changes.join("; ")}. ${fix}`;
      throw new InputError("settings_changed", message);
    }
    Object.assign(this.#header, { id: header.id ?? this.id, settings: stored });
    this.#isBegun = true;
  }
}

/** It is only suggested, since a forgotten option could make a run of long ago match. */
async function findMatchingFolder(
  format: JournalFormat,
  settings: Settings,
): Promise<string | undefined> {
  for await (const { path, header } of listDefaultFolders(format))
    if (describeChanges(readSettings(header, format), settings).length === 0) return path;
  return undefined;
}
