import { describeValue, InputError } from "@eea/core/internal/errors";
import { normalizeName } from "@eea/core/internal/text";
import { COMPARISON, type Operator } from "../../../runs/where/comparison";

const ASSERTION = new RegExp(
  String.raw`^\s*(.+?)\s*(${COMPARISON})\s*([+-]?[\d.]+(?:e[+-]?\d+)?)\s*$`,
  "i",
);

export interface Assertion {
  text: string;
  /** A dotted path in the report's JSON. */
  figure: string;
  operator: Operator;
  bound: number;
}

/** Reads a text such as `success_rate>=0.4`. */
export function parseAssertion(text: string): Assertion {
  const [, figure, operator, bound] = ASSERTION.exec(text) ?? [];
  if (figure === undefined || !Number.isFinite(Number(bound))) {
    throw new InputError(
      "invalid_assertion",
      `The assertion ${describeValue(text)} is wrong. Expected a figure, a comparison and a number, such as success_rate>=0.4.`,
    );
  }
  return {
    text,
    figure: normalizeName(figure),
    operator: operator as Operator,
    bound: Number(bound),
  };
}
