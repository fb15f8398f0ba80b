import { canonicalJson } from "@eea/core/internal/json";
import { sha256Hex } from "@eea/core/internal/text";

/** A digest of plain data, the same on every machine. */
export function digestJson(data: unknown): string {
  return sha256Hex(canonicalJson(data)).slice(0, 32);
}
