import type { AgentError } from "@eea/core";
import type { LevelContext, Session, Unit } from "../../context/level-context";
import { askUnit } from "../../levels/memory/ask-unit";
import type { QuizQuestion } from "../../quiz/quiz";

/** One dimension of metacognition. */
export interface Measure {
  score: number | null;
  reasoning: string;
  /** The units and steps that were set for it, each of which the agent may have failed. */
  results: { error?: AgentError }[];
}

export interface Question extends QuizQuestion {
  id: string;
}

/** Sets each question as a unit of its own. */
export async function askAll(
  context: LevelContext,
  session: Session,
  questions: readonly Question[],
): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const question of questions) {
    const unit = { id: question.id, family: "metacognition", questions: [question] };
    units.push(await askUnit(context, session, unit));
  }
  return units;
}

export function countRight(units: readonly Unit[]): number {
  return units.filter(({ score }) => score === 1).length;
}
