import type { Lesson } from "@eea/core";
import type { Level } from "../level";
import { meanRating, setLesson } from "./lesson-plan";
import { planLesson } from "./simulated-lesson";
import { drawSubjects, SimulatedStudent } from "./simulated-student";

const LESSONS_PER_SUBJECT = 4;
/** Two of seven make 21 pairs, so a guessed diagnosis is right less than once in 20. */
const MISCONCEPTIONS = 2;
const MAX_TURNS = 12;

/** A tutor could earn this score with any words at all, so it must not pass for one of teaching. */
export const UNJUDGED = {
  name: "Diagnosis Only",
  note: "It tested diagnosis only: finding and exposing misconceptions. No model judged what the tutor said, so this is no score for teaching.",
};

/** L6: find a simulated student's misconceptions, and clear them without giving answers away. */
export const teaching: Level = {
  id: "L6",
  name: "Teaching",
  async run(context) {
    const { judge } = context;
    const agent = context.agent();
    const lessons: Lesson[] = [];
    for (let round = 1; round <= LESSONS_PER_SUBJECT; round++) {
      for (const subject of drawSubjects(context.random.fork(round))) {
        const id = `${subject.name.replace(" ", "-")}-${round}`;
        const student = new SimulatedStudent(subject, MISCONCEPTIONS, context.random.fork(id));
        // A judged lesson measures more, so it must not be paired with one that was not.
        const task = { id: judge ? `${id}-judged` : id, metadata: { family: subject.name } };
        lessons.push(await setLesson(context, agent, planLesson(student, MAX_TURNS, judge), task));
      }
    }
    const figures = [
      { name: "Clarity", value: meanRating(lessons, "clarity") },
      { name: "Engagement", value: meanRating(lessons, "engagement") },
    ];
    return { units: context.units, figures, ...(!judge && UNJUDGED) };
  },
};
