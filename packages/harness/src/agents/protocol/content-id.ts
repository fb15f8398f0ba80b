import { createHash } from "node:crypto";
import { canonicalJson } from "@eea/core/internal/json";

/** An id that depends on a JSON value alone. It reveals nothing beyond that value. */
export function contentId(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex").slice(0, 16);
}
