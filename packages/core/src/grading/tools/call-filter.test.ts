import { expect, test } from "vitest";
import { callFilter, checkGlobs } from "./call-filter";

test.each([
  ["book_*", "book_flight", true],
  ["book_*", "rebook_flight", false],
  ["book", "book_flight", false],
  ["*", "github/issues.create", true],
  ["get_?", "get_🙂", true],
  ["a.b", "axb", false],
  ["f(x)[0]+", "f(x)[0]+", true],
  ["cafe\u0301*", "caf\u00e9_menu", true],
])("the glob %s on %s gives %s", (glob, name, kept) => {
  expect(callFilter({ only: [glob] })({ name })).toBe(kept);
});

test("failed calls are dropped only on request", () => {
  const failed = { name: "pay", error: "declined" };
  expect(callFilter({})(failed)).toBe(true);
  expect(callFilter({ ignoreFailed: true })(failed)).toBe(false);
});

test("an idle glob is a warning, and only idle globs are an error that lists the tools", () => {
  expect(checkGlobs(["pay", "bok_*"], ["pay", "book_seat"])).toEqual([
    { code: "glob_matches_nothing", message: expect.stringContaining('"bok_*"') },
  ]);
  expect(() => checkGlobs(["bok_*"], ["pay", "book_seat"])).toThrow(
    "Its tools are book_seat, pay.",
  );
});
