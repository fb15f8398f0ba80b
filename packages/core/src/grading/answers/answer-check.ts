import { InputError } from "../../errors/errors";
import { asText } from "../../text/as-text";
import { truncate } from "../../text/truncate";

/** Checks answers against one expected output. Making one throws if that output is unusable. */
export type AnswerCheck = (answer: unknown) => { passed: boolean; reason: string };

export function invalidExpected(problem: string): InputError {
  return new InputError("invalid_expected", `The expected output ${problem}.`);
}

/** A value on one line, short enough for a reason. */
export function quote(value: unknown): string {
  const text = truncate(asText(value).trim(), 200);
  return typeof value === "string" ? JSON.stringify(text) : text;
}
