import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { AgentRun } from "@eea/core";
import { checkFormatVersion, FORMAT_VERSIONS, InputError } from "@eea/core/internal/errors";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { parseRun } from "@eea/core/internal/record";
import { dropUnfinishedLine, onDisk, writeAtomically } from "@eea/runtime";
import { writeRuns } from "@eea/traces";
import { readJsonValues, runLine } from "@eea/traces/internal";
import type { Results } from "./results";
import { slotOf, stampOf } from "./stamp";

const RESULTS = "eea-results";

/** A new folder under `eea-results/`, whose name sorts by time, or the latest one to resume. */
export function defaultFolder(resume: boolean): string {
  const latest = (resume && existsSync(RESULTS) ? readdirSync(RESULTS) : [])
    .filter((name) => /^\d{4}-/.test(name) && existsSync(join(RESULTS, name, "journal.jsonl")))
    .sort()
    .at(-1);
  if (latest) return join(RESULTS, latest);
  onDisk(RESULTS, () => {
    if (mkdirSync(RESULTS, { recursive: true })) writeFileSync(join(RESULTS, ".gitignore"), "*\n");
  });
  return join(RESULTS, new Date().toISOString().replace(/[:.]/g, "-"));
}

/**
 * What an experiment stores. `runs.jsonl` gets each run once it is graded. `journal.jsonl` has the
 * settings, and then each run as the agent left it, so that a judge's failure loses none. Lines are
 * only appended, so a kill can damage no more than the last.
 */
export class OutputFolder {
  readonly path: string;
  readonly #runs: string;
  readonly #journal: string;
  #header: JsonObject;

  /** @param settings What must stay the same for a resume, by the words that name it. */
  constructor(path: string, settings: JsonObject, gates: readonly string[]) {
    this.path = path;
    this.#runs = join(path, "runs.jsonl");
    this.#journal = join(path, "journal.jsonl");
    const format_version = FORMAT_VERSIONS.experimentJournal;
    this.#header = {
      format_version,
      kind: "experiment_journal",
      id: randomUUID(),
      settings,
      gates,
    };
  }

  /** The same after a resume. */
  get id(): string {
    return String(this.#header.id);
  }

  /** Adds the graded runs that are there to the results, and gives those that are still to grade. */
  async open(resume: boolean, results: Results): Promise<AgentRun[]> {
    if (resume && existsSync(this.#journal)) return this.#reopen(results);
    if (existsSync(this.#journal) || existsSync(this.#runs)) {
      const code = existsSync(this.#journal) ? "experiment_exists" : "output_exists";
      throw new InputError(code, `${this.path} has runs already. Choose another output folder.`);
    }
    await this.trimJournal();
    return [];
  }

  /** Gives the run as it is stored, so that it is graded the same with and without a resume. */
  keepUngraded(run: AgentRun): AgentRun {
    return parseRun(JSON.parse(append(this.#journal, run)));
  }

  keepGraded(run: AgentRun): void {
    append(this.#runs, run);
  }

  runs(): AsyncGenerator<AgentRun> {
    return runsIn(this.#runs);
  }

  /** Leaves only the settings, for when the runs are no longer needed. */
  trimJournal(): Promise<void> {
    return writeAtomically(this.#journal, [`${JSON.stringify(this.#header)}\n`]);
  }

  async #reopen(results: Results): Promise<AgentRun[]> {
    await this.#checkHeader();
    for (const file of [this.#journal, this.#runs]) dropUnfinishedLine(file);
    let hasErrors = false;
    for await (const run of this.runs()) {
      if (hasError(run)) hasErrors = true;
      else if (!results.has(slotOf(run))) results.add(run);
    }
    if (hasErrors) await writeRuns(this.#runs, withoutErrors(this.runs()));

    const ungraded = new Map<string, AgentRun>();
    for await (const run of runsIn(this.#journal))
      if (!results.has(slotOf(run))) ungraded.set(JSON.stringify(slotOf(run)), run);
    return [...ungraded.values()];
  }

  async #checkHeader(): Promise<void> {
    let header: unknown;
    for await (const { value } of readJsonValues(this.#journal)) {
      header = value;
      break;
    }
    if (!isObject(header) || header.kind !== "experiment_journal" || !isObject(header.settings))
      throw new InputError("output_exists", `${this.path} holds no experiment to resume.`);
    checkFormatVersion("experimentJournal", header.format_version, this.#journal);
    const stored = header.settings;
    const changed = Object.entries(this.#header.settings as JsonObject).find(
      ([name, value]) => stored[name] !== value,
    );
    if (changed) {
      const [name, value] = changed;
      const how =
        typeof value === "number" ? `was ${stored[name]} and is now ${value}` : "has changed";
      throw new InputError(
        "settings_changed",
        `Can't resume the experiment in ${this.path}: ${name} ${how}. Change that back, or start a new experiment.`,
      );
    }
    const gates = this.#header.gates as string[];
    const dropped = [header.gates ?? []].flat().find((gate) => !gates.includes(String(gate)));
    if (dropped !== undefined) {
      const message = `Can't resume the experiment in ${this.path} without its gate ${dropped}. Repeat the options that it began with.`;
      throw new InputError("settings_changed", message);
    }
    this.#header = header;
  }
}

function append(path: string, run: AgentRun): string {
  const line = runLine(run);
  onDisk(path, () => appendFileSync(path, line));
  return line;
}

async function* runsIn(path: string): AsyncGenerator<AgentRun> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return;
  for await (const { value } of readJsonValues(path))
    if (!(isObject(value) && value.kind === "experiment_journal")) yield AgentRun.from(value);
}

/** A run that a metric could not grade is graded again, from the journal. */
function hasError(run: AgentRun): boolean {
  return run.success === undefined && (stampOf(run)?.grades?.length ?? 0) > 0;
}

async function* withoutErrors(runs: AsyncIterable<AgentRun>): AsyncGenerator<AgentRun> {
  for await (const run of runs) if (!hasError(run)) yield run;
}
