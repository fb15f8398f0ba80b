import type { Random } from "@eea/core/internal/numeric";

/** The slot of each activity, from 1, in the order of the activities. No two share one. */
export type Schedule = readonly number[];

export interface Constraint {
  text: string;
  holds(schedule: Schedule): boolean;
}

export interface Calendar {
  activities: readonly string[];
  slots: number;
}

/** What may be asked of two activities, by how many slots the second comes after the first. */
const RELATIONS: [words: string, holds: (gap: number) => boolean][] = [
  ["must be earlier than", (gap) => gap > 0],
  ["must be in the slot directly before", (gap) => gap === 1],
  ["must not be in a slot next to", (gap) => Math.abs(gap) > 1],
  ["must be at most 2 slots away from", (gap) => Math.abs(gap) <= 2],
];

export function drawConstraint(random: Random, { activities, slots }: Calendar): Constraint {
  const [a, b] = random.sample([...activities.keys()], 2) as [number, number];
  if (random.chance(0.4)) {
    const closed = random.sample(slotsUpTo(slots), random.int(2, 3)).sort();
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

export function allSchedules({ activities, slots }: Calendar): Schedule[] {
  return activities.reduce<Schedule[]>(
    (partial) =>
      partial.flatMap((taken) =>
        slotsUpTo(slots)
          .filter((slot) => !taken.includes(slot))
          .map((slot) => [...taken, slot]),
      ),
    [[]],
  );
}

/** A schedule as agents submit it: `{ Vorneth: 3, … }`. */
export function byActivity({ activities }: Calendar, schedule: Schedule): Record<string, unknown> {
  return Object.fromEntries(activities.map((activity, index) => [activity, schedule[index]]));
}

function slotsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
