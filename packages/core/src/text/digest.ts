import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** 128 bits of a text's SHA-256, as four signed 32-bit words. */
export type Digest = [number, number, number, number];

export function digest(text: string): Digest {
  // JSON escapes a lone surrogate, which UTF-8 would turn into the replacement character.
  const view = new DataView(sha256(JSON.stringify(text)).buffer);
  return [view.getInt32(0), view.getInt32(4), view.getInt32(8), view.getInt32(12)];
}

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(text));
}

const LONGEST_KEY = 1024;

/**
 * A `Map` key for text of any length. V8 hashes a string of over 16,383 characters by its length
 * alone, so a map of long texts takes quadratic time. `mapKey` of a key is that key.
 */
export function mapKey(text: string): string {
  return text.length <= LONGEST_KEY ? text : `${text.slice(0, 64)}…${digest(text).join()}`;
}
