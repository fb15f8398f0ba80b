/**
 * What datasets call their columns. EEA's own name comes first in each list, and where a task has
 * several, the first one wins. Case, spaces and underscores don't matter.
 */
import type { JsonObject } from "@eea/core/internal/json";
import { remembered } from "@eea/core/internal/text";
import { columnName } from "../bytes/read-table";

export const COLUMNS = {
  id: ["task_id", "task", "id"],
  input: [
    "input", // Also OpenAI evals, Inspect, Braintrust and DeepEval
    "inputs", // LangSmith and pydantic-evals
    "vars", // promptfoo
    "question",
    "prompt",
    "query",
    "user_input",
    "messages",
  ],
  expectedOutput: [
    "expected_output", // Also pydantic-evals and DeepEval
    "ideal", // OpenAI evals
    "target", // Inspect
    "expected", // Braintrust
    "expected_answer",
    "expected_response",
    "expected_result",
    "ground_truth",
    "reference_answer",
    "reference_output",
    "correct_answer",
    "gold_answer",
    "golden_answer",
    "ideal_answer",
    "answer",
  ],
  expectedTools: [
    "expected_tools", // Also DeepEval
    "expected_tool_calls",
    "expected_trajectory",
    "reference_tool_calls",
    "reference_trajectory",
  ],
  /** LangSmith keeps what is expected in an object of its own. */
  outputs: ["outputs", "reference_outputs"],
  /** Checks that another tool would run: promptfoo's and pydantic-evals'. */
  checks: ["assert", "evaluators"],
  /** What an earlier run gave, which DeepEval and Braintrust store beside the task. */
  earlierRun: ["actual_output", "tools_called", "output"],
  mustPass: ["must_pass"],
} as const;

/** The names that say that a column holds an expectation, whatever follows: `expected_sql`. */
const EXPECTATION =
  /^(expected|expectations?$|groundtruth|ideal(s?$|answer|output|response)|gold(en)?($|answer|output|label)|(must|should)(not)?(contain|include|mention|call)|forbidden(tools|calls))/;
/** Other names for an answer, or for the way to it. Such a column may be only a note, so it need not be checked. */
const SOLUTION =
  /^((correct|right|true|final|desired|target|reference|canonical|model)(answer|solution|output|response|label)s?|answers|answerkey|solutions?|referencecontexts?)$/;

/** What a simulated user is told or will say, and the state that a task should end in. */
const SIMULATION =
  /^(sim(ulated)?user|usersim(ulat(or|ion)|$)|simulat(or|ion)(instruction|prompt|goal))|^users?(instruction|goal|objective|scenario|persona|turn|script)s?$|^conversation(plan|scenario)$|^(expected|goal|target|desired|final|end)state$/;

const normalize = remembered(columnName);

export function isOneOf(key: string, names: readonly string[]): boolean {
  const column = normalize(key);
  return names.some((name) => normalize(name) === column);
}

/** The key under which a record has a value for the first of these names. */
export function findColumn(record: JsonObject, names: readonly string[]): string | undefined {
  const keys = Object.keys(record).filter((key) => record[key] != null && isOneOf(key, names));
  const rank = (key: string): number => names.findIndex((name) => isOneOf(key, [name]));
  return keys.sort((a, b) => rank(a) - rank(b))[0];
}

/** Whether a name can mean nothing but an expectation. `target` and `answer` might be inputs. */
export function saysExpected(key: string): boolean {
  return EXPECTATION.test(columnName(withoutPrefix(key)));
}

/** A table that was flattened has names such as `metadata.expected_output`. */
function withoutPrefix(key: string): string {
  return key.replace(/^\w*metadata\./i, "");
}

/** Whether a name, or a part of a flattened one, is that of a user's instructions or a goal state. */
export function isForSimulation(key: string): boolean {
  return [key, ...key.split(".")].some((name) => SIMULATION.test(normalize(name)));
}

const { expectedOutput, expectedTools, outputs, checks, earlierRun } = COLUMNS;
const WITHHELD = new Set(
  [...expectedOutput, ...expectedTools, ...outputs, ...checks, ...earlierRun].map(columnName),
);

/** Whether a column could give the answer away, so that an agent must not see it. */
export function isWithheld(key: string): boolean {
  const name = columnName(withoutPrefix(key));
  return saysExpected(key) || WITHHELD.has(name) || SOLUTION.test(name) || isForSimulation(key);
}
