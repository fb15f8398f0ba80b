/**
 * 32-bit words as base64 of their little-endian bytes. Millions of them pass between threads, or
 * through JSON, many times faster as one text than as a list of numbers.
 */

/** Few enough to be the arguments of one call. */
const BYTES_AT_ONCE = 8192;

export function packWords(words: Int32Array): string {
  const view = new DataView(new ArrayBuffer(words.byteLength));
  for (let index = 0; index < words.length; index++)
    view.setInt32(4 * index, words[index] as number, true);
  const bytes = new Uint8Array(view.buffer);
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(text);
}

/** Gives `undefined` for a text that `packWords` can't have written. */
export function unpackWords(packed: string): Int32Array | undefined {
  let text: string;
  try {
    text = atob(packed);
  } catch {
    return undefined;
  }
  if (text.length % 4 !== 0) return undefined;
  const words = new Int32Array(text.length / 4);
  for (let at = 0; at < text.length; at += 4) {
    words[at / 4] =
      text.charCodeAt(at) |
      (text.charCodeAt(at + 1) << 8) |
      (text.charCodeAt(at + 2) << 16) |
      (text.charCodeAt(at + 3) << 24);
  }
  return words;
}
