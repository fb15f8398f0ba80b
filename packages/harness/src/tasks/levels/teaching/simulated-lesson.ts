import type { LessonTurn } from "@eea/core";
import { plural, truncate } from "@eea/core/internal/text";
import type { Session } from "../../../running/context/level-context";
import { playEpisode } from "../../../running/context/play-episode";
import { toolbox } from "../../tools/toolbox";
import { GIVING_AWAY } from "./gives-away";
import { learningGain } from "./learning-gain";
import type { LessonPlan } from "./lesson-plan";
import type { SimulatedStudent } from "./simulated-student";
import { type Progress, tutoringTools } from "./tutoring-tools";

/**
 * A lesson by tool calls, between two attempts at the same test.
 *
 * @param more A further line for the tutor's instructions.
 */
export function planLesson(student: SimulatedStudent, maxTurns: number, more = ""): LessonPlan {
  const { misconceptions } = student;
  const goal = `${lessonGoal(student, maxTurns)}\n${more}`.trim();
  const preTest = student.takeTest();
  return {
    goal,
    misconceptions,
    preTest,
    async give(session) {
      const { progress, turns } = await converse(session, student, goal, maxTurns);
      const { gaveAnswersAway } = progress;
      const postTest = student.takeTest();
      return {
        misconceptions: [...misconceptions],
        preTest,
        postTest,
        learningGain: gaveAnswersAway ? 0 : learningGain(preTest, postTest),
        gaveAnswersAway,
        // A simulated student reads no prose.
        clarity: null,
        engagement: null,
        reasoning: explain(progress, student),
        turns,
      };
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
