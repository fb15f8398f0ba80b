import type { AgentError } from "@eea/core";
import type { LevelContext, Session, Unit } from "../../context/level-context";
import { type AnswerKey, gradeAnswer } from "../../grading/grade-answer";

/** One dimension of metacognition. */
export interface Measure {
  score: number | null;
  reasoning: string;
  /** The units and steps that were set for it, each of which the agent may have failed. */
  results: { error?: AgentError }[];
}

export interface Question extends AnswerKey {
  id: string;
  question: string;
}

/** Sets each question as a unit of its own. */
export async function askAll(
  context: LevelContext,
  session: Session,
  questions: readonly Question[],
): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const key of questions) {
    const { id, question, answerType, expected } = key;
    const unit = await context.unit({ id, kind: "question", question, expected }, async () => {
      const reply = await session.answer({ question, answerType });
      return { ...reply, ...gradeAnswer(key, reply.answer) };
    });
    units.push(unit);
  }
  return units;
}

export function countRight(units: readonly Unit[]): number {
  return units.filter(({ score }) => score === 1).length;
}
