import { createHash } from "node:crypto";
import { canonicalJson } from "@eea/core/internal";

/** A name for plain data, the same on every machine. */
export function digestOf(data: unknown): string {
  return createHash("sha256").update(canonicalJson(data)).digest("hex").slice(0, 32);
}
