import { isUtf8 } from "node:buffer";
import { type Chunks, type Content, concatenate, readStored } from "./open-content";

/** What editors, PowerShell and Excel save. A small file is too little evidence to choose among more. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];
const JSON_START = /^\ufeff?\s*[[{]\s*["[{]/;

/** The whole text of a small file, such as labels or a dataset. It may be stored as any trace is. */
export async function readText(path: string): Promise<string> {
  const bytes = await concatenate(readStored(path));
  // Loading the detector takes 50 MB. A zero byte is valid in UTF-8, but is the sign of UTF-16.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const encoding = await detectEncoding(bytes);
  return (await import("iconv-lite")).default.decode(bytes, encoding);
}

/** Whether a file can be parsed as it is stored, as nearly every trace can. */
export function startsAsJson(head: Buffer): boolean {
  return JSON_START.test(head.toString());
}

/** The detector takes longer to load than a small report takes to make, so plain JSON goes past it. */
export function asUtf8(content: Content): Chunks {
  return startsAsJson(content.head) ? content.chunks : transcode(content);
}

async function* transcode({ head, chunks }: Content): Chunks {
  const encoding = await detectEncoding(head);
  // JSON in a code page is refused later, since its start can't show what the rest is in.
  if (!/^utf-16/i.test(encoding)) return yield* chunks;
  const decoder = (await import("iconv-lite")).default.getDecoder(encoding as "utf-16");
  for await (const chunk of chunks) yield Buffer.from(decoder.write(Buffer.from(chunk)));
  yield Buffer.from(decoder.end() ?? "");
}

async function detectEncoding(bytes: Buffer): Promise<string> {
  const { chardet } = await import("jschardet");
  return (
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER })
      .encoding ?? "utf-8"
  );
}
