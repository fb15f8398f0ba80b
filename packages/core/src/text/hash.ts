/** The one quick hash, for where SHA-256 would cost too much. */

/**
 * 32 unsigned bits, all of them mixed, so that sums of hashes don't cancel. Different seeds give
 * independent hashes.
 *
 * @param stride Reads only every so many characters.
 */
export function hashText(text: string, seed = 0, stride = 1): number {
  let hash = scramble(seed ^ 0x811c9dc5);
  for (let at = 0; at < text.length; at += stride) hash = scramble(hash ^ text.charCodeAt(at));
  hash = scramble(hash);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Mixes 32 bits, one to one. Stored summaries hold fingerprints made with it, so it can't change. */
export function scramble(word: number): number {
  return Math.imul(word ^ (word >>> 16), 0x85ebca6b);
}
