import { expect, test } from "vitest";
import { findLabel } from "./label";

test.each([
  ["error", "crash"],
  ["timeout", "crash"],
  ["max_turns", "crash"],
  [undefined, "random"],
])("a failure with the outcome %s is a label from %s", (outcome, source) => {
  expect(findLabel({ run: { events: [], outcome, success: false } })?.source).toBe(source);
});
