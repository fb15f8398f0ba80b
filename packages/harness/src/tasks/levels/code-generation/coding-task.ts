import type { Random } from "@eea/core/internal/numeric";
import { groupDigits } from "@eea/core/internal/text";
import { InventedNames } from "../../world/invented-names";
import { LIMITS } from "./code-limits";
import { labelling } from "./labelling";
import { pricing } from "./pricing";
import { queueing } from "./queueing";
import { routing } from "./routing";
import type { Row } from "./row-type";
import { applyRules, type DrawRuleBook, type RuleBook } from "./rule-book";

export const CODING_FAMILIES: Record<string, DrawRuleBook> = {
  pricing,
  routing,
  labelling,
  queueing,
};

const HIDDEN_INPUTS = 300;
const EXAMPLES = 3;

/** On how many hidden inputs each rule must change the output. */
const LEAST_EFFECT = 10;

interface TestCase {
  input: Row;
  output: unknown;
}

export interface CodingTask {
  functionName: string;
  question: string;
  hidden: TestCase[];
}

/** A specification in which every rule matters, so code that leaves one out can't pass. */
export function drawCodingTask(random: Random, drawBook: DrawRuleBook): CodingTask {
  const names = new InventedNames(random);
  for (;;) {
    const book = drawBook(random, names);
    const drawCase = (): TestCase => {
      const input = book.drawInput(random);
      return { input, output: applyRules(book, input) };
    };
    const hidden = Array.from({ length: HIDDEN_INPUTS }, drawCase);
    if (!everyRuleMatters(book, hidden)) continue;
    const question = specify(book, Array.from({ length: EXAMPLES }, drawCase));
    return { functionName: book.functionName, question, hidden };
  }
}

function everyRuleMatters(book: RuleBook, cases: readonly TestCase[]): boolean {
  return book.rules.every((rule) => {
    const without = { ...book, rules: book.rules.filter((other) => other !== rule) };
    let changed = 0;
    for (const { input, output } of cases) {
      if (String(applyRules(without, input)) !== String(output)) changed++;
      if (changed === LEAST_EFFECT) return true;
    }
    return false;
  });
}

function specify(book: RuleBook, examples: readonly TestCase[]): string {
  const { functionName } = book;
  return [
    `Write a JavaScript function \`${functionName}(input)\` that ${book.purpose}.`,
    "",
    "`input` is an object with these fields:",
    ...book.fields.map((field) => `- ${field}`),
    "",
    book.opening,
    ...book.rules.map((rule, index) => `${index + 1}. ${rule.text}`),
    book.closing,
    "",
    "Examples:",
    ...examples.map(
      ({ input, output }) =>
        `${functionName}(${JSON.stringify(input)}) returns ${JSON.stringify(output)}`,
    ),
    "",
    `Answer with the source code as one string: a plain script that defines \`${functionName}\` and nothing async. ` +
      "Only the language's own built-ins exist: no imports, console, files or network. " +
      `It must be right on all of ${HIDDEN_INPUTS} hidden inputs, within ${groupDigits(LIMITS.steps)} loop turns and calls, ${LIMITS.seconds} seconds and ${LIMITS.memoryMiB} MiB in all.`,
  ].join("\n");
}
