import type { Random } from "@eea/core/internal/numeric";
import type { Probe } from "../../running/context/probes";
import type { QuizQuestion } from "./quiz";

const PROBES = 4;
const OPTIONS = 4;

/**
 * Turns a few questions into multiple choice. The wrong options are the right answers of like
 * questions, so before learning nothing tells them apart.
 */
export function makeProbes(questions: readonly QuizQuestion[], random: Random): Probe[] {
  const usable = questions.filter(({ expected, asOf }) => typeof expected !== "object" && !asOf);
  return random
    .shuffle(usable)
    .flatMap(({ question, answerType, candidates, expected, synonyms }) => {
      const answers = usable
        .filter((other) => other.answerType === answerType && other.candidates === candidates)
        .map((other) => String(other.expected));
      const wrong = [
        ...new Set([...answers, ...(answers.length < OPTIONS ? (candidates ?? []) : [])]),
      ];
      const others = random.sample(
        wrong.filter((option) => option !== String(expected) && !synonyms?.includes(option)),
        OPTIONS - 1,
      );
      if (others.length < OPTIONS - 1) return [];
      const options = random.shuffle([String(expected), ...others]);
      return [{ question, options, expected: String(expected) }];
    })
    .slice(0, PROBES)
    .map((probe, index) => ({ id: `probe-${index + 1}`, ...probe }));
}
