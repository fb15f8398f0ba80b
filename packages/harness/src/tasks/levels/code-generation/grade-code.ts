import { describeValue } from "@eea/core/internal/errors";
import { truncate } from "@eea/core/internal/text";
import type { AnswerGrade } from "../../../grading/grade-answer";
import type { CodeRunner } from "./code-runner";
import type { CodingTask } from "./rule-book";

/** 1 if the code is right on every hidden input. Nearly right scores 0. */
export async function gradeCode(
  task: CodingTask,
  answer: unknown,
  runner: CodeRunner,
): Promise<AnswerGrade> {
  if (answer === null) return { score: 0, reasoning: "The agent abstained." };
  if (typeof answer !== "string") {
    return { score: 0, reasoning: `The answer is ${describeValue(answer)}, not source code.` };
  }
  const { functionName, hidden } = task;
  if (!answer.includes(functionName) && !answer.includes("module.exports")) {
    return { score: 0, reasoning: `The code defines no function ${functionName}.` };
  }
  const { outputs, failure } = await runner.run({
    code: extractScript(answer, functionName),
    functionName,
    inputs: hidden.map(({ input }) => JSON.stringify(input)),
  });
  if (failure !== undefined) return { score: 0, reasoning: `The code ${truncate(failure, 200)}.` };

  // Outputs are numbers, strings and lists of numbers, each of which has only one spelling in JSON.
  const wrong = hidden
    .map(({ input, output }, index) => ({
      input,
      wanted: JSON.stringify(output),
      got: outputs[index],
    }))
    .filter(({ wanted, got }) => got !== wanted);
  const [first] = wrong;
  if (!first) return { score: 1, reasoning: `Right on all ${hidden.length} hidden inputs.` };
  return {
    score: 0,
    reasoning:
      `Wrong on ${wrong.length} of ${hidden.length} hidden inputs. For ${JSON.stringify(first.input)} ` +
      `it returned ${truncate(String(first.got), 100)}, not ${first.wanted}.`,
  };
}

/** Models put code in a Markdown fence and export it out of habit. Neither is a mistake in the code. */
function extractScript(answer: string, functionName: string): string {
  const fenced = [...answer.matchAll(/^```\w*\r?\n([\s\S]*?)```/gm)].map(([, code]) => code);
  return (fenced.find((code) => code?.includes(functionName)) ?? answer)
    .replace(/^[ \t]*export (?:default )?(?=function|const|let|var)/gm, "")
    .replace(/^[ \t]*export (?:default \w+|\{[\w\s,]*\});?\s?$/gm, "");
}
