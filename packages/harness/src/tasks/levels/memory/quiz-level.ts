import type { LevelContext, Participant } from "../../../running/context/level-context";
import { buildQuiz } from "../../quiz/generate-quiz";
import type { QuizLevel } from "../../quiz/quiz";
import type { Level, LevelFindings } from "../level";
import { type Asked, type AskedUnit, askUnits, meanByFamily, resultsByFamily } from "./ask-units";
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
      return { source, ...(await testMemory(context, agent, quiz.units)) };
    },
  };
}

/** Tests an agent that has learned, diagnoses its misses, and checks that it needed its memory. */
export async function testMemory(
  context: LevelContext,
  agent: Participant,
  tasks: readonly Asked[],
): Promise<LevelFindings> {
  const session = agent.test();
  const units = await askUnits(context, session, tasks, agent);
  await session.close();
  const results = tasks.flatMap((task, index) => resultsByFamily(task, units[index] as AskedUnit));
  return {
    units,
    leak: await findLeak(context, tasks, units),
    familyScores: meanByFamily(results),
  };
}
