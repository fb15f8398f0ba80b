import { buildQuiz } from "../../quiz/generate-quiz";
import type { QuizLevel } from "../../quiz/quiz";
import type { Level } from "../level";
import { askUnits } from "./ask-units";
import { scoresByFamily } from "./family-scores";
import { findLeak } from "./find-leak";

/** A level that teaches a quiz's articles in one process, and asks its questions in another. */
export function quizLevel(id: QuizLevel, name: string): Level {
  return {
    id,
    name,
    testsMemory: true,
    async run(context, settings) {
      const quiz = await buildQuiz(id, context.random, settings);
      const { source, reason } = quiz;
      if (reason) return { source, units: [], reason };
      const agent = context.agent();
      await agent.learn(quiz.items, { probes: quiz.probes });
      const session = agent.test();
      const units = await askUnits(context, session, quiz.units, agent);
      await session.close();
      const leak = await findLeak(context, quiz.units, units);
      return { source, units, leak, familyScores: scoresByFamily(quiz.units, units) };
    },
  };
}
