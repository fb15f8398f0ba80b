import type { Lesson } from "@eea/core";
import { mean } from "@eea/core/internal/numeric";
import type {
  LevelContext,
  Participant,
  Session,
  Task,
} from "../../../running/context/level-context";
import { learningGain } from "./learning-gain";

/** A student who has taken the pre-test, and is ready for the tutor. */
export interface LessonPlan {
  goal: string;
  misconceptions: readonly string[];
  preTest: number;
  give(session: Session): Promise<Lesson>;
}

/** What came of a lesson, before any judge has read it. Giving answers away forfeits the gain. */
export function recordLesson(
  { misconceptions, preTest }: Omit<LessonPlan, "give">,
  outcome: Pick<Lesson, "postTest" | "turns" | "reasoning" | "error">,
  gaveAnswersAway = false,
): Lesson {
  const gain = gaveAnswersAway ? 0 : learningGain(preTest, outcome.postTest ?? preTest);
  const unrated = { clarity: null, engagement: null };
  return {
    misconceptions: [...misconceptions],
    preTest,
    learningGain: gain,
    gaveAnswersAway,
    ...unrated,
    ...outcome,
  };
}

/** Sets a lesson as a unit. It scores its gain, scaled by the weaker of a judge's two ratings. */
export async function setLesson(
  context: LevelContext,
  tutor: Participant,
  plan: LessonPlan,
  task: Pick<Task, "id" | "metadata">,
): Promise<Lesson> {
  const asked = { ...task, question: plan.goal, expected: plan.misconceptions };
  const { data, error, reasoning } = await context.unit({ ...asked, kind: "episode" }, async () => {
    const data = await plan.give(tutor.test());
    const score =
      Math.max(0, data.learningGain) * Math.min(data.clarity ?? 1, data.engagement ?? 1);
    return { score, answer: data.turns.map(({ tutor }) => tutor), reasoning: data.reasoning, data };
  });
  return data ?? recordLesson(plan, { postTest: null, turns: [], reasoning, error });
}

/** The mean of a judge's ratings, or `null` where none was given. */
export function meanRating(
  lessons: readonly Lesson[],
  key: "clarity" | "engagement",
): number | null {
  return mean(lessons.flatMap((lesson) => lesson[key] ?? []));
}
