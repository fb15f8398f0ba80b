import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  truncateSync,
} from "node:fs";
import { pipeline } from "node:stream";
import { InputError } from "@eea/core/internal/errors";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import split from "split2";
import { onDisk } from "./on-disk";

const CHUNK_BYTES = 2 ** 20;

/**
 * A file of JSON objects, one a line. Lines are only appended, so a kill can damage no more than
 * the last. Such a line is never read, and is removed before the next one is appended.
 */
export class JsonLinesFile {
  readonly path: string;
  #endsWhole = false;

  constructor(path: string) {
    this.path = path;
  }

  /** @param record An object, or its JSON with a line break at the end. */
  append(record: object | string): void {
    const { path } = this;
    onDisk(path, () => {
      if (!this.#endsWhole && existsSync(path)) truncateSync(path, wholeLinesLength(path));
      // A full disk may take only a part of the line.
      this.#endsWhole = false;
      appendFileSync(path, typeof record === "string" ? record : `${JSON.stringify(record)}\n`);
      this.#endsWhole = true;
    });
  }

  /** The records that the file has now, one at a time. A missing file has none. */
  async *read(): AsyncGenerator<JsonObject> {
    const { path } = this;
    const length = existsSync(path) ? onDisk(path, () => wholeLinesLength(path)) : 0;
    if (length === 0) return;
    const bytes = createReadStream(path, { end: length - 1, highWaterMark: CHUNK_BYTES });
    let number = 0;
    // The loop throws the stream's error, so the callback has nothing to do.
    for await (const line of pipeline(bytes, split("\n"), () => {})) {
      number++;
      if (line.trim() !== "") yield parseRecord(line, `${path}, line ${number},`);
    }
  }
}

function parseRecord(line: string, place: string): JsonObject {
  let cause: unknown;
  try {
    const value: unknown = JSON.parse(line.trim());
    if (isObject(value)) return value;
  } catch (error) {
    cause = error;
  }
  const message = `${place} is damaged. Delete that line to do its work again, or start a new run.`;
  throw new InputError("damaged_journal", message, { cause });
}

/** The number of bytes up to the file's last line break. */
function wholeLinesLength(path: string): number {
  const file = openSync(path, "r");
  try {
    const block = Buffer.alloc(2 ** 16);
    let end = fstatSync(file).size;
    for (let found = -1; found === -1 && end > 0; ) {
      const start = Math.max(0, end - block.length);
      found = block.subarray(0, readSync(file, block, 0, end - start, start)).lastIndexOf("\n");
      end = start + found + 1;
    }
    return end;
  } finally {
    closeSync(file);
  }
}
