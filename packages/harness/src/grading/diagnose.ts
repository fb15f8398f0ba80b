import type { Diagnosis, DiagnosisCounts } from "@eea/core";

/** A score below this is a miss. Only a benchmark's token F1 lies between 0 and 1. */
export const LEAST_HIT = 0.5;

/** Stored text is a copy of what was taught if this share of its word triples was taught. */
const COPIED_SHARE = 0.8;

/** Where a question can be lost, from the first stage to the last. */
const STAGES: readonly Diagnosis[] = ["not_stored", "not_retrieved", "unknown", "misread"];

/** What an agent's memory held once it had learned. */
export interface Holdings {
  taught: readonly string[];
  /** Each item that the agent stored, in order, and what the backend gives back for its key. */
  items: readonly { written: string; kept: string | undefined }[];
}

/** The contents that an agent had for one question. */
export interface Retrieved {
  read: Iterable<string>;
  /** It read these for other questions, and may or may not have kept them. */
  perhapsKept?: Iterable<string>;
}

/**
 * Follows a missed question's evidence from what was taught, through memory, to what the agent read.
 * Text is matched by its letters and digits alone, so a prefix or JSON around it doesn't hide it.
 */
export class Diagnoser {
  readonly #holdings: Holdings;
  readonly #items: Holdings["items"];
  #storesCopies: boolean | undefined;

  constructor(holdings: Holdings) {
    this.#holdings = holdings;
    this.#items = holdings.items.map(({ written, kept }) => ({
      written: compact(written),
      kept: kept && compact(kept),
    }));
  }

  /** @param retrieved `undefined` if the agent never read from memory. */
  diagnose(evidence: readonly string[] | undefined, retrieved: Retrieved | undefined): Diagnosis {
    const usesMemory = this.#items.length > 0 || retrieved !== undefined;
    if (evidence === undefined || !usesMemory) return "unknown";
    const { read = [], perhapsKept = [] } = retrieved ?? {};
    const unread = findMissing(evidence.map(compact), read);
    const neverRead = findMissing(unread, perhapsKept);
    const stages = unread.map((piece) =>
      neverRead.includes(piece) ? this.#whyUnread(piece) : "unknown",
    );
    return earliestStage(stages) ?? "misread";
  }

  #whyUnread(piece: string): Diagnosis {
    const items = this.#items;
    if (items.some(({ kept }) => kept?.includes(piece))) return "not_retrieved";
    if (items.every(({ kept }) => kept === undefined)) return "not_stored";
    const written = items.filter((item) => item.written.includes(piece));
    // The backend either lost the item, or keeps something else in its place.
    if (written.length > 0) return written.some(({ kept }) => kept) ? "unknown" : "not_stored";
    const isSplit = items
      .map((item) => item.written)
      .join("")
      .includes(piece);
    this.#storesCopies ??= copiedShare(this.#holdings) >= COPIED_SHARE;
    return this.#storesCopies && !isSplit ? "not_stored" : "unknown";
  }
}

/** Of several reasons for one miss, the one from the earliest stage. */
export function earliestStage(
  diagnoses: readonly (Diagnosis | undefined)[],
): Diagnosis | undefined {
  return STAGES.find((stage) => diagnoses.includes(stage));
}

export function countDiagnoses(
  results: readonly { score: number; diagnosis?: Diagnosis; error?: unknown }[],
): DiagnosisCounts {
  const misses = results.filter(({ score, error }) => score < LEAST_HIT && !error);
  const count = (stage: Diagnosis): number =>
    misses.filter(({ diagnosis = "unknown" }) => diagnosis === stage).length;
  return {
    notStored: count("not_stored"),
    notRetrieved: count("not_retrieved"),
    misread: count("misread"),
    unknown: count("unknown"),
  };
}

function findMissing(pieces: readonly string[], contents: Iterable<string>): string[] {
  const texts = Array.from(contents, compact);
  return pieces.filter((piece) => !texts.some((text) => text.includes(piece)));
}

function copiedShare({ taught, items }: Holdings): number {
  const known = new Set(taught.flatMap(wordTriples));
  const stored = items.flatMap(({ written }) => wordTriples(written));
  return stored.filter((triple) => known.has(triple)).length / Math.max(1, stored.length);
}

function wordTriples(text: string): string[] {
  const words = plainWords(text);
  return words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`);
}

function compact(text: string): string {
  return plainWords(text).join("");
}

/** An agent may store text as JSON, so its escapes are undone. */
function plainWords(text: string): string[] {
  const unescaped = text.replace(/\\(?:u([\da-f]{4})|[nrt])/gi, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : " ",
  );
  return unescaped.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
