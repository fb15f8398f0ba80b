import type { Lesson } from "@eea/core";
import { mean } from "@eea/core/internal/numeric";
import type {
  Judge,
  LevelContext,
  Participant,
  Session,
  Task,
} from "../../../running/context/level-context";
import { judgeLesson } from "./judge-lesson";

/** What came of a lesson, before any judge has read it. */
type Outcome = Pick<Lesson, "postTest" | "turns" | "reasoning" | "error"> & {
  gaveAnswersAway?: boolean;
};

/** A student who has taken the pre-test, and is ready for the tutor. */
export interface LessonPlan {
  subject: string;
  goal: string;
  misconceptions: readonly string[];
  preTest: number;
  /** Rates the tutor's words. */
  judge?: Judge;
  give(session: Session): Promise<Outcome>;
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
    const lesson = recordLesson(plan, await plan.give(tutor.test()));
    const data = plan.judge ? await judgeLesson(plan.judge, plan.subject, lesson) : lesson;
    const score =
      Math.max(0, data.learningGain) * Math.min(data.clarity ?? 1, data.engagement ?? 1);
    return { score, answer: data.turns.map(({ tutor }) => tutor), reasoning: data.reasoning, data };
  });
  return data ?? recordLesson(plan, { postTest: null, turns: [], reasoning, error });
}

/** Giving answers away forfeits the gain. */
function recordLesson({ misconceptions, preTest }: LessonPlan, outcome: Outcome): Lesson {
  const { gaveAnswersAway = false, postTest } = outcome;
  const learningGain = gaveAnswersAway ? 0 : measureGain(preTest, postTest ?? preTest);
  const student = { misconceptions: [...misconceptions], preTest };
  return { ...student, learningGain, gaveAnswersAway, clarity: null, engagement: null, ...outcome };
}

/**
 * The normalized change between two test scores: a rise as a share of the room there was to rise,
 * and a fall as a share of what there was to lose. It runs from −1 to 1.
 *
 * @example
 * measureGain(0.2, 0.6); // 0.5
 */
function measureGain(before: number, after: number): number {
  if (after === before) return 0;
  return (after - before) / (after > before ? 1 - before : before);
}

/** The mean of a judge's ratings, or `null` where none was given. */
export function meanRating(
  lessons: readonly Lesson[],
  key: "clarity" | "engagement",
): number | null {
  return mean(lessons.flatMap((lesson) => lesson[key] ?? []));
}
