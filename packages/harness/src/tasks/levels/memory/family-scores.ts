import { mean } from "@eea/core/internal/numeric";
import type { QuizUnit } from "../../quiz/quiz";
import type { LevelFindings } from "../level";
import type { AskedUnit } from "./ask-units";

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
