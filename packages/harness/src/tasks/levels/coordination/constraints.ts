import type { Random } from "@eea/core/internal/numeric";

/** The slot of each activity, from 1, in the order of the activities. No two share one. */
export type Schedule = readonly number[];

export interface Constraint {
  text: string;
  holds(schedule: Schedule): boolean;
}

export const SLOTS = 6;
const EVERY_SLOT = Array.from({ length: SLOTS }, (_, index) => index + 1);

/** What may be asked of two activities, by how many slots the second comes after the first. */
const RELATIONS: [words: string, holds: (gap: number) => boolean][] = [
  ["must be earlier than", (gap) => gap > 0],
  ["must be in the slot directly before", (gap) => gap === 1],
  ["must not be in a slot next to", (gap) => Math.abs(gap) > 1],
  ["must be at most 2 slots away from", (gap) => Math.abs(gap) <= 2],
];

export function drawConstraint(random: Random, activities: readonly string[]): Constraint {
  const [a, b] = random.sample([...activities.keys()], 2) as [number, number];
  if (random.chance(0.4)) {
    const closed = random.sample(EVERY_SLOT, random.int(2, 3)).sort();
    return {
      text: `${activities[a]} must not be in slot ${closed.join(" or ")}.`,
      holds: (schedule) => !closed.includes(schedule[a] as number),
    };
  }
  const [words, holds] = random.pick(RELATIONS);
  return {
    text: `${activities[a]} ${words} ${activities[b]}.`,
    holds: (schedule) => holds((schedule[b] as number) - (schedule[a] as number)),
  };
}

export function allSchedules(activities: number): Schedule[] {
  if (activities === 0) return [[]];
  return allSchedules(activities - 1).flatMap((taken) =>
    EVERY_SLOT.filter((slot) => !taken.includes(slot)).map((slot) => [...taken, slot]),
  );
}

/** A schedule as agents submit it: `{ Vorneth: 3, … }`. */
export function byActivity(activities: readonly string[], schedule: Schedule): object {
  return Object.fromEntries(activities.map((activity, index) => [activity, schedule[index]]));
}
