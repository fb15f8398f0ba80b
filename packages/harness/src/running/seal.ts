/**
 * A journal's records hold the lessons and the expected answers, and an agent outside the sandbox can
 * read any file. So they are stored encrypted, and searching the disk finds neither. A resume has
 * only the folder to go on, so the key comes from the run's id: an agent that copies this code could
 * open them, as it could generate the tasks from their seed.
 */
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

export function sealingKey(runId: string): Buffer {
  return createHash("sha256").update(`eea journal ${runId}`).digest();
}

/** A JSON value as Base64 of the nonce, the tag and the encrypted text. */
export function seal(value: unknown, key: Buffer): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const encrypted = [cipher.update(JSON.stringify(value)), cipher.final()];
  return Buffer.concat([nonce, cipher.getAuthTag(), ...encrypted]).toString("base64");
}

/** Throws if the text is damaged, or was sealed with another key. */
export function unseal(text: string, key: Buffer): unknown {
  const bytes = Buffer.from(text, "base64");
  const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
  const plain = [decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()];
  return JSON.parse(Buffer.concat(plain).toString());
}
