import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What editors, PowerShell and Excel save. A small file is too little evidence to choose among more. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text of a small file, without its byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const options = { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER };
  return iconv.decode(bytes, chardet.detect(bytes, options).encoding ?? "utf-8");
}
