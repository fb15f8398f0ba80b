import { MAX_DEPTH } from "@eea/core/internal/json";
import {
  BACKSLASH,
  byteBefore,
  CLOSE_LIST,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  NEWLINE,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
} from "./bytes";

/**
 * - `complete`: the value ended.
 * - `more`: the bytes ran out first.
 * - `member-list`: a list opened as a direct member of the value. Scanning can go on.
 * - `broken`: these bytes can't be JSON, whatever follows.
 */
export type ScanResult = "complete" | "more" | "member-list" | "broken" | "too-deep";

/**
 * Finds where one JSON value ends, without parsing it. `JSON.parse` then reads the value, which is
 * several times faster than any parser written in JavaScript, and judges its syntax.
 *
 * In UTF-8 no byte of a longer character looks like punctuation, so the bytes need no decoding.
 */
export class ValueScanner {
  /** How many bytes and line breaks of the value are behind. */
  length = 0;
  lines = 0;
  /** How many objects and lists have opened in it. */
  containers = 0;
  #depth = 0;
  #inString = false;
  readonly #closers: number[] = [];

  /** Starts on a new value, or on the rest of an object that is already open. */
  reset(insideObject = false): void {
    this.length = 0;
    this.lines = 0;
    this.containers = 0;
    this.#inString = false;
    this.#depth = insideObject ? 1 : 0;
    this.#closers[0] = CLOSE_OBJECT;
  }

  /** Goes on with the value that begins at `start`. */
  scan(bytes: Uint8Array, start: number): ScanResult {
    const end = bytes.length;
    let at = start + this.length;
    let result: ScanResult = "more";
    while (at < end && result === "more") {
      if (this.#inString) {
        at = endOfPlainText(bytes, at);
        if (at >= end) break;
        if (bytes[at] === NEWLINE) result = "broken";
        else if (bytes[at] === QUOTE) this.#inString = false;
        // What a backslash escapes is skipped with it, even when it is in the next chunk.
        else at++;
        at++;
        continue;
      }
      const byte = bytes[at] as number;
      if (byte === QUOTE) this.#inString = true;
      else if (byte === NEWLINE) this.lines++;
      else if (this.#depth === 0 && (byte === COMMA || byte === CLOSE_LIST)) {
        // A number, string or word in a list ends before the punctuation that follows it.
        result = "complete";
        break;
      } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) result = this.#open(bytes, at);
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) result = this.#close(byte);
      at++;
    }
    this.length = at - start;
    return result;
  }

  #open(bytes: Uint8Array, at: number): ScanResult {
    if (this.#depth === MAX_DEPTH) return "too-deep";
    if (this.#depth > 0) {
      // This stops a cut-off line of JSON Lines from swallowing the rest of the file.
      const before = byteBefore(bytes, at);
      if (before !== COLON && before !== COMMA && before !== OPEN_LIST) return "broken";
    }
    this.containers++;
    const isList = bytes[at] === OPEN_LIST;
    this.#closers[this.#depth++] = isList ? CLOSE_LIST : CLOSE_OBJECT;
    return isList && this.#depth === 2 ? "member-list" : "more";
  }

  #close(byte: number): ScanResult {
    if (this.#depth === 0 || this.#closers[--this.#depth] !== byte) return "broken";
    return this.#depth === 0 ? "complete" : "more";
  }
}

/** Most of a trace is text, so most of the time is spent in this loop. */
function endOfPlainText(bytes: Uint8Array, from: number): number {
  const end = bytes.length;
  let at = from;
  for (; at < end; at++) {
    const byte = bytes[at];
    if (byte === QUOTE || byte === BACKSLASH || byte === NEWLINE) break;
  }
  return at;
}
