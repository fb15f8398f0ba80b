import type { MetacognitionDimension, MetacognitionGrade } from "@eea/core";
import { mapValues } from "@eea/core/internal/collections";
import type { LevelContext, Session, Unit } from "../../../running/context/level-context";
import { askUnits } from "../../levels/memory/ask-units";
import type { QuizQuestion } from "../../quiz/quiz";

/** One dimension of metacognition. */
export interface Measure {
  score: number | null;
  reasoning: string;
}

export function toGrade(measures: Record<MetacognitionDimension, Measure>): MetacognitionGrade {
  return {
    dimensions: mapValues(measures, ({ score }) => score),
    reasoning: mapValues(measures, ({ reasoning }) => reasoning),
  };
}

export interface Question extends QuizQuestion {
  id: string;
}

/** Sets each question as a unit of its own. */
export function askAll(
  context: LevelContext,
  session: Session,
  questions: readonly Question[],
): Promise<Unit[]> {
  const units = questions.map((one) => ({ id: one.id, family: "metacognition", questions: [one] }));
  return askUnits(context, session, units);
}

export function countRight(units: readonly Unit[]): number {
  return units.filter(({ score }) => score === 1).length;
}
