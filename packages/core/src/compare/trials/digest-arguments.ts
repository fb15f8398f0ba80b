/**
 * A committed baseline keeps one byte of each argument's digest. That shows when an argument gets
 * other values, and fits too many values to give a date or a name away.
 */
import { sha256Hex } from "../../text/digest";

const DIGEST = /^#[0-9a-f]{2}$/;
/** A key that isn't spelled like a name in code may be data, such as an address or a date. */
const NAME = /^(?!.*\d{3})[\p{L}_$][\p{L}\w$.-]*$/u;

/** One byte of the digest of a text. A digest is left as it is, so that doing this twice is harmless. */
export function shortDigest(text: string, ...salt: string[]): string {
  return DIGEST.test(text) ? text : `#${sha256Hex(JSON.stringify([...salt, text])).slice(0, 2)}`;
}

export function isShortDigest(text: string): boolean {
  return DIGEST.test(text);
}

/** An argument's name and values as a baseline keeps them. Each value is given as JSON. */
export function digestArgument(
  taskId: string,
  name: string,
  values: Iterable<string>,
): [name: string, digests: string[]] {
  const kept = name === "" || NAME.test(name) ? name : shortDigest(name, taskId);
  const digests = Array.from(values, (json) =>
    isShortDigest(json.slice(1, -1)) ? json.slice(1, -1) : shortDigest(json, taskId, kept),
  );
  return [kept, [...new Set(digests)].sort()];
}
