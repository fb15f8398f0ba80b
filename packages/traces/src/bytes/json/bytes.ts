import { isUtf8 } from "node:buffer";
import { InputError } from "@eea/core/internal/errors";

export const NEWLINE = 0x0a;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const BACKSLASH = 0x5c;
export const OPEN_LIST = 0x5b;
export const CLOSE_LIST = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;

export function isSpace(byte: number | undefined): boolean {
  return byte === 0x20 || byte === NEWLINE || byte === 0x0d || byte === 0x09;
}

/** The last byte before `position` that is not white space. */
export function byteBefore(bytes: Uint8Array, position: number): number | undefined {
  let at = position - 1;
  while (isSpace(bytes[at])) at--;
  return bytes[at];
}

export function countNewlines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

export function utf8Text(bytes: Buffer, start: number, end: number): string {
  const text = bytes.toString("utf8", start, end);
  // Bytes that are not UTF-8 all decode to one character, which would merge different names.
  if (text.includes("\ufffd") && !isUtf8(bytes.subarray(start, end))) {
    throw new InputError("invalid_encoding", "the text is not UTF-8. Save the file as UTF-8");
  }
  return text;
}
