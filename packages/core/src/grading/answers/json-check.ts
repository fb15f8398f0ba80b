import { canonicalJson } from "../../json/canonical-json";
import { parseJson } from "../../json/parse-json";
import { withoutFence } from "../../text/without-fence";
import { argumentDifferences, describeDifferences } from "../tools/argument-differences";
import { type AnswerCheck, invalidExpected, quote } from "./answer-check";

export function jsonCheck(expected: unknown): AnswerCheck {
  const wanted = jsonIn(expected);
  if (wanted === undefined) throw invalidExpected(`${quote(expected)} is not valid JSON`);
  return (answer) => {
    const given = jsonIn(answer);
    if (given === undefined)
      return { passed: false, reason: `Expected JSON, found ${quote(answer)}.` };
    const differences = argumentDifferences(wanted, given);
    if (differences.length === 0)
      return { passed: true, reason: "The answer is the expected JSON." };
    const reason =
      differences[0]?.path === ""
        ? `Expected ${quote(wanted)}, found ${quote(given)}.`
        : `In the answer, ${describeDifferences(differences)}.`;
    return { passed: false, reason };
  };
}

/** A value as plain JSON. Text is parsed, with or without a Markdown fence. */
function jsonIn(value: unknown): unknown {
  try {
    return parseJson(typeof value === "string" ? withoutFence(value.trim()) : canonicalJson(value));
  } catch {
    return undefined;
  }
}
