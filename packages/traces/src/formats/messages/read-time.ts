import { isObject } from "@eea/core/internal/json";
import { invalidField } from "@eea/core/internal/record";
import { toMicroseconds, toMilliseconds } from "@eea/core/internal/summary";

const CANONICAL =
  /^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;

/** A time as microseconds since 1970. `unit` is the microseconds in one unit of a number, if known. */
export function readTime(value: unknown, field: string, unit?: number): number | undefined {
  if (value == null || value === "") return undefined;
  const time = microseconds(value, unit);
  if (time >= 0 && time < 1e17) return time;
  throw invalidField(field, "a time in ISO 8601, or a number since 1970", value);
}

const DAY_MS = 86_400_000;
let latest = { day: Number.NaN, date: "" };

/** `toISOString` takes as long as reading a span does, so it writes only the date, once a day. */
export function isoTime(time: number | undefined): string | undefined {
  if (time === undefined) return undefined;
  const ms = Math.floor(time / 1000);
  const day = Math.floor(ms / DAY_MS);
  if (day !== latest.day) latest = { day, date: new Date(ms).toISOString().slice(0, -13) };
  const clock = ms - day * DAY_MS;
  const two = (unit: number): string => String(100 + (Math.floor(clock / unit) % 60)).slice(1);
  const fraction = String(1000 + (clock % 1000)).slice(1);
  return `${latest.date}${two(3_600_000)}:${two(60_000)}:${two(1000)}.${fraction}Z`;
}

/** A time in ISO 8601. Most logs have it as `toISOString` writes it, which is slow to write again. */
export function readIsoTime(value: unknown, field: string): string | undefined {
  return isCanonical(value) ? value : isoTime(readTime(value, field));
}

/** A time in ISO 8601, for a field that may hold something else, which is no error. */
export function timestampIn(value: unknown): string | undefined {
  if (isCanonical(value)) return value;
  const time = toMilliseconds(value);
  return time === undefined ? undefined : new Date(time).toISOString();
}

/** The milliseconds between two times, if both are known and in order. */
export function durationMs(start: number | undefined, end: number | undefined): number | undefined {
  if (start === undefined || end === undefined || end < start) return undefined;
  return Math.round(end - start) / 1000;
}

function isCanonical(value: unknown): value is string {
  return typeof value === "string" && CANONICAL.test(value);
}

function microseconds(value: unknown, unit: number | undefined): number {
  // The JavaScript SDK's [seconds, nanoseconds], and protobuf.js's 64-bit integer.
  if (Array.isArray(value)) return value[0] * 1e6 + value[1] / 1e3;
  if (isObject(value)) return (Number(value.high) * 2 ** 32 + (Number(value.low) >>> 0)) / 1e3;
  return toMicroseconds(value, unit);
}
