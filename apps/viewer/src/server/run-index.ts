import type { AgentEvent, AgentRun } from "@eea/core";
import { listCalls } from "@eea/core/internal/compare";
import { countTokens } from "@eea/core/internal/record";
import { findStartTime, groupKey } from "@eea/core/internal/summary";
import { asText, truncate } from "@eea/core/internal/text";
import {
  type Extent,
  Fingerprinter,
  fingerprints,
  type RunBatch,
  type RunName,
  SpillFile,
} from "@eea/traces/internal";
import type { Facet, RunRow } from "../api";
import { hasWord } from "../search/terms";
import { RunSets } from "./run-sets";
import { findMatch, SearchIndex } from "./search-index";

/** What is known of a run without its label and its findings. */
export type IndexRow = Omit<RunRow, "label" | "entry"> & { day: string | null };

/** Where some runs lie in the file, and the place of the first. */
type Batch = { first: number; extent: Extent };

const PREVIEW_LENGTH = 200;
const DAY_MS = 86_400_000;
const dayNames = new Map<number, string>();

/**
 * A short row for each run in memory, and the whole run in a temporary file. The baseline's runs come
 * last, and are neither listed nor searched.
 */
export class RunIndex {
  readonly rows: IndexRow[] = [];
  /** The listed runs of each tool, model, agent and day. */
  readonly facets: Record<Facet, RunSets> = {
    tool: new RunSets(),
    model: new RunSets(),
    agent: new RunSets(),
    day: new RunSets(),
  };
  /** The listed runs in which each tool failed. */
  readonly failing = new RunSets();
  readonly #file = new SpillFile();
  readonly #batches: Batch[] = [];
  readonly #search = new SearchIndex();
  /** Of the listed runs, as far as their fingerprints are known. */
  readonly #names: RunName[] = [];
  readonly #fingerprinter = new Fingerprinter();
  #listed = 0;
  #searchable = 0;

  get shareSearchable(): number {
    return this.#listed === 0 ? 0 : this.#searchable / this.#listed;
  }

  /** The runs must have ids. */
  add({ runs, lines, fingerprints: known }: RunBatch, isBaseline: boolean): void {
    this.#batches.push({ first: this.rows.length, extent: this.#file.write(Buffer.from(lines)) });
    for (const [at, run] of runs.entries()) {
      this.#addRow(run, isBaseline);
      const fingerprint = known[at];
      if (fingerprint !== undefined) this.#names.push({ runId: run.runId as string, fingerprint });
    }
  }

  /** What labels call each listed run. Fingerprints that indexing has not reached are made now. */
  listNames(): readonly RunName[] {
    while (this.#names.length < this.#listed)
      for (const run of this.#listedFrom(this.#names.length)) this.#addName(run);
    return this.#names;
  }

  #addName(run: AgentRun): void {
    this.#fingerprinter.add(run);
    this.#names.push({ runId: run.runId as string, fingerprint: fingerprints.get(run) as string });
  }

  #addRow(run: AgentRun, isBaseline: boolean): void {
    const calls = listCalls(run);
    const row = toRow(run, calls, this.rows.length, isBaseline);
    this.rows.push(row);
    if (isBaseline) return;

    const place = this.#listed++;
    const { tool, model, agent, day } = this.facets;
    day.add(row.day, place);
    for (const { name, error } of calls) {
      tool.add(name, place);
      if (error !== undefined) this.failing.add(name, place);
    }
    model.add(run.metadata?.model, place);
    agent.add(run.agent, place);
    for (const event of run.events) {
      model.add(event.model, place);
      agent.add(event.agent, place);
    }
  }

  /** Makes one more batch searchable, unless all are. This takes longer than all else, so it comes last. */
  indexMoreText(): boolean {
    if (this.#searchable === this.#listed) return false;
    for (const run of this.#listedFrom(this.#searchable)) {
      if (this.#names.length === this.#searchable) this.#addName(run);
      this.#search.add(run, this.#searchable++);
    }
    return true;
  }

  /** Lists of places. The runs that a search finds are in them all. */
  search(search: string): number[][] {
    if (hasWord(search)) return this.#search.find(search);
    // The index holds no punctuation or emoji, so those are looked for in the runs themselves.
    const wanted = JSON.stringify(search.trim()).slice(1, -1);
    return [
      this.#batches.flatMap(({ first, extent }) =>
        this.#file
          .read(extent)
          .split("\n")
          .flatMap((record, at) =>
            record.includes(wanted) && findMatch(JSON.parse(record), search) ? first + at : [],
          ),
      ),
    ];
  }

  /** The place must exist. */
  runAt(place: number): AgentRun {
    return JSON.parse(this.#recordsFrom(place)[0] as string);
  }

  /** A task's runs, the baseline's included. */
  listTrials(taskId: string | null): IndexRow[] {
    return taskId === null ? [] : this.rows.filter((row) => row.taskId === taskId);
  }

  close(): void {
    this.#file.close();
    this.#search.close();
  }

  /** A listed run, and those after it in its batch. No batch has runs of both sides. */
  #listedFrom(place: number): AgentRun[] {
    return this.#recordsFrom(place).map((record) => JSON.parse(record));
  }

  /** The JSON of a run, and of those after it in its batch. */
  #recordsFrom(place: number): string[] {
    const { first, extent } = this.#batches.findLast(({ first }) => first <= place) as Batch;
    return this.#file
      .read(extent)
      .split("\n")
      .slice(place - first);
  }
}

function toRow(run: AgentRun, calls: AgentEvent[], place: number, isBaseline: boolean): IndexRow {
  const input = asText(run.input ?? run.userTurns?.[0]?.text ?? "");
  const started = findStartTime(run) ?? null;
  return {
    place,
    isBaseline,
    runId: run.runId as string,
    taskId: run.taskId ?? null,
    trial: run.trial ?? null,
    agent: run.agent ?? null,
    success: run.success ?? null,
    // The buffer makes a copy. A slice would keep the whole of a long input in memory.
    preview:
      input.length > PREVIEW_LENGTH ? String(Buffer.from(truncate(input, PREVIEW_LENGTH))) : input,
    started,
    day: run.metadata?.day == null ? nameDay(started) : groupKey(run, "day"),
    calls: calls.length,
    errors: calls.filter(({ error }) => error !== undefined).length,
    tokens: countTokens(run) ?? null,
    cost: run.cost ?? null,
    latency: run.latencyMs ?? null,
  };
}

/** The date in UTC. Formatting is slow, so it is done once for each day. */
function nameDay(time: number | null): string | null {
  if (time === null) return null;
  const day = Math.floor(time / DAY_MS);
  if (!dayNames.has(day)) dayNames.set(day, new Date(time).toISOString().slice(0, 10));
  return dayNames.get(day) as string;
}
