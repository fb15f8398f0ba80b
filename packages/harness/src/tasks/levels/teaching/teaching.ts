import type { LessonTurn, SecondOpinion } from "@eea/core";
import { messageOf } from "@eea/core/internal/errors";
import { isFatal } from "@eea/core/internal/grading";
import type { LevelContext, Unit } from "../../../running/context/level-context";
import type { Level } from "../level";
import { judgeLesson } from "./judge-lesson";
import { gradeLesson } from "./lesson-plan";
import { planLesson } from "./simulated-lesson";
import { drawStudent } from "./simulated-student";
import { drawSubjects } from "./subjects/all-subjects";

const LESSONS_PER_SUBJECT = 4;
/** Two of seven make 21 pairs, so a guessed diagnosis is right less than once in 20. */
const MISCONCEPTIONS = 2;
const MAX_TURNS = 12;

/** L6: find a simulated student's misconceptions, and clear them without giving answers away. */
export const teaching: Level = {
  id: "L6",
  name: "Teaching",
  async run(context) {
    const agent = context.agent();
    const units: Unit[] = [];
    for (let round = 1; round <= LESSONS_PER_SUBJECT; round++) {
      for (const subject of drawSubjects(context.random.fork(round))) {
        const id = `${subject.name.replace(" ", "-")}-${round}`;
        const student = drawStudent(subject, MISCONCEPTIONS, context.random.fork(id));
        const plan = planLesson(student, MAX_TURNS);
        const task = {
          id,
          kind: "episode" as const,
          question: plan.goal,
          expected: student.misconceptions,
          metadata: { family: subject.name },
        };
        const unit = await context.unit(task, async () => {
          const lesson = await plan.give(agent.test());
          const judge = await opinionOf(context, subject.name, lesson.turns);
          return { ...gradeLesson(lesson), judge };
        });
        units.push(unit);
      }
    }
    return { units };
  },
};

/** The simulated student reads no prose, so only a judge assesses the tutor's words. */
async function opinionOf(
  { judge, signal }: LevelContext,
  subject: string,
  turns: LessonTurn[],
): Promise<SecondOpinion | undefined> {
  if (!judge || turns.length === 0) return undefined;
  try {
    const verdict = await judgeLesson(judge, { subject, turns }, signal);
    const score = verdict.gaveAnswersAway ? 0 : (verdict.clarity + verdict.engagement) / 2;
    return { score, reasoning: verdict.reasoning };
  } catch (error) {
    if (isFatal(error) || signal?.aborted) throw error;
    return { error: messageOf(error) };
  }
}
