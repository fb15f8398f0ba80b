import { canonicalJson } from "@eea/core/internal/json";
import { hexDigest } from "@eea/runtime";

/** A user's input as it is compared: trimmed, and in NFC. */
export function inputText(input: unknown): string {
  if (input === undefined) return "";
  return (typeof input === "string" ? input : canonicalJson(input)).trim().normalize("NFC");
}

/** The task id of a trace that has none: the first 12 hex digits of its input's SHA-256. */
export function taskIdFromInput(input: unknown): string | undefined {
  const text = inputText(input);
  return text === "" ? undefined : hexDigest("sha256", text).slice(0, 12);
}
