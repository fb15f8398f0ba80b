import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { checkFormatVersion, FORMAT_VERSIONS } from "@eea/core/internal/errors";
import Database from "libsql";
import type { MemoryItem, MemoryPage } from "../agents/protocol/messages";
import type { MemoryBackend, MemoryPlace } from "./memory-backend";
import { queryWords, splitWords } from "./words";

const FILE = "memory.db";

// Keys and items are stored as JSON, since SQLite's text would lose a NUL or a lone surrogate.
// A run recovers from its journal and never from this file, so nothing waits for the disk.
const SCHEMA = `
  PRAGMA journal_mode = MEMORY;
  PRAGMA synchronous = OFF;
  CREATE TABLE IF NOT EXISTS items (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, item TEXT NOT NULL);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    content, tokenize = 'porter unicode61 remove_diacritics 2');
  PRAGMA user_version = ${FORMAT_VERSIONS.memory};`;

/** A later `put` has a higher id, and a better match a higher score. */
export interface Hit {
  id: number;
  item: string;
  score: number;
}

/** One SQLite file in the folder, with full-text search over the content, ranked by BM25. */
export function sqliteMemory(place: MemoryPlace): MemoryBackend {
  return new SqliteMemory(place);
}

export class SqliteMemory implements MemoryBackend {
  readonly #file: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<unknown[]>>();

  constructor({ folder }: MemoryPlace, moreSchema = "") {
    this.#file = join(folder, FILE);
    this.#database = new Database(this.#file);
    const [stored] = this.rows<{ user_version: number }>("PRAGMA user_version");
    checkFormatVersion("memory", stored?.user_version || undefined, this.#file);
    this.#database.exec(SCHEMA + moreSchema);
  }

  put(item: MemoryItem): void {
    this.#database.transaction(() => {
      this.delete(item.key);
      const json = [JSON.stringify(item.key), JSON.stringify(item)];
      this.index(this.run("INSERT INTO items (key, item) VALUES (?, ?)", ...json), item);
    })();
  }

  get(key: string): MemoryItem | null {
    const row = this.#find(key);
    return row ? parseRow(row) : null;
  }

  delete(key: string): void {
    const row = this.#find(key);
    if (row === undefined) return;
    this.unindex(row.id);
    this.run("DELETE FROM items WHERE id = ?", row.id);
  }

  search(query: string, { limit }: { limit: number }): MemoryItem[] {
    return this.matches(queryWords(query), limit).map(parseRow);
  }

  list({ cursor, limit }: { cursor?: string; limit: number }): MemoryPage {
    const sql = "SELECT id, item FROM items WHERE id > ? ORDER BY id LIMIT ?";
    const rows = this.rows<Omit<Hit, "score">>(sql, Number(cursor) || 0, limit + 1);
    const page = rows.slice(0, limit);
    return { items: page.map(parseRow), cursor: rows.length > limit ? `${page.at(-1)?.id}` : null };
  }

  copy(place: MemoryPlace): MemoryBackend {
    copyFileSync(this.#file, join(place.folder, FILE));
    return new (this.constructor as typeof SqliteMemory)(place);
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  protected index(id: number, { content }: MemoryItem): void {
    this.run("INSERT INTO words (rowid, content) VALUES (?, ?)", id, splitWords(content).join(" "));
  }

  protected unindex(id: number): void {
    this.run("DELETE FROM words WHERE rowid = ?", id);
  }

  /** The items that hold any of the words. Quoting keeps a word from being an operator. */
  protected matches(words: readonly string[], limit: number): Hit[] {
    if (words.length === 0) return [];
    const sql = `
      SELECT id, item, score FROM items JOIN (
        SELECT rowid AS id, -bm25(words) AS score FROM words WHERE words MATCH ?
        ORDER BY score DESC, id DESC LIMIT ?) USING (id)
      ORDER BY score DESC, id DESC`;
    return this.rows<Hit>(sql, words.map((word) => `"${word}"`).join(" OR "), limit);
  }

  protected rows<Row>(sql: string, ...values: (string | number)[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  /** Returns the id of the row that was inserted last. */
  protected run(sql: string, ...values: (string | number)[]): number {
    return Number(this.#statement(sql).run(values).lastInsertRowid);
  }

  #find(key: string): Omit<Hit, "score"> | undefined {
    return this.rows<Hit>("SELECT id, item FROM items WHERE key = ?", JSON.stringify(key))[0];
  }

  #statement(sql: string): Database.Statement<unknown[]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

export function parseRow(row: { item: string }): MemoryItem {
  return JSON.parse(row.item);
}
