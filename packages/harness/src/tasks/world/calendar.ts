import type { Random } from "@eea/core/internal/numeric";
import { MONTHS } from "@eea/core/internal/text";

/** A day, counted from 1970-01-01, so that an interval is a subtraction. */
export type Day = number;

const DAY_MS = 86_400_000;

export function parseDay(isoDate: string): Day {
  return Math.floor(Date.parse(isoDate) / DAY_MS);
}

export function isoDate(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** When the world's news begins: after anything that a model has read. */
export const FIRST_DAY: Day = parseDay("2041-01-01");

/** "4 March 2041" or "March 4, 2041". */
export function spellDay(day: Day, random: Random): string {
  const [year, month = 1, date] = isoDate(day).split("-").map(Number);
  const name = MONTHS[month - 1];
  return random.chance(0.5) ? `${date} ${name} ${year}` : `${name} ${date}, ${year}`;
}
