import Libsql from "libsql";

/** libsql aborts the process if it is given a boolean, so these are all that may be bound. */
export type SqlValue = string | number | null;

const SCHEMA = `
  CREATE TABLE disk.runs (
    place INTEGER PRIMARY KEY, is_baseline INTEGER, run_id TEXT, task_id TEXT, trial INTEGER,
    agent TEXT, models TEXT, success INTEGER, preview TEXT, tools TEXT,
    started REAL, calls INTEGER, errors INTEGER, tokens INTEGER, cost REAL, latency REAL, agents TEXT,
    day TEXT
  );
  -- Whole runs as JSON Lines, in batches by the place of the first.
  CREATE TABLE disk.records (first INTEGER PRIMARY KEY, lines TEXT);
  CREATE TABLE disk.labels (place INTEGER PRIMARY KEY, success INTEGER, note TEXT, is_random INTEGER);
  CREATE VIRTUAL TABLE disk.search USING fts5(
    text, content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
  );
  CREATE VIRTUAL TABLE disk.prompts USING fts5(
    text, content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
  );`;

/**
 * The index of the runs. It is one of SQLite's temporary files, which has no name on disk, so no
 * copy of the traces is left behind however the process ends.
 */
export class Database {
  readonly #connection = new Libsql(":memory:");
  /** libsql frees a statement only with the garbage, so each text is prepared once. */
  readonly #statements = new Map<string, Libsql.Statement>();

  constructor() {
    // libsql keeps temporary databases in memory unless it is told otherwise before they are opened.
    this.#connection.exec(`
      PRAGMA temp_store = FILE;
      ATTACH '' AS disk;
      PRAGMA disk.page_size = 32768;
      PRAGMA disk.cache_size = -48000;
      PRAGMA disk.journal_mode = OFF;
      ${SCHEMA}
      BEGIN;`);
  }

  run(sql: string, values: readonly SqlValue[] = []): void {
    this.#prepare(sql).run(values);
  }

  all<Row>(sql: string, values: readonly SqlValue[] = []): Row[] {
    return this.#prepare(sql).all(values) as Row[];
  }

  /** For a query that always gives one row. */
  one<Row>(sql: string, values: readonly SqlValue[] = []): Row {
    return this.all<Row>(sql, values)[0] as Row;
  }

  /** A query's only column, which must be called `item`. This is many times faster than `all`. */
  column<Item>(sql: string, values: readonly SqlValue[] = []): Item[] {
    return JSON.parse(
      this.one<{ items: string }>(`SELECT json_group_array(item) AS items FROM (${sql})`, values)
        .items,
    );
  }

  close(): void {
    this.#connection.close();
  }

  #prepare(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

export function fromSql(value: number | null): boolean | null {
  return value === null ? null : value === 1;
}
