import { firstFew, truncate } from "./truncate";

/** A short description of any value, for the "found …" part of an error message. */
export function describeValue(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return JSON.stringify(truncate(value, 60));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  if (typeof value !== "object" || value === null) return String(value);
  const keys = Object.keys(value).map((key) => truncate(key, 30));
  return keys.length === 0 ? "an empty object" : `an object with the keys ${firstFew(keys, 12)}`;
}
