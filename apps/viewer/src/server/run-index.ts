import type { AgentRun } from "@eea/core";
import { listCalls } from "@eea/core/internal/compare";
import { countTokens } from "@eea/core/internal/record";
import { findStartTime, groupKey } from "@eea/core/internal/summary";
import { asText, truncate } from "@eea/core/internal/text";
import type { Label } from "../api";
import { hasWord } from "../search/terms";
import { Database } from "./database";
import { findMatch, SearchIndex } from "./search-index";

const PREVIEW_LENGTH = 200;
/** Runs are stored in batches of about this many characters, since each call into SQLite is slow. */
const BATCH_LENGTH = 50_000;

/** The cells of a row of `runs`, from a JSON list. A run's day is that of its start, unless it names one. */
const INSERT_ROWS = `
  WITH batch AS MATERIALIZED (SELECT jsonb(value) AS cells FROM json_each(?))
  INSERT INTO runs SELECT ${Array.from({ length: 17 }, (_, at) => `cells ->> '$[${at}]'`).join()},
    coalesce(cells ->> '$[17]', date((cells ->> '$[10]') / 1000, 'unixepoch'))
  FROM batch`;

/** The runs in the database. The baseline's come last, and are neither listed nor searched. */
export class RunIndex {
  readonly database = new Database();
  /** How many of the listed runs each model and each agent took part in. */
  readonly participants = { model: new Map<string, number>(), agent: new Map<string, number>() };
  readonly #search = new SearchIndex(this.database);
  #size = 0;
  #listed = 0;
  #searchable = 0;
  #batch = { rows: [] as unknown[][], records: [] as string[], length: 0 };

  get size(): number {
    return this.#size;
  }

  get shareSearchable(): number {
    return this.#listed === 0 ? 0 : this.#searchable / this.#listed;
  }

  /** The run must have an id. It can be found after the next `flush`. */
  add(run: AgentRun, isBaseline: boolean): void {
    const record = JSON.stringify(run);
    const names = { model: listParticipants(run, "model"), agent: listParticipants(run, "agent") };
    for (const key of isBaseline ? [] : (["model", "agent"] as const)) {
      const counts = this.participants[key];
      for (const name of names[key]) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    this.#batch.rows.push(toRow(run, this.#size++, isBaseline, names));
    this.#batch.records.push(record);
    this.#batch.length += record.length;
    if (!isBaseline) this.#listed++;
    if (this.#batch.length >= BATCH_LENGTH) this.flush();
  }

  flush(): void {
    const { rows, records } = this.#batch;
    if (rows.length === 0) return;
    this.#batch = { rows: [], records: [], length: 0 };
    this.database.run("INSERT INTO records VALUES (?, ?)", [
      this.#size - rows.length,
      records.join("\n"),
    ]);
    this.database.run(INSERT_ROWS, [toSqlJson(rows)]);
  }

  /** Makes one more batch searchable, unless all are. This takes longer than all else, so it comes last. */
  indexMoreText(): boolean {
    if (this.#searchable === this.#listed) return false;
    const first = this.#searchable;
    const records = this.#recordsFrom(first).slice(0, this.#listed - first);
    for (const record of records) this.#search.add(JSON.parse(record), this.#searchable++);
    return true;
  }

  /** Lists of places. The runs that a search finds are in them all. */
  search(search: string): number[][] {
    if (hasWord(search)) return this.#search.find(search);
    // The index holds no punctuation or emoji, so those are looked for in the runs themselves.
    const batches = this.database.column<number>(
      "SELECT first AS item FROM records WHERE instr(lines, ?)",
      [JSON.stringify(search.trim()).slice(1, -1)],
    );
    return [
      batches.flatMap((first) =>
        this.#recordsFrom(first).flatMap((record, at) =>
          findMatch(JSON.parse(record), search) ? first + at : [],
        ),
      ),
    ];
  }

  /** The place must exist. */
  runAt(place: number): AgentRun {
    return JSON.parse(this.#recordsFrom(place)[0] as string);
  }

  setLabels(labels: ReadonlyMap<number, Label>): void {
    const rows = Array.from(labels, ([place, { success, note, isRandom }]) => [
      place,
      success,
      note,
      isRandom,
    ]);
    this.database.run("DELETE FROM labels");
    this.database.run(
      "INSERT OR REPLACE INTO labels SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?)",
      [toSqlJson(rows)],
    );
  }

  /** The JSON of a run, and of those after it in its batch. */
  #recordsFrom(place: number): string[] {
    const { first, lines } = this.database.one<{ first: number; lines: string }>(
      "SELECT first, lines FROM records WHERE first <= ? ORDER BY first DESC LIMIT 1",
      [place],
    );
    return lines.split("\n").slice(place - first);
  }
}

function toRow(
  run: AgentRun,
  place: number,
  isBaseline: boolean,
  names: Record<"model" | "agent", string[]>,
): unknown[] {
  const calls = listCalls(run);
  const input = run.input ?? run.userTurns?.[0]?.text;
  return [
    place,
    isBaseline,
    run.runId,
    run.taskId,
    run.trial,
    run.agent,
    toLines(names.model),
    run.success,
    input === undefined ? "" : truncate(asText(input), PREVIEW_LENGTH),
    toLines(calls.map(({ name }) => name)),
    findStartTime(run),
    calls.length,
    calls.filter(({ error }) => error !== undefined).length,
    countTokens(run),
    run.cost,
    run.latencyMs,
    toLines(names.agent),
    run.metadata?.day == null ? null : groupKey(run, "day"),
  ];
}

function listParticipants(run: AgentRun, key: "model" | "agent"): string[] {
  const own = key === "agent" ? run.agent : run.metadata?.model;
  const names = new Set(typeof own === "string" ? [own] : []);
  for (const { [key]: name } of run.events) if (name !== undefined) names.add(name);
  return [...names];
}

/** A list in one cell, so that `instr` finds a whole name between two line breaks. */
function toLines(names: readonly string[]): string {
  return `\n${names.join("\n")}\n`;
}

/** SQLite would make invalid UTF-8 of half a surrogate pair, and end a text at a NUL. */
function toSqlJson(rows: readonly unknown[][]): string {
  return JSON.stringify(rows).replace(/\\(?:\\|u(d[89a-f]\w\w|0000))/g, (escaped, unit) =>
    unit ? "\ufffd" : escaped,
  );
}
