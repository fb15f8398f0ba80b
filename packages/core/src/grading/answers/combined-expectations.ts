import { isObject } from "../../json/json";
import { asText } from "../../text/as-text";

/**
 * An expected output may say how it is to be met, so that the tasks of one dataset can differ:
 * `{$contains: phrase}`, `{$any: [expected, …]}` or `{$all: [expected, …]}`.
 */
export function readOperator(
  expected: unknown,
): { operator: "$contains" | "$any" | "$all"; operands: unknown[] } | undefined {
  const [operator, ...others] = isObject(expected) ? Object.keys(expected) : [];
  if (others.length > 0 || (operator !== "$contains" && operator !== "$any" && operator !== "$all"))
    return undefined;
  return { operator, operands: [(expected as Record<string, unknown>)[operator]].flat() };
}

const WORDING = { $contains: "An answer that mentions", $any: "Any one of", $all: "All of" };

/** An expected output in words, for a judge. */
export function describeExpected(expected: unknown): string {
  const combined = readOperator(expected);
  if (combined === undefined) return asText(expected).trim();
  const operands = combined.operands.map((operand) => `(${describeExpected(operand)})`);
  return `${WORDING[combined.operator]}: ${operands.join(", ")}`;
}
