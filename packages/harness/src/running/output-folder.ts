import { appendFileSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type AgentRun, toJSON } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import { lockFolder, onDisk } from "@eea/runtime";
import writeFileAtomic from "write-file-atomic";
import type { Journal } from "./context/journal";
import { JournalFile } from "./journal-file";

const [RESULT, RUNS, JOURNAL] = ["result.json", "runs.jsonl", "journal.jsonl"];

/** Characters. An agent that floods its log must not fill the disk. */
const LONGEST_LOG = 4_000_000;

/** Where a run keeps its result, its runs, its journal and the agent's logs. One run at a time uses it. */
export class OutputFolder {
  readonly path: string;
  readonly journal: JournalFile;
  /** Whether it held a finished run when it was opened. */
  readonly wasComplete: boolean;
  readonly lockLost: AbortSignal;
  readonly close: () => Promise<void>;

  /** Refuses a folder that holds a run, unless that run is to be resumed. */
  static async open(path: string, settings: JsonObject, resume: boolean): Promise<OutputFolder> {
    if (existsSync(path) && !statSync(path).isDirectory()) {
      throw new InputError("invalid_option", `The output folder ${path} is a file.`);
    }
    const lock = await lockFolder(resolve(path));
    try {
      return new OutputFolder(path, settings, resume, lock);
    } catch (error) {
      await lock.release();
      throw error;
    }
  }

  private constructor(
    path: string,
    settings: JsonObject,
    resume: boolean,
    lock: Awaited<ReturnType<typeof lockFolder>>,
  ) {
    const found = [RESULT, RUNS, JOURNAL].filter((name) => existsSync(join(path, name)));
    const resumable = found.includes(JOURNAL);
    if (found.length > 0 && !(resume && resumable)) {
      const fix = resumable ? "Add --resume to continue that run, or choose" : "Choose";
      const message = `${path} already holds ${found.join(", ")}. ${fix} another output folder.`;
      throw new InputError("output_exists", message);
    }
    this.path = resolve(path);
    this.journal = new JournalFile(join(this.path, JOURNAL), settings);
    this.wasComplete = found.includes(RESULT) && found.includes(RUNS);
    this.lockLost = lock.lost;
    this.close = lock.release;
  }

  journalOf(job: string): Journal {
    const steps = this.journal.stepsOf(job);
    return {
      get: (key) => steps.get(key),
      set: (key, value) => {
        this.lockLost.throwIfAborted();
        this.journal.set(`${job}/${key}`, value);
      },
      folder: this.#snapshotsOf(job),
    };
  }

  finishJob(job: string, outcome: object): void {
    this.lockLost.throwIfAborted();
    this.journal.set(job, outcome);
    rmSync(this.#snapshotsOf(job), { recursive: true, force: true });
  }

  /** Appends to `logs/NAME.log`, which is made when there is something to put in it. */
  log(name: string): (text: string) => void {
    const path = join(this.path, "logs", `${name}.log`);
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
  write(result: object, runs: readonly AgentRun[]): void {
    this.#replace(
      RUNS,
      runs.map((run) => `${JSON.stringify(toJSON(run))}\n`),
    );
    this.#replace(RESULT, [JSON.stringify(toJSON(result), null, 2), "\n"]);
  }

  #snapshotsOf(job: string): string {
    return join(this.path, `.memory-${job}`);
  }

  #replace(name: string, pieces: string[]): void {
    const path = join(this.path, name);
    // As bytes, since many trials make more text than one string can hold.
    const content = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
    onDisk(path, () => writeFileAtomic.sync(path, content));
  }
}
