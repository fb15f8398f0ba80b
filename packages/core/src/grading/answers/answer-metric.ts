import * as z from "zod";
import { parseWith } from "../../errors/parse-with";
import { asText } from "../../text/as-text";
import { withoutThinking } from "../../text/without-thinking";
import { requireField } from "../test-case";
import type { CaseField, Measurement, Metric, TestCase } from "../types";
import { type AnswerCheck, invalidExpected } from "./answer-check";
import { readOperator } from "./combined-expectations";
import { jsonCheck } from "./json-check";
import { numberCheck } from "./number-check";
import { regexCheck } from "./regex-check";
import { containsCheck, equalsCheck } from "./text-checks";

const ANSWER_MATCHES = ["equals", "contains", "regex", "number", "json"] as const;

export interface AnswerOptions {
  /** How the answer is compared with the expected output. `equals` by default. */
  match?: (typeof ANSWER_MATCHES)[number];
  /** For `number`: how far the answer may be from the expected number. 0 by default. */
  tolerance?: number;
}

const CHECKS = {
  equals: equalsCheck,
  contains: containsCheck,
  regex: regexCheck,
  number: numberCheck,
  json: jsonCheck,
};

const optionsSchema = z
  .strictObject({
    match: z.enum(ANSWER_MATCHES).default("equals"),
    tolerance: z.number().min(0).optional(),
  })
  .refine(({ match, tolerance }) => tolerance === undefined || match === "number", {
    error: 'expected match: "number" beside tolerance',
  });

/**
 * Is the final answer the expected one? It needs no model, and scores 1 or 0.
 *
 * | `match`    | Passes when the answer                                          |
 * |------------|-----------------------------------------------------------------|
 * | `equals`   | is the expected text, ignoring case and outer spaces            |
 * | `contains` | has the expected text as whole words, ignoring case             |
 * | `regex`    | has a match of the expected pattern                             |
 * | `number`   | gives the expected number last, however it is written           |
 * | `json`     | is the same JSON value, whatever its key order and spacing      |
 *
 * An expected output that any answer would satisfy, such as an empty one, is an error.
 */
export class AnswerMetric implements Metric {
  readonly name = "answer";
  readonly threshold: number = 1;
  readonly needs: readonly CaseField[] = ["expectedOutput", "actualOutput"];
  readonly settings: Readonly<AnswerOptions>;

  constructor(options: AnswerOptions = {}) {
    this.settings = parseWith(optionsSchema, options, `${this.name} options`);
  }

  async checkExpected(testCase: TestCase): Promise<void> {
    await this.#createCheck(requireField(testCase, "expectedOutput"));
  }

  async measure(testCase: TestCase): Promise<Measurement> {
    const expected = requireField(testCase, "expectedOutput");
    const check = await this.#createCheck(expected);
    const output = requireField(testCase, "actualOutput");
    const { passed, reason } = check(readAnswer(output, expected));
    return { score: passed ? 1 : 0, reason };
  }

  async #createCheck(expected: unknown): Promise<AnswerCheck> {
    const { operator, operands } = readOperator(expected) ?? {};
    if (
      expected == null ||
      operands?.length === 0 ||
      (typeof expected === "string" && expected.trim() === "")
    )
      throw invalidExpected("is empty");
    if (operator === "$contains") return containsCheck(operands);
    if (operands) {
      const checks = await Promise.all(operands.map((operand) => this.#createCheck(operand)));
      return (answer) => {
        const results = checks.map((check) => check(answer));
        // One pass decides `$any`, and one failure decides `$all`.
        const deciding = results.find(({ passed }) => passed === (operator === "$any"));
        const reason = results.map((result) => result.reason).join(" ");
        return deciding ?? { passed: operator === "$all", reason };
      };
    }
    const { match = "equals", tolerance = 0 } = this.settings;
    return CHECKS[match](expected, tolerance);
  }
}

/** Reasoning tries out wrong answers, so it counts only where the expected output names its tag. */
function readAnswer(output: unknown, expected: unknown): unknown {
  const wanted = expected instanceof RegExp ? expected.source : asText(expected);
  if (typeof output !== "string" || /think(?:ing)?>/i.test(wanted)) return output;
  const answer = withoutThinking(output);
  // A reply that was cut off while it reasoned has no answer.
  return /^\s*<think(?:ing)?>/i.test(answer) ? "" : answer;
}
