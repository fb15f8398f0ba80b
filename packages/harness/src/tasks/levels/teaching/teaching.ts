import type { Lesson, Model } from "@eea/core";
import { mean } from "@eea/core/internal/numeric";
import type { Grade, Unit } from "../../../running/context/level-context";
import type { Level } from "../level";
import { judgeLesson } from "./judge-lesson";
import { gradeLesson } from "./lesson-plan";
import { planLesson } from "./simulated-lesson";
import { drawStudent, drawSubjects } from "./simulated-student";

const LESSONS_PER_SUBJECT = 4;
/** Two of seven make 21 pairs, so a guessed diagnosis is right less than once in 20. */
const MISCONCEPTIONS = 2;
const MAX_TURNS = 12;

const JUDGED =
  "What you say counts too: it is judged for clarity, and for making the student think.";
/** A tutor could earn this score with any words at all, so it must not pass for one of teaching. */
export const UNJUDGED = {
  name: "Diagnosis Only",
  note: "It tested diagnosis only: finding and exposing misconceptions. No model judged what the tutor said, so this is no score for teaching.",
};

type Words = Pick<Lesson, "clarity" | "engagement">;

/** L6: find a simulated student's misconceptions, and clear them without giving answers away. */
export const teaching: Level = {
  id: "L6",
  name: "Teaching",
  async run(context) {
    const { judge, signal } = context;
    const agent = context.agent();
    const units: Unit<Words>[] = [];
    for (let round = 1; round <= LESSONS_PER_SUBJECT; round++) {
      for (const subject of drawSubjects(context.random.fork(round))) {
        const id = `${subject.name.replace(" ", "-")}-${round}`;
        const student = drawStudent(subject, MISCONCEPTIONS, context.random.fork(id));
        const plan = planLesson(student, MAX_TURNS, judge && JUDGED);
        const task = {
          // A judged lesson measures more, so it must not be paired with one that was not.
          id: judge ? `${id}-judged` : id,
          kind: "episode" as const,
          question: plan.goal,
          expected: student.misconceptions,
          metadata: { family: subject.name },
        };
        const unit = await context.unit(task, async () =>
          grade(await plan.give(agent.test()), subject.name, judge, signal),
        );
        units.push(unit);
      }
    }
    const rated = (key: keyof Words): number | null =>
      mean(units.flatMap(({ data }) => data?.[key] ?? []));
    const figures = [
      { name: "Clarity", value: rated("clarity") },
      { name: "Engagement", value: rated("engagement") },
    ];
    return { units, figures, ...(!judge && UNJUDGED) };
  },
};

/** A judge that fails stops the run, since the lesson can't be scored and the tutor is not at fault. */
async function grade(
  lesson: Lesson,
  subject: string,
  judge: Model | undefined,
  signal: AbortSignal | undefined,
): Promise<Grade<Words>> {
  const { turns } = lesson;
  if (!judge || turns.length === 0) return { ...gradeLesson(lesson), data: undefined };
  const verdict = await judgeLesson(judge, { subject, turns }, signal);
  const { clarity, engagement, gaveAnswersAway } = verdict;
  const learningGain = gaveAnswersAway ? 0 : lesson.learningGain;
  const reasoning = `${lesson.reasoning} The judge: ${verdict.reasoning}`;
  return {
    ...gradeLesson({ ...lesson, learningGain, clarity, engagement, reasoning }),
    data: { clarity, engagement },
  };
}
