import { canonicalJson } from "@eea/core/internal/json";

/** A digest by Node's own code, whose module takes 3 ms to load and is therefore loaded on first use. */
export function hexDigest(algorithm: "sha1" | "sha256", data: string | Uint8Array): string {
  return process.getBuiltinModule("node:crypto").hash(algorithm, data);
}

/** A short id that depends on a JSON value alone. Stored files hold these, so it can't change. */
export function digestJson(value: unknown): string {
  return hexDigest("sha256", canonicalJson(value)).slice(0, 16);
}
