import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { InputError, OperationError, toMessage } from "@eea/core/internal/errors";
import { defaultEncoding } from "@eea/traces/internal";

export interface LoadOptions {
  /** Used for URLs. The default is the global one. */
  fetch?: typeof fetch;
  signal?: AbortSignal;
}

const MAX_BYTES = 64 * 2 ** 20;
const FETCH_TIMEOUT_MS = 30_000;

export function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** The text of a file or a URL, in whatever encoding it declares. */
export async function loadSource(source: string, options: LoadOptions): Promise<string> {
  const { bytes, contentType } = isUrl(source)
    ? await download(source, options)
    : { bytes: await read(source), contentType: "" };
  if (bytes.length > MAX_BYTES) {
    throw new InputError("too_large", `${source} is over 64 MB. Give a part of its articles.`);
  }
  // It is slow to load, and most runs read no news.
  const { decodeBuffer } = await import("encoding-sniffer");
  return decodeBuffer(bytes, {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType)?.[1],
    defaultEncoding: defaultEncoding(bytes),
  });
}

async function read(path: string): Promise<Buffer> {
  try {
    const bytes = await readFile(path);
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return isGzip ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) : bytes;
  } catch (cause) {
    const reasons: Record<string, string> = {
      ENOENT: "there is no such file. Check the path.",
      EISDIR: "it is a folder. Name the files in it.",
    };
    const reason = reasons[(cause as NodeJS.ErrnoException).code ?? ""] ?? toMessage(cause);
    throw new InputError("unreadable_file", `Can't read ${path}: ${reason}`, { cause });
  }
}

async function download(
  url: string,
  options: LoadOptions,
): Promise<{ bytes: Buffer; contentType: string }> {
  const timeout = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
  try {
    const response = await (options.fetch ?? fetch)(url, { signal });
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
    return {
      bytes: Buffer.concat(chunks),
      contentType: response.headers.get("content-type") ?? "",
    };
  } catch (cause) {
    options.signal?.throwIfAborted();
    // fetch says only "fetch failed", and keeps the reason in its cause.
    const reason = toMessage((cause as Error).cause ?? cause);
    throw new OperationError(
      "fetch_failed",
      `Can't fetch ${url}: ${reason}. Check the address, or save the feed and name the file.`,
      { cause },
    );
  }
}
