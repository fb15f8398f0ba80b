import { truncate } from "./truncate";

/** A short description of any value, for the "found …" part of an error message. */
export function describeValue(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return JSON.stringify(truncate(value, 60));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  if (typeof value !== "object" || value === null) return String(value);
  const keys = Object.keys(value);
  if (keys.length === 0) return "an empty object";
  const shown = keys.slice(0, 12).map((key) => truncate(key, 30));
  return `an object with the keys ${shown.join(", ")}${keys.length > shown.length ? ", …" : ""}`;
}
