import fc from "fast-check";
import { expect, test } from "vitest";
import { argumentDifferences, describeDifferences } from "./argument-differences";
import { findCandidates } from "./find-candidates";

const describe = (expected, actual) => describeDifferences(argumentDifferences(expected, actual));

test.each([
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, ""],
  [{ legs: [{ to: "LHR" }] }, { legs: [{ to: "LGW" }] }, 'legs.0.to is "LGW" instead of "LHR"'],
  [{ a: null }, { b: 1 }, "a is missing, b is extra (1)"],
  [{ a: [] }, { a: {} }, "a is {} instead of []"],
  [{}, { constructor: 1 }, "constructor is extra (1)"],
  [{ a: 1 }, '{"a', 'the arguments are "{\\"a" instead of {"a":1}'],
  [[1, 2, 3, 4, 5], [], "0 is missing, 1 is missing, 2 is missing, and 2 more"],
])("%j against %j", (expected, actual, words) => {
  expect(describe(expected, actual)).toBe(words);
});

test("long texts are shown where they part", () => {
  const start = "x".repeat(500);
  expect(describe({ body: `${start} yes` }, { body: `${start} no` })).toMatch(
    /x no" instead of …x+ yes"$/,
  );
});

test("there are differences to show exactly when a call doesn't fit", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(1, "1", null),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "__proto__"), tie("value")),
    ),
  }));
  fc.assert(
    fc.property(value, value, fc.constantFrom("exact", "partial"), (wanted, found, mode) => {
      const call = (args) => [{ name: "f", args: { args } }];
      const [fits] = findCandidates(call(wanted), call(found), mode);
      const differences = argumentDifferences(wanted, found, { partial: mode === "partial" });
      expect(differences.length === 0).toBe(fits.length === 1);
    }),
    { numRuns: 2000 },
  );
});
