import type { Random } from "@eea/core/internal/numeric";

import type { Grade, LevelContext, Unit } from "../../running/context/level-context";

/** Divides evenly among one, two, three or four families. */
const TASKS = 12;

export interface FamilyTask<Draw> {
  id: string;
  family: string;
  draw: Draw;
  /** The task's own, so that it doesn't change when another is added. */
  random: Random;
}

/** A level's tasks, with the families of scenario taking turns. */
export function eachFamily<Draw>(
  families: Record<string, Draw>,
  random: Random,
): FamilyTask<Draw>[] {
  const entries = Object.entries(families);
  return Array.from({ length: TASKS / entries.length }, (_, round) =>
    entries.map(([family, draw]) => {
      const id = `${family}-${round + 1}`;
      return { id, family, draw, random: random.fork(id) };
    }),
  ).flat();
}

/** One episode, drawn and ready. It can be attempted once. */
export interface Exercise {
  question: string;
  expected: unknown;
  attempt(context: LevelContext): Promise<Grade>;
}

/** The ways to draw a level's exercises, by name. */
export type Families = Record<string, (random: Random) => Exercise>;

export async function setExercises(
  context: LevelContext,
  families: Families,
  seeded: Random = context.random,
): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const { id, family, draw, random } of eachFamily(families, seeded)) {
    const { attempt, ...task } = draw(random);
    units.push(
      await context.unit({ id, kind: "episode", ...task, metadata: { family } }, () =>
        attempt(context),
      ),
    );
  }
  return units;
}
