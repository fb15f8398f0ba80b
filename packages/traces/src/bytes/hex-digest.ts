/** A digest by Node's own code, whose module takes 3 ms to load and is therefore loaded on first use. */
export function hexDigest(algorithm: "sha1" | "sha256", data: string | Uint8Array): string {
  return process.getBuiltinModule("node:crypto").hash(algorithm, data);
}
