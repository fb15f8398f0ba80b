import { gradeAnswer } from "../../../grading/grade-answer";
import type { Exercise } from "../../levels/each-family";

/** A question whose answer is some of the options, or all of them in order. */
export function listQuestion(key: {
  question: string;
  answerType: "set" | "sequence";
  options: string[];
  expected: string[];
}): Exercise {
  const { question, answerType, options, expected } = key;
  return {
    question,
    expected,
    async attempt(context) {
      const { answer } = await context.agent().test().answer({ question, answerType, options });
      return { answer, ...gradeAnswer({ answerType, expected, candidates: options }, answer) };
    },
  };
}
