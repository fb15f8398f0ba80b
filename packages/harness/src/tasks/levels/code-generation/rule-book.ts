import type { Random } from "@eea/core/internal/numeric";
import { groupDigits } from "@eea/core/internal/text";
import { InventedNames } from "../../world/invented-names";
import { LIMITS } from "./code-limits";
import type { Row } from "./row-type";

/** A sentence of the specification, and what it does. */
export interface Rule<State> {
  text: string;
  apply(state: State, input: Row): State;
}

/** A function to be written: it starts from its input, and takes the rules in order. */
export interface RuleBook<State = unknown> {
  functionName: string;
  /** Continues "a function that …". */
  purpose: string;
  /** One line for each field of the input. */
  fields: string[];
  drawInput(random: Random): Row;
  opening: string;
  start(input: Row): State;
  rules: Rule<State>[];
  closing: string;
  finish(state: State): unknown;
}

export type DrawRuleBook = (random: Random, names: InventedNames) => RuleBook;

/** The right output for an input. */
function applyRules(book: RuleBook, input: Row): unknown {
  return book.finish(
    book.rules.reduce((state, rule) => rule.apply(state, input), book.start(input)),
  );
}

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
