import type { Random } from "@eea/core/internal/numeric";
import { gradeAnswer } from "../../grading/grade-answer";
import type { Grade, LevelContext, Unit } from "../../running/context/level-context";

/** Divides evenly among one, two, three or four families. */
const TASKS = 12;

/** What one task is called, and the family that it is from. */
export type Named<Drawn> = Drawn & { id: string; family: string };

/** A level's tasks, with the families taking turns. Each has its own seed, so it doesn't change when another is added. */
export function eachFamily<Family, Drawn>(
  families: Record<string, Family>,
  random: Random,
  draw: (random: Random, family: Family) => Drawn,
): Named<Drawn>[] {
  const entries = Object.entries(families);
  return Array.from({ length: TASKS / entries.length }, (_, round) =>
    entries.map(([family, kind]) => {
      const id = `${family}-${round + 1}`;
      return { ...draw(random.fork(id), kind), id, family };
    }),
  ).flat();
}

/** One episode, drawn and ready. It can be attempted once. */
export interface Exercise {
  question: string;
  expected: unknown;
  attempt(context: LevelContext): Promise<Grade>;
}

export async function setExercises(
  context: LevelContext,
  exercises: readonly Named<Exercise>[],
): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const { id, family, question, expected, attempt } of exercises) {
    const task = { id, kind: "episode" as const, question, expected, metadata: { family } };
    units.push(await context.unit(task, () => attempt(context)));
  }
  return units;
}

/** A question whose answer is some of the options, or all of them in order. */
export function listQuestion(key: {
  question: string;
  answerType: "set" | "sequence";
  options: string[];
  expected: string[];
}): Exercise {
  const { question, answerType, options, expected } = key;
  return {
    question,
    expected,
    async attempt(context) {
      const { answer } = await context.agent().test().answer({ question, answerType, options });
      return { answer, ...gradeAnswer({ answerType, expected, candidates: options }, answer) };
    },
  };
}
