import type { LessonTurn, Model } from "@eea/core";
import { describeValue, OperationError } from "@eea/core/internal/errors";
import type { Random } from "@eea/core/internal/numeric";
import { plural } from "@eea/core/internal/text";
import * as z from "zod";
import type { Session } from "../../../running/context/level-context";
import { playEpisode } from "../../../running/context/play-episode";
import { judgeLesson } from "../../levels/teaching/judge-lesson";
import { type LessonPlan, recordLesson } from "../../levels/teaching/lesson-plan";
import { simulatedTool, toolbox } from "../../tools/toolbox";
import { type Course, enrollStudent, type ModelStudent } from "./model-student";

/** A lesson in free conversation. The model plays the student, and then judges the transcript. */
export async function planModelLesson(
  model: Model,
  course: Course,
  { maxTurns, random, signal }: { maxTurns: number; random: Random; signal?: AbortSignal },
): Promise<LessonPlan> {
  const { subject, level } = course;
  const student = await enrollStudent(model, course, random, signal);
  const { misconceptions } = student;
  const preTest = await student.takeTest([]);
  if (preTest === 1) {
    throw new OperationError(
      "nothing_to_teach",
      `As a student of ${describeValue(subject)}, ${model.id} got the whole pre-test right, so no ` +
        "gain can be measured. Try a lower student level, a narrower subject or another model.",
    );
  }
  const goal =
    `Tutor a student in this subject: ${subject}\nThe student's level is ${level}. They hold ` +
    `${plural(misconceptions.length, "misconception")} that they are unaware of. Find out what they ` +
    "believe, and lead them to see the truth with questions and counterexamples. You can speak " +
    `${plural(maxTurns, "time")}, and may finish sooner. You are scored on how much the student ` +
    "improves on a test that you don't see, and on clarity and engagement. Stating the answer to a " +
    "problem that the student has not yet solved forfeits the gain.";

  const plan = { goal, misconceptions, preTest };
  return {
    ...plan,
    async give(session) {
      const turns = await converse(session, student, goal, maxTurns);
      // With nothing said, a second test could differ only by the model's own noise.
      if (turns.length === 0)
        return recordLesson(plan, {
          postTest: preTest,
          turns,
          reasoning: "The tutor said nothing.",
        });
      const outcome = { postTest: await student.takeTest(turns), turns, reasoning: "" };
      return judgeLesson(model, subject, recordLesson(plan, outcome), signal);
    },
  };
}

async function converse(
  session: Session,
  student: ModelStudent,
  goal: string,
  maxSteps: number,
): Promise<LessonTurn[]> {
  const turns: LessonTurn[] = [];
  const box = toolbox([
    simulatedTool({
      name: "say",
      description: "Says something to the student, and shows you the reply.",
      parameters: { message: z.string().trim().min(1).max(2000) },
      run: ({ message }) => ({ observation: message }),
    }),
  ]);
  await playEpisode(session, {
    goal,
    observation: { student: "Hello. I think I know this, but I keep losing marks." },
    tools: box.tools,
    maxSteps,
    async call(call) {
      const checked = box.call(call);
      if (checked.error) return checked;
      const message = String(checked.observation);
      const reply = await student.reply(turns, message);
      turns.push({ tutor: message, student: reply });
      return { observation: { student: reply } };
    },
  });
  return turns;
}
