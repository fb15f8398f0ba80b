import type { AgentRun } from "@eea/core";
import { callsOf } from "@eea/core/internal/compare";
import { tokensOf } from "@eea/core/internal/record";
import { groupKey, startTimeOf } from "@eea/core/internal/summary";
import { asText, truncate } from "@eea/core/internal/text";
import type { Label } from "../api";
import { Database } from "./database";
import { toSearchText } from "./search-text";

const PREVIEW_LENGTH = 200;
/** Runs are stored in batches of about this many characters, since each call into SQLite is slow. */
const BATCH_LENGTH = 50_000;

/** The cells of a row of `runs`, from a JSON list. A run's day is that of its start, unless it names one. */
const INSERT_ROWS = `
  WITH batch AS MATERIALIZED (SELECT jsonb(value) AS cells FROM json_each(?))
  INSERT INTO runs SELECT ${Array.from({ length: 16 }, (_, at) => `cells ->> '$[${at}]'`).join()},
    coalesce(cells ->> '$[16]', date((cells ->> '$[10]') / 1000, 'unixepoch'))
  FROM batch`;

/** The runs in the database. The baseline's come last, and are neither listed nor searched. */
export class RunIndex {
  readonly database = new Database();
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
    this.#batch.rows.push(toRow(run, this.#size++, isBaseline));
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
    const texts = records.map((record) => toSearchText(JSON.parse(record)));
    // One row at a time, since a statement that adds several makes FTS5 write a segment for each.
    for (const text of texts)
      this.database.run("INSERT INTO search (rowid, text) VALUES (?, ?)", [
        this.#searchable++,
        text,
      ]);
    return true;
  }

  /** The place must exist. */
  runAt(place: number): AgentRun {
    return JSON.parse(this.#recordsFrom(place)[0] as string);
  }

  setLabels(labels: ReadonlyMap<string, Label>): void {
    const rows = Array.from(labels, ([id, { success, note, isRandom }]) => [
      id,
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

function toRow(run: AgentRun, place: number, isBaseline: boolean): unknown[] {
  const calls = callsOf(run);
  const input = run.input ?? run.userTurns?.[0]?.text;
  return [
    place,
    isBaseline,
    run.runId,
    run.taskId,
    run.trial,
    run.agent,
    groupKey(run, "model"),
    run.success,
    input === undefined ? "" : truncate(asText(input), PREVIEW_LENGTH),
    `\n${calls.map(({ name }) => name).join("\n")}\n`,
    startTimeOf(run),
    calls.length,
    calls.filter(({ error }) => error !== undefined).length,
    tokensOf(run),
    run.cost,
    run.latencyMs,
    run.metadata?.day == null ? null : groupKey(run, "day"),
  ];
}

/** SQLite would make invalid UTF-8 of half a surrogate pair, and end a text at a NUL. */
function toSqlJson(rows: readonly unknown[][]): string {
  return JSON.stringify(rows).replace(/\\(?:\\|u(d[89a-f]\w\w|0000))/g, (escaped, unit) =>
    unit ? "\ufffd" : escaped,
  );
}
