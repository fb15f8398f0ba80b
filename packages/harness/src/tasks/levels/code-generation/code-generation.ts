import type { Grade } from "../../../running/context/unit";
import { eachFamily, setExercises } from "../exercises";
import type { Level } from "../level";
import { CodeRunner } from "./code-runner";
import { gradeCode } from "./grade-code";
import { labelling } from "./labelling";
import { pricing } from "./pricing";
import { queueing } from "./queueing";
import { routing } from "./routing";
import type { DrawRuleBook } from "./rule-book";
import { drawCodingTask } from "./rule-book";

export const CODING_FAMILIES: Record<string, DrawRuleBook> = {
  pricing,
  routing,
  labelling,
  queueing,
};

/** The agent writes a function from business rules, and it is run on hidden inputs. */
export const codeGeneration: Level = {
  id: "L7",
  name: "Code Generation",
  async run(context) {
    const session = context.agent().test();
    const runner = new CodeRunner();
    const tasks = eachFamily(CODING_FAMILIES, context.random, drawCodingTask);
    const exercises = tasks.map((task) => ({
      ...task,
      expected: `A function that is right on ${task.hidden.length} hidden inputs`,
      async attempt(): Promise<Grade> {
        const { answer, confidence } = await session.answer({ ...task, answerType: "code" });
        return { answer, confidence, ...(await gradeCode(task, answer, runner)) };
      },
    }));
    return { units: await setExercises(context, exercises).finally(() => runner.close()) };
  },
};
