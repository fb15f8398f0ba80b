import { isUtf8 } from "node:buffer";
import { InputError } from "@eea/core/internal/errors";
import { explainUnmarked } from "./json/problems";
import { type Chunks, type Content, concatenate, readStored } from "./open-content";

const JSON_START = /^\ufeff?\s*[[{]\s*["[{]/;

/** The whole text of a small file, such as labels or a dataset. It may be stored as any trace is. */
export async function readText(path: string): Promise<string> {
  const bytes = await concatenate(readStored(path));
  // This is the Encoding Standard's `decode`, in which a byte-order mark overrides the default.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const text = legacyHookDecode(bytes, defaultEncoding(bytes));
  const problem = explainUnmarked(text);
  if (problem) throw new InputError(problem.code, `${path}: ${problem.cause}`);
  return text;
}

/** The encoding of a file that declares none. Excel saves plain CSV in Windows-1252. */
export function defaultEncoding(bytes: Uint8Array): string {
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Whether a file can be parsed as it is stored, as nearly every trace can. */
export function startsAsJson(head: Buffer): boolean {
  return JSON_START.test(head.toString());
}

/** A stream of JSON is in UTF-8 unless its byte-order mark says otherwise. */
export function asUtf8(content: Content): Chunks {
  return startsAsJson(content.head) ? content.chunks : transcode(content);
}

async function* transcode({ head, chunks }: Content): Chunks {
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  const encoding = getBOMEncoding(head) ?? "utf-8";
  if (encoding === "utf-8") return yield* chunks;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}
