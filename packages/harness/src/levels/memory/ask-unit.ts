import type { LevelContext, Session, Unit } from "../../context/level-context";
import { gradeAnswer } from "../../grading/grade-answer";
import type { QuizUnit } from "../../quiz/quiz";

/** Asks a unit's questions and grades them. A pair scores only when both are right. */
export function askUnit(
  context: LevelContext,
  session: Session,
  { id, family, questions }: QuizUnit,
  metadata: Record<string, unknown> = {},
): Promise<Unit> {
  const isPair = questions.length > 1;
  const oneOrAll = (values: unknown[]): unknown => (isPair ? values : values[0]);
  const numbered = (texts: string[], separator: string): string =>
    texts.map((text, index) => (isPair ? `(${index + 1}) ${text}` : text)).join(separator);

  const task = {
    id,
    kind: isPair ? ("set" as const) : ("question" as const),
    question: numbered(
      questions.map(({ question }) => question),
      "\n",
    ),
    expected: oneOrAll(questions.map(({ expected }) => expected)),
    metadata: { family, ...metadata },
  };
  return context.unit(task, async () => {
    const graded = [];
    for (const question of questions) {
      const reply = await session.answer(question);
      graded.push({ ...reply, ...gradeAnswer(question, reply.answer) });
    }
    return {
      score: Math.min(...graded.map(({ score }) => score)),
      answer: oneOrAll(graded.map(({ answer }) => answer)),
      reasoning: numbered(
        graded.map(({ reasoning }) => reasoning),
        " ",
      ),
      confidence: isPair ? undefined : graded[0]?.confidence,
    };
  });
}
