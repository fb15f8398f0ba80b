import { isUtf8 } from "node:buffer";
import { decodeJsonText, type JsonObject, parseJson } from "@eea/core/internal/json";
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { decompressLz4Raw, compressors as standard } from "hyparquet-compressors";
import type { Entry } from "../json/entry";
import { type Content, concatenate } from "../open-content";

/** Columns whose text is a message's or a tool's, even when it happens to be JSON. */
const PROSE = /^(content|text|output|result)$/;

const compressors = {
  ...standard,
  // The library fails on an empty page, which is what a column of nulls has.
  LZ4_RAW: (input: Uint8Array, length: number) =>
    length === 0 ? new Uint8Array() : decompressLz4Raw(input, length),
};

const parsers = {
  jsonFromBytes: (bytes: Uint8Array) => bytes && parseJson(Buffer.from(bytes).toString()),
  stringFromBytes: (bytes: Uint8Array) => bytes && decodeCell(Buffer.from(bytes)),
  timestampFromMicroseconds: (micros: bigint) => isoTime(micros),
  timestampFromNanoseconds: (nanos: bigint) => isoTime(nanos / 1000n),
};

/** The rows of a Parquet file, as the items of a JSON list. It holds one row group at a time. */
export async function* readParquet({ plainPath, chunks }: Content): AsyncGenerator<Entry> {
  const file = plainPath
    ? await asyncBufferFromFile(plainPath)
    : new Uint8Array(await concatenate(chunks)).buffer;
  const metadata = await parquetMetadataAsync(file);
  let index = 0;
  for (const group of metadata.row_groups) {
    const range = { rowStart: index, rowEnd: index + Number(group.num_rows) };
    for (const row of await parquetReadObjects({ file, metadata, compressors, parsers, ...range }))
      yield { value: asRecord(row), document: 0, index: index++ };
  }
}

/**
 * Nested data whose shape varies from row to row is usually stored as JSON in a text column. A null
 * column is kept, since its name may be what shows the format.
 */
function asRecord(row: JsonObject): JsonObject {
  const columns = Object.entries(row).map(([name, cell]) => [
    name,
    PROSE.test(name) ? asJson(cell) : decodeJsonText(asJson(cell)),
  ]);
  return Object.fromEntries(columns);
}

/**
 * A value as `parseJson` would give it. A struct has every field that any row has, so a
 * null field is one that this row lacked: `{"q": 1}` is stored as `{"q": 1, "id": null}`.
 */
function asJson(value: unknown): unknown {
  if (typeof value === "bigint")
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "object" || value === null)
    return Number.isNaN(value) ? null : (value ?? null);
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  if (Array.isArray(value)) return value.map(asJson);
  const members = Object.entries(value).map(([key, member]) => [key, asJson(member)]);
  return Object.fromEntries(members.filter(([, member]) => member !== null));
}

/** Binary that is not text, such as a span's id, is written in hex, so that two ids stay two. */
function decodeCell(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? "utf8" : "hex");
}

/** A `Date` would lose the microseconds, which order the spans of a trace. */
function isoTime(micros: bigint): string {
  const rest = ((micros % 1000n) + 1000n) % 1000n;
  const time = new Date(Number((micros - rest) / 1000n)).toISOString();
  return rest === 0n ? time : time.replace("Z", `${String(rest).padStart(3, "0")}Z`);
}
