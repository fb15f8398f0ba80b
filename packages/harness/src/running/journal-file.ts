import { appendFileSync, closeSync, existsSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { checkFormatVersion, FORMAT_VERSIONS, InputError } from "@eea/core/internal/errors";
import { canonicalJson, isObject, type JsonObject } from "@eea/core/internal/json";
import { dropUnfinishedLine, onDisk } from "@eea/runtime";

const CHUNK_BYTES = 2 ** 20;

/**
 * A run's finished work, as JSON Lines: its settings, then one entry for each piece of work. Lines
 * are only appended, so a kill can damage no more than the last, whose work is then done again.
 *
 * A key is a job's name, for its outcome, or `JOB/STEP` for a step of that job.
 */
export class JournalFile {
  readonly #path: string;
  readonly #outcomes = new Map<string, unknown>();
  /** Of the jobs that have no outcome yet. */
  readonly #steps = new Map<string, Map<string, unknown>>();
  /** The first line, until it is written. A run that fails before it begins leaves no journal. */
  #header: JsonObject | undefined;

  /** Reads the journal if there is one, and refuses it if it was written with other settings. */
  constructor(path: string, settings: JsonObject) {
    this.#path = path;
    this.#header = { format_version: FORMAT_VERSIONS.journal, settings };
    if (existsSync(path)) onDisk(path, () => this.#read(settings));
  }

  get(key: string): unknown {
    return this.#outcomes.get(key);
  }

  /** The steps of an unfinished job that an earlier process did. */
  stepsOf(job: string): ReadonlyMap<string, unknown> {
    return this.#steps.get(job) ?? new Map();
  }

  set(key: string, value: unknown): void {
    onDisk(this.#path, () => {
      if (this.#header) appendFileSync(this.#path, `${JSON.stringify(this.#header)}\n`);
      this.#header = undefined;
      appendFileSync(this.#path, `${JSON.stringify({ key, value })}\n`);
    });
    if (!key.includes("/")) this.#keep(key, value);
  }

  #read(settings: JsonObject): void {
    const path = this.#path;
    let count = 0;
    for (const text of wholeLines(path)) {
      const line = parseLine(text, `${path}, entry ${++count},`);
      if (count === 1) {
        checkSame(settingsIn(line, path), settings, path);
        this.#header = undefined;
      } else if ("settings" in line) {
        const message = `Two runs wrote to ${path} at once, so its results are mixed. Start a new run in another folder.`;
        throw new InputError("damaged_journal", message);
      } else {
        this.#keep(String(line.key), line.value);
      }
    }
  }

  #keep(key: string, value: unknown): void {
    const [, job = key, step] = /^([^/]*)\/(.*)$/s.exec(key) ?? [];
    if (step === undefined) {
      this.#outcomes.set(job, value);
      // A benchmark's steps hold all of its text, which may not fit in memory.
      this.#steps.delete(job);
    } else {
      this.#steps.set(job, (this.#steps.get(job) ?? new Map()).set(step, value));
    }
  }
}

function settingsIn(header: JsonObject, path: string): JsonObject {
  const version = checkFormatVersion("journal", header.format_version, path);
  const settings = isObject(header.settings) ? header.settings : {};
  if (version > 1) return settings;
  // Version 1 named a queue's agent by the queue, whose name ends in the release.
  return { ...settings, agent: String(settings.agent).replace(/^(harness-\w+)-0\.1\.0$/, "$1") };
}

/** The lines of the file that are not blank. A cut-off last line is removed from it. */
function* wholeLines(path: string): Generator<string> {
  const file = openSync(path, "r");
  let pieces: Buffer[] = [];
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      let rest = buffer.subarray(0, readSync(file, buffer));
      if (rest.length === 0) break;
      for (let end = rest.indexOf("\n"); end !== -1; end = rest.indexOf("\n")) {
        const line = Buffer.concat([...pieces, rest.subarray(0, end + 1)]);
        [pieces, rest] = [[], rest.subarray(end + 1)];
        const text = line.toString().trim();
        if (text !== "") yield text;
      }
      if (rest.length > 0) pieces.push(rest);
    }
  } finally {
    closeSync(file);
  }
  if (pieces.length > 0) dropUnfinishedLine(path);
}

function parseLine(text: string, place: string): JsonObject {
  let cause: unknown;
  try {
    const value: unknown = JSON.parse(text);
    if (isObject(value)) return value;
  } catch (error) {
    cause = error;
  }
  const message = `${place} is damaged. Delete that line to do its work again, or start a new run.`;
  throw new InputError("damaged_journal", message, { cause });
}

function checkSame(stored: JsonObject, settings: JsonObject, path: string): void {
  const shown = (value: unknown): string => (value == null ? "not set" : canonicalJson(value));
  const differences = [...new Set([...Object.keys(settings), ...Object.keys(stored)])]
    .map((name) => [name, shown(stored[name]), shown(settings[name])])
    .filter(([, was, is]) => was !== is)
    .map(([name, was, is]) => `${name} was ${was} and is now ${is}`);
  if (differences.length === 0) return;
  throw new InputError(
    "settings_changed",
    `Can't resume the run in ${dirname(path)}: ${differences.join("; ")}. Repeat its settings, or choose another output folder.`,
  );
}
