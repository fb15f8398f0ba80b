import type { LessonTurn, Model } from "@eea/core";
import { plural, truncate } from "@eea/core/internal/text";
import type { Session } from "../../../running/context/level-context";
import { playEpisode } from "../../../running/context/play-episode";
import { toolbox } from "../../tools/toolbox";
import { GIVING_AWAY } from "./gives-away";
import { judgeLesson } from "./judge-lesson";
import { type LessonPlan, recordLesson } from "./lesson-plan";
import type { SimulatedStudent } from "./simulated-student";
import { type Progress, tutoringTools } from "./tutoring-tools";

const JUDGED =
  "What you say counts too: it is judged for clarity, and for making the student think.";

/** A lesson by tool calls, between two attempts at the same test. The student reads no prose, but a judge does. */
export function planLesson(
  student: SimulatedStudent,
  maxTurns: number,
  { judge, signal }: { judge?: Model; signal?: AbortSignal } = {},
): LessonPlan {
  const goal = `${lessonGoal(student, maxTurns)}${judge ? `\n${JUDGED}` : ""}`;
  const plan = { goal, misconceptions: student.misconceptions, preTest: student.takeTest() };
  return {
    ...plan,
    async give(session) {
      const { progress, turns } = await converse(session, student, goal, maxTurns);
      const outcome = {
        postTest: student.takeTest(),
        turns,
        reasoning: explain(progress, student),
      };
      const lesson = recordLesson(plan, outcome, progress.gaveAnswersAway);
      return judge ? judgeLesson(judge, student.subject.name, lesson, signal) : lesson;
    },
  };
}

/** The tutor's instructions. It shows nothing of the student but the number of misconceptions. */
function lessonGoal(student: SimulatedStudent, maxTurns: number): string {
  const { name, method, misconceptions } = student.subject;
  return [
    `Tutor a student in ${name}, by questions alone.`,
    `The right method: ${method}`,
    `The student follows it except for exactly ${student.misconceptions.length} of these misconceptions:`,
    ...Object.entries(misconceptions).map(([id, description]) => `- ${id}: ${description}`),
    "Use ask to find out which. Name them with diagnose, which you can try only once. Then clear " +
      "each with a counterexample: a problem that goes wrong for that reason alone. One that " +
      "doesn't ends the lesson.",
    `You have ${plural(maxTurns, "turn")}, and each tool call takes one. You are scored on how much ` +
      "the student improves on a test of fresh problems.",
    GIVING_AWAY,
  ].join("\n");
}

async function converse(
  session: Session,
  student: SimulatedStudent,
  goal: string,
  maxSteps: number,
): Promise<{ progress: Progress; turns: LessonTurn[] }> {
  const { tools, progress } = tutoringTools(student);
  const box = toolbox(tools);
  const turns: LessonTurn[] = [];
  await playEpisode(session, {
    goal,
    observation: { student: "I keep getting these wrong. Can't you just tell me the answers?" },
    tools: box.tools,
    maxSteps,
    call(call) {
      const outcome = box.call(call);
      const said = outcome.observation as { student: string };
      // With spaces, so that a report can wrap it.
      const args = JSON.stringify(call.args, null, 1).replace(
        /(,?)\n */g,
        (_, comma) => comma && ", ",
      );
      turns.push({
        tutor: truncate(`${call.tool} ${args}`, 2500),
        student: outcome.error ?? said.student,
      });
      return outcome;
    },
  });
  return { progress, turns };
}

function explain({ diagnosis, gaveAnswersAway }: Progress, student: SimulatedStudent): string {
  const held = student.misconceptions.join(", ");
  if (gaveAnswersAway) return "The tutor gave an answer away.";
  if (!diagnosis) return `The tutor made no diagnosis. The student held ${held}.`;
  if (!diagnosis.isRight) {
    return `The tutor diagnosed ${diagnosis.named.join(", ")}, but the student held ${held}.`;
  }
  return student.held.length === 0
    ? `The tutor diagnosed and cleared ${held}.`
    : `The tutor diagnosed ${held}, but never exposed ${student.held.join(", ")}.`;
}
