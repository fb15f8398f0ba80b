import type { AgentRun } from "../run/types";

const ISO =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(\.\d+)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;
/** What `toISOString` writes. Most times have this form, and it needs no rewriting. */
const STANDARD = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/**
 * A time in ISO 8601, or a number since 1970, as microseconds since 1970, or else `NaN`. Text without
 * a zone is taken as UTC, so that the result doesn't depend on the machine that reads it.
 *
 * @param unit Microseconds in one unit of a number. By default the number's size decides: from 1973
 *   to the year 5138, seconds, milliseconds, microseconds and nanoseconds don't overlap.
 */
export function toMicroseconds(value: unknown, unit?: number): number {
  if (typeof value === "string" && STANDARD.test(value)) return Date.parse(value) * 1e3;
  const number = Number(value);
  if (!Number.isNaN(number)) {
    return (
      number * (unit ?? (number < 1e11 ? 1e6 : number < 1e14 ? 1e3 : number < 1e17 ? 1 : 1e-3))
    );
  }
  const [, day, clock = "00:00", fraction = "0", zone = "Z"] = ISO.exec(String(value)) ?? [];
  const offset = /^[zu]/i.test(zone)
    ? "Z"
    : `${zone.slice(0, 3)}:${zone.slice(3).replace(":", "") || "00"}`;
  return Date.parse(`${day}T${clock}${offset}`) * 1e3 + Number(fraction) * 1e6;
}

/** An event's timestamp as milliseconds since 1970, if it is a time. */
export function toMilliseconds(timestamp: unknown): number | undefined {
  if (typeof timestamp !== "string" && typeof timestamp !== "number") return undefined;
  const time = toMicroseconds(timestamp) / 1000;
  return time > 0 && time < 1e14 ? time : undefined;
}

/** When a run began, in milliseconds since 1970: its first event's time, or that in its metadata. */
export function findStartTime({ events, metadata }: AgentRun): number | undefined {
  const first = events.find(({ timestamp }) => timestamp !== undefined);
  return toMilliseconds(first?.timestamp ?? metadata?.timestamp ?? metadata?.created_at);
}
