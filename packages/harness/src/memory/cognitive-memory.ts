import type { MemoryItem } from "../agents/protocol/messages";
import type { MemoryBackend, MemoryPlace } from "./memory-backend";
import { type Hit, parseRow, SqliteMemory } from "./sqlite-memory";
import { findNames, queryWords, splitWords, withoutStopWords } from "./words";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS mentions (entity TEXT, id INTEGER, PRIMARY KEY (entity, id)) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS mentions_by_item ON mentions (id);
  CREATE TABLE IF NOT EXISTS turns (id INTEGER PRIMARY KEY, session TEXT NOT NULL, length INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS turns_by_session ON turns (session, id);`;

/** Matches that are ranked again, so that one below the limit can still rise above it. */
const CANDIDATES = 100;
const SESSION_WEIGHT = 0.25;
/** What a turn passes to its neighbors. An answer follows its question, so the next gets more. */
const NEIGHBOR_WEIGHTS = { next: 0.5, previous: 0.25 };
/** A turn of up to this many words needs its neighbors to be understood. A longer one, less so. */
const SHORT_TURN = 40;
/** A turn of more words than this covers several things, so a match says less about it. */
const LONG_TURN = 100;
/** The best matches, whose links are followed. */
const LINK_SOURCES = 3;
/** A name in more items than this is too common to be a link. */
const MAX_MENTIONS = 20;
const LINK_WEIGHT = 0.6;
const EPISODE_HALF_LIFE = 200;
const PROCEDURE_BOOST = 1.5;

/** A turn, which is an item with a `metadata.session`, seen from a match in the same session. */
interface NearbyTurn extends Pick<Hit, "id" | "item"> {
  match: number;
  session: string;
  /** In words. */
  length: number;
  matchLength: number;
}

/**
 * SQLite search that also recalls by association. It needs no model.
 *
 * - Stop words. "What", "did" and the like are dropped from a query that has other words.
 * - Sessions. Items that share a `metadata.session` are the turns of one conversation. A turn gains
 *   from the matches of its neighbors and of its session, and a very long one counts for less.
 * - Links. An item that shares a name with one of the best matches is found too, although it has no
 *   word of the query.
 * - Kinds. An `episodic` item fades with age, and a `procedural` one is preferred when a query asks
 *   how. A `semantic` item, which is the default, never fades.
 */
export function cognitiveMemory(place: MemoryPlace): MemoryBackend {
  return new CognitiveMemory(place);
}

class CognitiveMemory extends SqliteMemory {
  constructor(place: MemoryPlace) {
    super(place, SCHEMA);
  }

  override search(query: string, { limit }: { limit: number }): MemoryItem[] {
    const newest = this.rows<{ id: number }>("SELECT max(id) AS id FROM items")[0]?.id ?? 0;
    const asksHow = /\b(?:how (?:do|does|to|can|should)|steps?|procedure)\b/i.test(query);
    const weigh = (hit: Hit): Hit => ({
      ...hit,
      score: hit.score * weighByKind(parseRow(hit), newest - hit.id, asksHow),
    });
    const words = withoutStopWords(queryWords(query));
    const matches = this.matches(words, Math.max(limit, CANDIDATES));
    const direct = this.#inContext(matches, words).map(weigh).sort(bestFirst);
    const linked = direct
      .slice(0, LINK_SOURCES)
      .flatMap((hit) => this.#followLinks(hit).map(weigh));
    // A map keeps each item at its first, and so its best, place.
    const ranked = new Map([...direct, ...linked].sort(bestFirst).map((hit) => [hit.id, hit]));
    return [...ranked.values()].slice(0, limit).map(parseRow);
  }

  protected override index(id: number, item: MemoryItem): void {
    super.index(id, item);
    const session = item.metadata?.session;
    if (session != null) {
      const { length } = splitWords(item.content);
      this.run("INSERT INTO turns VALUES (?, ?, ?)", id, JSON.stringify(session), length);
      return;
    }
    for (const name of findNames(item.content)) {
      this.run("INSERT INTO mentions VALUES (?, ?)", name, id);
    }
  }

  protected override unindex(id: number): void {
    super.unindex(id);
    this.run("DELETE FROM mentions WHERE id = ?", id);
    this.run("DELETE FROM turns WHERE id = ?", id);
  }

  /** The matches and their neighbors, each with what it gains from the turns around it. */
  #inContext(matches: readonly Hit[], words: readonly string[]): Hit[] {
    const hits = new Map(matches.map((hit) => [hit.id, { ...hit }]));
    const scores = new Map(matches.map(({ id, score }) => [id, score]));
    const nearby = this.#turnsAround([...scores.keys()]);
    const sessions = nearby.length > 0 ? this.#sessionScores(words) : undefined;
    for (const { id, item, match, length, matchLength } of nearby) {
      if (id === match) continue;
      const hit = hits.get(id) ?? { id, item, score: 0 };
      const weight = id > match ? NEIGHBOR_WEIGHTS.next : NEIGHBOR_WEIGHTS.previous;
      hit.score +=
        (scores.get(match) ?? 0) *
        weight *
        (SHORT_TURN / Math.max(SHORT_TURN, length, matchLength));
      hits.set(id, hit);
    }
    for (const { id, session, length } of new Map(nearby.map((turn) => [turn.id, turn])).values()) {
      const hit = hits.get(id) as Hit;
      hit.score += SESSION_WEIGHT * (sessions?.get(session) ?? 0);
      hit.score *= Math.sqrt(LONG_TURN / Math.max(LONG_TURN, length));
    }
    return [...hits.values()];
  }

  /** Each of these items that is a turn, with the turn before it and the one after it. */
  #turnsAround(ids: readonly number[]): NearbyTurn[] {
    const sql = `
      SELECT near.id, item, own.id AS match, own.session, near.length, own.length AS matchLength
      FROM turns AS own JOIN turns AS near ON near.id IN (
        own.id,
        (SELECT max(id) FROM turns WHERE session = own.session AND id < own.id),
        (SELECT min(id) FROM turns WHERE session = own.session AND id > own.id))
      JOIN items ON items.id = near.id
      WHERE own.id IN (SELECT value FROM json_each(?))`;
    return this.rows<NearbyTurn>(sql, JSON.stringify(ids));
  }

  /** For each word, a session scores what its best turn does. So covering more words scores more. */
  #sessionScores(words: readonly string[]): Map<string, number> {
    const sql = `
      WITH hits AS MATERIALIZED (SELECT rowid AS id, -bm25(words) AS score FROM words WHERE words MATCH ?)
      SELECT session, max(score) AS score FROM hits JOIN turns USING (id) GROUP BY session`;
    const scores = new Map<string, number>();
    for (const word of words) {
      for (const { session, score } of this.rows<{ session: string; score: number }>(
        sql,
        `"${word}"`,
      )) {
        scores.set(session, (scores.get(session) ?? 0) + score);
      }
    }
    return scores;
  }

  #followLinks(source: Hit): Hit[] {
    const sql = `
      SELECT DISTINCT items.id, items.item FROM mentions AS own
      JOIN mentions AS other ON other.entity = own.entity AND other.id != own.id
      JOIN items ON items.id = other.id
      WHERE own.id = ? AND (SELECT count(*) FROM mentions WHERE entity = own.entity) <= ?`;
    const score = source.score * LINK_WEIGHT;
    return this.rows<Hit>(sql, source.id, MAX_MENTIONS).map((row) => ({ ...row, score }));
  }
}

function weighByKind({ kind }: MemoryItem, age: number, asksHow: boolean): number {
  if (kind === "episodic") return 0.5 + 0.5 * 2 ** (-age / EPISODE_HALF_LIFE);
  return kind === "procedural" && asksHow ? PROCEDURE_BOOST : 1;
}

function bestFirst(a: Hit, b: Hit): number {
  return b.score - a.score || b.id - a.id;
}
