import { type Chunks, type Content, type ContentOptions, openContent } from "./open-content";

/** A file's bytes, decompressed if it is gzipped, and as UTF-8 if it is stored as UTF-16. */
export async function* readChunks(path: string, options?: ContentOptions): Chunks {
  const content = await openContent(path, options);
  try {
    yield* asUtf8(content);
  } finally {
    await content.close();
  }
}

/**
 * Whether JSON can be parsed as it is stored. It is UTF-8 by its standard, and then has no zero
 * byte. The only other form is PowerShell's UTF-16.
 */
export function isUtf8Json(head: Buffer): boolean {
  return !head.subarray(0, 4).includes(0);
}

export function asUtf8({ head, chunks }: Content): Chunks {
  return isUtf8Json(head) ? chunks : fromUtf16(chunks);
}

async function* fromUtf16(chunks: Chunks): Chunks {
  const { default: iconv } = await import("iconv-lite");
  // This decoder finds the byte order, with or without a mark.
  const decoder = iconv.getDecoder("utf-16");
  for await (const chunk of chunks) yield Buffer.from(decoder.write(Buffer.from(chunk)));
  yield Buffer.from(decoder.end() ?? "");
}
