import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type AgentRun, toJSON } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import {
  type JournalFormat,
  OutputFolder,
  RESULTS,
  type Settings,
  writeAtomically,
} from "@eea/runtime";
import type { Journal } from "./context/participant";
import { seal, sealingKey, unseal } from "./seal";

const [RESULT, RUNS] = ["result.json", "runs.jsonl"];

/** The key of the record that opens a journal. */
export const BEGINNING = "beginning";

/** Characters. An agent that floods its log must not fill the disk. */
const LONGEST_LOG = 4_000_000;

/** The journal of a run of one suite. Those of releases 0.1.0 and 0.2.0 have no `kind`. */
export function journalFormat(suite: string): JournalFormat {
  const kind = `harness_${suite.replace("-", "_")}_journal`;
  return {
    kind,
    versionKey: "journal",
    recognizes: (header) =>
      header.kind === undefined
        ? ((isObject(header.settings) && header.settings.suite) || "levels") === suite
        : header.kind === kind,
    upgradeSettings: (settings) => ({
      ...settings,
      // Version 1 named a queue's agent by the queue, whose name ends in the release.
      agent: String(settings.agent).replace(/^(harness-\w+)-0\.1\.0$/, "$1"),
    }),
  };
}

/** The folders of other runs, whose results hold the expected answers: the default ones, and those beside this one. */
export function findOtherRuns(outputDir = ""): string[] {
  const parent = outputDir ? dirname(resolve(outputDir)) : process.cwd();
  const folders = existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
  const holdsRun = (folder: string): boolean =>
    [RESULT, RUNS].every((name) => existsSync(join(folder, name)));
  return [...folders.filter(holdsRun), resolve(RESULTS)];
}

/**
 * What a run keeps in its output folder: its result, its runs, the agent's logs and its finished
 * work. In the journal, a key is a job's name, for its outcome, or `JOB/STEP` for a step of that job.
 */
export class RunStore {
  readonly folder: OutputFolder;
  /** Whether the folder held a finished run when it was opened. */
  readonly wasComplete: boolean;
  readonly #outcomes = new Map<string, unknown>();
  /** Of the jobs that have no outcome yet. */
  readonly #steps = new Map<string, Map<string, unknown>>();
  #key: Buffer | undefined;

  static async open(
    path: string,
    { suite, ...options }: { suite: string; settings: Settings; resume?: boolean },
  ): Promise<RunStore> {
    const format = journalFormat(suite);
    const folder = await OutputFolder.open(path, { ...options, format, files: [RESULT, RUNS] });
    const store = new RunStore(folder);
    try {
      for await (const record of folder.records()) store.#load(record);
      return store;
    } catch (error) {
      await folder.close();
      throw error;
    }
  }

  private constructor(folder: OutputFolder) {
    this.folder = folder;
    this.wasComplete = [RESULT, RUNS].every((name) => existsSync(folder.file(name)));
  }

  outcome(job: string): unknown {
    return this.#outcomes.get(job);
  }

  /** The steps of an unfinished job that an earlier process did. */
  steps(job: string): ReadonlyMap<string, unknown> {
    return this.#steps.get(job) ?? new Map();
  }

  journal(job: string): Journal {
    const steps = this.steps(job);
    return {
      get: (key) => steps.get(key),
      set: (key, value) => this.#append(`${job}/${key}`, value),
      folder: this.#snapshots(job),
    };
  }

  finish(job: string, outcome: object): void {
    this.#append(job, outcome);
    this.#remember(job, outcome);
    rmSync(this.#snapshots(job), { recursive: true, force: true });
  }

  /** Appends to `logs/JOB.log`, which is made when there is something to put in it. */
  log(job: string): (text: string) => void {
    const path = this.folder.file(`logs/${job}.log`);
    let room = LONGEST_LOG;
    return (text) => {
      if (room <= 0) return;
      const kept = text.length < room ? text : `${text.slice(0, room)}\n[The rest is left out.]\n`;
      room -= text.length;
      try {
        mkdirSync(dirname(path), { recursive: true });
        appendFileSync(path, kept);
      } catch {
        // A failed log should not stop the run. If the disk has failed, the journal's next entry reports it.
        room = 0;
      }
    };
  }

  /** The result comes last, so that where it exists the run is complete. */
  async write(result: object, runs: readonly AgentRun[]): Promise<void> {
    const lines = runs.map((run) => `${JSON.stringify(toJSON(run))}\n`);
    await writeAtomically(this.folder.file(RUNS), lines);
    await writeAtomically(this.folder.file(RESULT), [
      JSON.stringify(toJSON(result), null, 2),
      "\n",
    ]);
  }

  /** The first record has the run's id, and so is the only one that is not sealed. */
  #append(key: string, value: unknown): void {
    this.folder.append(this.#key ? { key, sealed: seal(value, this.#key) } : { key, value });
  }

  /** Releases 0.1.0 and 0.2.0 sealed nothing. */
  #load({ key, value, sealed }: JsonObject): void {
    try {
      this.#remember(String(key), sealed ? unseal(String(sealed), this.#key as Buffer) : value);
    } catch (cause) {
      const message = `The journal in ${this.folder.path} is damaged at ${describeValue(key)}. Delete that line to do its work again, or start a new run.`;
      throw new InputError("damaged_journal", message, { cause });
    }
  }

  #snapshots(job: string): string {
    return this.folder.file(`.memory-${job}`);
  }

  #remember(key: string, value: unknown): void {
    if (key === BEGINNING) this.#key = sealingKey((value as { runId: string }).runId);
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
