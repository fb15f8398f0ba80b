import { mapValues } from "@eea/core/internal/collections";
import { type Exercise, type Families, setExercises } from "../each-family";
import type { Level } from "../level";
import { CodeRunner } from "./code-runner";
import { CODING_FAMILIES, type CodingTask, drawCodingTask } from "./coding-task";
import { gradeCode } from "./grade-code";

/** The agent writes a function from business rules, and it is run on hidden inputs. */
export const codeGeneration: Level = {
  id: "L7",
  name: "Code Generation",
  async run(context) {
    const session = context.agent().test();
    const runner = new CodeRunner();
    const toExercise = (coding: CodingTask): Exercise => ({
      question: coding.question,
      expected: `A function that is right on ${coding.hidden.length} hidden inputs`,
      async attempt() {
        const { answer, confidence } = await session.answer({
          question: coding.question,
          answerType: "code",
        });
        return { answer, confidence, ...(await gradeCode(coding, answer, runner)) };
      },
    });
    const families: Families = mapValues(
      CODING_FAMILIES,
      (draw) => (random) => toExercise(drawCodingTask(random, draw)),
    );
    return { units: await setExercises(context, families).finally(() => runner.close()) };
  },
};
