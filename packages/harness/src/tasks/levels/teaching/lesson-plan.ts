import type { Lesson } from "@eea/core";
import type { Grade, Session } from "../../../running/context/level-context";

/** A student who has taken the pre-test, and is ready for the tutor. */
export interface LessonPlan {
  goal: string;
  misconceptions: readonly string[];
  preTest: number;
  give(session: Session): Promise<Lesson>;
}

/** A lesson scores its gain. Where a model judged the tutor's words, that is scaled by their weaker side. */
export function gradeLesson(lesson: Lesson): Grade<undefined> {
  const { learningGain, clarity, engagement, turns, reasoning } = lesson;
  const score = Math.max(0, learningGain) * Math.min(clarity ?? 1, engagement ?? 1);
  return { score, answer: turns.map(({ tutor }) => tutor), reasoning };
}
