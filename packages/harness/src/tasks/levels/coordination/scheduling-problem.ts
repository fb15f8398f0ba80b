import type { Random } from "@eea/core/internal/numeric";
import { InventedNames } from "../../world/invented-names";
import { allSchedules, type Constraint, drawConstraint, type Schedule } from "./constraints";

export interface Setting {
  /** What is scheduled, in the plural. */
  noun: string;
  activities: number;
  /** For each of the three parties, those it can write to. */
  links: number[][];
}

/** The families differ in who hears whom, so no single strategy works for all. */
export const SETTINGS: Record<string, Setting> = {
  open: {
    noun: "meetings",
    activities: 5,
    links: [
      [1, 2],
      [0, 2],
      [0, 1],
    ],
  },
  relay: { noun: "deliveries", activities: 5, links: [[1], [0, 2], [1]] },
  ring: { noun: "rehearsals", activities: 4, links: [[1], [2], [0]] },
};

export interface Party {
  name: string;
  writesTo: string[];
  constraints: Constraint[];
}

export interface SchedulingProblem {
  activities: string[];
  noun: string;
  /** In the order of their turns. */
  parties: Party[];
  valid: Schedule[];
}

/**
 * A problem that takes all three parties. Of the schedules that suit one party, at most 1 in 20 is
 * valid, and of those that suit two, at most 1 in 4. Two or three are valid, so knowing all the
 * constraints is not enough: the parties must also settle on the same one.
 */
export function drawProblem(random: Random, setting: Setting): SchedulingProblem {
  const names = new InventedNames(random);
  const activities = names.words(setting.activities);
  const people = setting.links.map(() => names.word());
  const schedules = allSchedules(activities.length);
  const suiting = (hands: Constraint[][]): Schedule[] =>
    hands.flat().reduce((left, { holds }) => left.filter(holds), schedules);

  for (;;) {
    const hands = deal(narrowDown(random, activities, schedules), people.length);
    const valid = suiting(hands);
    const needsAll = hands.every(
      (hand) =>
        suiting(hands.filter((other) => other !== hand)).length >= 4 * valid.length &&
        suiting([hand]).length >= 20 * valid.length,
    );
    if (valid.length < 2 || !needsAll) continue;
    const parties = people.map((name, index) => ({
      name,
      writesTo: people.filter((_, other) => setting.links[index]?.includes(other)),
      constraints: hands[index] ?? [],
    }));
    return { activities, noun: setting.noun, parties: random.shuffle(parties), valid };
  }
}

/** Constraints that leave one to three schedules. Each rules out a quarter or more of those left. */
function narrowDown(random: Random, activities: string[], schedules: Schedule[]): Constraint[] {
  const constraints: Constraint[] = [];
  let left = schedules;
  while (left.length > 3) {
    const constraint = drawConstraint(random, activities);
    const kept = left.filter(constraint.holds);
    if (kept.length === 0 || kept.length > 0.75 * left.length) continue;
    constraints.push(constraint);
    left = kept;
  }
  return constraints;
}

function deal<Card>(cards: readonly Card[], players: number): Card[][] {
  return Array.from({ length: players }, (_, player) =>
    cards.filter((_, index) => index % players === player),
  );
}
