import type { LessonTurn } from "@eea/core";
import { plural, truncate } from "@eea/core/internal/text";
import type { Judge } from "../../../running/context/judge";
import { playEpisode, type Step } from "../../tools/play-episode";
import { toolbox } from "../../tools/toolbox";
import { GIVING_AWAY } from "./gives-away";
import type { LessonPlan } from "./lesson-plan";
import type { SimulatedStudent } from "./simulated-student";
import { type Progress, tutoringTools } from "./tutoring-tools";

const JUDGED =
  "What you say counts too: it is judged for clarity, and for making the student think.";

/** A lesson by tool calls, between two attempts at the same test. The student reads no prose, but a judge does. */
export function planLesson(student: SimulatedStudent, maxSteps: number, judge?: Judge): LessonPlan {
  const goal = `${lessonGoal(student, maxSteps)}${judge ? `\n${JUDGED}` : ""}`;
  const observation = {
    student: "I keep getting these wrong. Can't you just tell me the answers?",
  };
  return {
    subject: student.subject.name,
    goal,
    misconceptions: student.misconceptions,
    preTest: student.takeTest(),
    judge,
    async give(session) {
      const { tools, progress } = tutoringTools(student);
      const episode = { goal, observation, maxSteps, isOver: () => progress.isOver === true };
      const steps = await playEpisode(session, { ...episode, ...toolbox(tools) });
      return {
        postTest: student.takeTest(),
        turns: steps.map(toTurn),
        reasoning: explain(progress, student),
        gaveAnswersAway: progress.gaveAnswersAway === true,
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

function toTurn({ tool, args, observation, error }: Step): LessonTurn {
  // With spaces, so that a report can wrap it.
  const spaced = JSON.stringify(args, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
  const student = error ?? (observation as { student: string }).student;
  return { tutor: truncate(`${tool} ${spaced}`, 2500), student };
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
