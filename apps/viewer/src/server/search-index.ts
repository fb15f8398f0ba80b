import type { AgentRun } from "@eea/core";
import { mapKey } from "@eea/core/internal/text";
import Libsql from "libsql";
import type { RunRow } from "../api";
import { decodeEscapes, findFirstHit, splitTerms } from "../search/terms";
import { listRunTexts, readSystemPrompt } from "../search/texts";

/** Scripts without spaces. Each character is indexed as a word, so that a phrase finds any stretch. */
const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]/g;
/** A character for private use, which FTS5 takes for a word. So no phrase reaches across it. */
const BETWEEN_FIELDS = " \ue000 ";
/** Where the next field starts in JSON text. */
const NEXT_FIELD = /,(?=\s*\\*")/g;
const CONTEXT = 50;

type FtsTable = Record<"insert" | "match", Libsql.Statement>;

/**
 * The full-text index of the runs. Each different system prompt is in it once, however many runs have it.
 * It is one of SQLite's temporary files, which has no name on disk, so no copy of the traces is left
 * behind however the process ends.
 */
export class SearchIndex {
  readonly #database = new Libsql(":memory:");
  readonly #tables: Record<"search" | "prompts", FtsTable>;
  readonly #promptIds = new Map<string, number>();
  readonly #runsByPrompt: number[][] = [];

  constructor() {
    // libsql keeps temporary databases in memory unless it is told otherwise before they are opened.
    this.#database.exec(`
      PRAGMA temp_store = FILE;
      ATTACH '' AS disk;
      PRAGMA disk.page_size = 32768;
      PRAGMA disk.cache_size = -48000;
      PRAGMA disk.journal_mode = OFF;
      BEGIN;`);
    this.#tables = { search: this.#createTable("search"), prompts: this.#createTable("prompts") };
  }

  add(run: AgentRun, place: number): void {
    this.#insert("search", place, listRunTexts(run));
    const prompt = readSystemPrompt(run);
    if (prompt === undefined) return;
    const key = mapKey(prompt);
    const id = this.#promptIds.get(key) ?? this.#runsByPrompt.push([]) - 1;
    if (!this.#promptIds.has(key)) this.#insert("prompts", id, [prompt]);
    this.#promptIds.set(key, id);
    this.#runsByPrompt[id]?.push(place);
  }

  /**
   * Lists of places. A run has every term of the search, of which the last may be unfinished, if it
   * is in them all. Terms are quoted, so nothing that a user types is an operator.
   */
  find(search: string): number[][] {
    const terms = splitTerms(search);
    const isUnfinished = /[\p{L}\p{N}]$/u.test(search);
    const lists: number[][] = [];
    const onlyInRuns: string[] = [];
    for (const [at, term] of terms.entries()) {
      const phrase = `"${toWords(term).replaceAll('"', '""')}"${isUnfinished && at === terms.length - 1 ? "*" : ""}`;
      const byPrompt = this.#match("prompts", phrase).flatMap((id) => this.#runsByPrompt[id] ?? []);
      if (byPrompt.length === 0) onlyInRuns.push(phrase);
      else lists.push([...new Set(byPrompt.concat(this.#match("search", phrase)))]);
    }
    if (onlyInRuns.length > 0) lists.push(this.#match("search", onlyInRuns.join(" ")));
    return lists;
  }

  close(): void {
    this.#database.close();
  }

  #createTable(name: string): FtsTable {
    this.#database.exec(`CREATE VIRTUAL TABLE disk.${name} USING fts5(
      text, content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
    )`);
    return {
      insert: this.#database.prepare(`INSERT INTO ${name} (rowid, text) VALUES (?, ?)`),
      // One list is many times faster than a row for each match.
      match: this.#database.prepare(`SELECT json_group_array(rowid) AS ids FROM ${name}(?)`),
    };
  }

  #match(table: "search" | "prompts", query: string): number[] {
    const [{ ids }] = this.#tables[table].match.all([query]) as [{ ids: string }];
    return JSON.parse(ids);
  }

  /** One row at a time, since a statement that adds several makes FTS5 write a segment for each. */
  #insert(table: "search" | "prompts", id: number, texts: readonly string[]): void {
    const fields: string[] = [];
    for (const text of new Set(texts)) {
      const own = text.includes('":') ? text.replace(NEXT_FIELD, BETWEEN_FIELDS) : text;
      fields.push(own);
      // As it is too, since the backslash of C:\new is no escape.
      const decoded = own.includes("\\") ? decodeEscapes(own) : own;
      if (decoded !== own) fields.push(decoded);
    }
    const words = toWords(fields.join(BETWEEN_FIELDS));
    this.#tables[table].insert.run([id, words]);
  }
}

function toWords(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[ßẞ]/g, "ss")
    .replace(UNSPACED, " $& ")
    .replaceAll("\0", " ");
}

/** The text around a search's first hit in a run. */
export function findMatch(run: AgentRun, search: string): RunRow["match"] {
  const texts = [listRunTexts(run), [readSystemPrompt(run) ?? ""]];
  const found = findFirstHit(texts, (own) => own, search);
  if (found === undefined) return undefined;
  const { text } = found;
  const [start, end] = found.hit;
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const parts = [
    start > CONTEXT ? `…${before}` : before,
    text.slice(start, end),
    text.slice(end, end + 3 * CONTEXT),
  ];
  return parts.map((part) => (text.includes('":') ? decodeEscapes(part) : part)) as RunRow["match"];
}
