import type { Random } from "@eea/core/internal/numeric";
import { mean } from "@eea/core/internal/numeric";
import type { AnswerReply } from "../../../agents/protocol/messages";
import { earliestStage } from "../../../grading/diagnose";
import { type AnswerGrade, gradeAnswer } from "../../../grading/grade-answer";
import type {
  Grade,
  LevelContext,
  Participant,
  Session,
  Task,
  Unit,
} from "../../../running/context/level-context";
import type { QuizQuestion, QuizUnit } from "../../quiz/quiz";
import type { LevelFindings } from "../level";

export type Asked = QuizUnit & Pick<Task, "metadata">;
/** Its `data` has the score of each question. */
export type AskedUnit = Unit<number[]>;
type Graded = AnswerReply & AnswerGrade & Pick<Grade, "diagnosis">;

/**
 * Asks the units' questions and grades them. A unit scores only when all its questions are right,
 * and they are asked far apart: side by side, they would hint that one has no answer.
 *
 * @param learner The session's agent, where misses are to be diagnosed.
 */
export async function askUnits(
  context: LevelContext,
  session: Session,
  units: readonly Asked[],
  learner?: Participant,
): Promise<AskedUnit[]> {
  const progress = units.map((unit) => ({
    unit,
    left: unit.questions.length,
    graded: [] as Graded[],
  }));
  const finished = new Map<Asked, AskedUnit>();
  for (const { owner, question, index } of askingOrder(progress, context.random.fork("order"))) {
    const { unit, graded } = owner;
    const answer = async (): Promise<Graded> => {
      const reply = await session.answer(question);
      const grade = gradeAnswer(question, reply.answer);
      const diagnosis =
        grade.score < 1 ? await learner?.diagnose(session, question.evidence) : undefined;
      return { ...reply, ...grade, diagnosis };
    };
    if (--owner.left > 0) {
      const early = await context.part(unit.id, answer);
      if (early) graded[index] = early;
    } else {
      const body = async (): Promise<Grade<number[]>> => {
        graded[index] = await answer();
        return joinGrades(graded);
      };
      finished.set(unit, await context.unit(toTask(unit), body));
    }
  }
  return units.map((unit) => finished.get(unit) as AskedUnit);
}

/**
 * The questions in the order of asking. The units are spaced evenly around a circle, and the second of
 * a pair is a quarter to three quarters of the way round from the first.
 */
function askingOrder<Owner extends { unit: QuizUnit }>(
  owners: readonly Owner[],
  random: Random,
): { owner: Owner; question: QuizQuestion; index: number }[] {
  return owners
    .flatMap((owner, start) =>
      owner.unit.questions.map((question, index, { length }) => {
        const offset = index === 0 ? 0 : (index + random.float() - 0.5) / length;
        return { owner, question, index, place: (start / owners.length + offset) % 1 };
      }),
    )
    .sort((a, b) => a.place - b.place);
}

function toTask({ id, family, questions, metadata }: Asked): Task {
  return {
    id,
    kind: questions.length > 1 ? "set" : "question",
    question: numbered(
      questions.map(({ question }) => question),
      "\n",
    ),
    expected: oneOrAll(questions.map(({ expected }) => expected)),
    metadata: { family, ...metadata },
  };
}

function joinGrades(graded: readonly Graded[]): Grade<number[]> {
  return {
    score: Math.min(...graded.map(({ score }) => score)),
    answer: oneOrAll(graded.map(({ answer }) => answer)),
    reasoning: numbered(
      graded.map(({ reasoning }) => reasoning),
      " ",
    ),
    confidence: graded.length > 1 ? undefined : graded[0]?.confidence,
    diagnosis: earliestStage(graded.map(({ diagnosis }) => diagnosis)),
    data: graded.map(({ score }) => score),
  };
}

function oneOrAll(values: unknown[]): unknown {
  return values.length > 1 ? values : values[0];
}

function numbered(texts: string[], separator: string): string {
  return texts
    .map((text, index) => (texts.length > 1 ? `(${index + 1}) ${text}` : text))
    .join(separator);
}

/**
 * How a unit went for each kind of question in it, or as a whole if they are of one kind. Abstaining
 * counts only beside a right answer to another question, or knowing nothing would earn it.
 */
export function resultsByFamily(
  { family, questions }: QuizUnit,
  { score, data: scores = [] }: AskedUnit,
): { family: string; score: number }[] {
  const knowsSome = questions.some(({ expected }, index) => expected !== null && scores[index]);
  const results = questions.flatMap(({ family }, index) =>
    family ? { family, score: knowsSome ? (scores[index] ?? 0) : 0 } : [],
  );
  return results.length > 0 ? results : [{ family, score }];
}

/** The mean score on each kind of task, where there are several kinds. */
export function meanByFamily(
  results: readonly { family: string; score: number | null }[],
): LevelFindings["familyScores"] {
  const families = [...new Set(results.map(({ family }) => family))].sort();
  if (families.length < 2) return undefined;
  return families.map((family) => ({
    family,
    score: mean(results.flatMap((one) => (one.family === family ? (one.score ?? []) : []))),
  }));
}
