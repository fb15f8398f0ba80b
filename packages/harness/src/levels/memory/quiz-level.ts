import { mean } from "@eea/core/internal";
import type { Unit } from "../../context/level-context";
import { buildQuiz } from "../../quiz/generate-quiz";
import type { QuizLevel } from "../../quiz/quiz";
import type { Level, LevelOutcome } from "../level";
import { askUnit } from "./ask-unit";

/** A level that teaches a quiz's articles in one process, and asks its questions in another. */
export function quizLevel(id: QuizLevel, name: string): Level {
  return {
    id,
    name,
    async run(context) {
      const quiz = await buildQuiz(id, context.random, context.articles);
      const { source, reason } = quiz;
      if (reason) return { source, units: [], reason };
      const agent = context.agent();
      await agent.learn(quiz.items, { probes: quiz.probes });
      const session = agent.test();
      const units: Unit[] = [];
      for (const unit of quiz.units) units.push(await askUnit(context, session, unit));
      return { source, units, figures: scoresByFamily(units) };
    },
  };
}

/** The score on each kind of task, where there are several kinds. */
export function scoresByFamily(units: readonly Unit[]): NonNullable<LevelOutcome["figures"]> {
  const families = [...new Set(units.map(({ metadata }) => metadata?.family))].sort();
  return (families.length > 1 ? families : []).map((family) => ({
    name: `Score on ${family}`,
    value: mean(
      units.filter(({ metadata }) => metadata?.family === family).map(({ score }) => score),
    ),
  }));
}
