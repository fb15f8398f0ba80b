import { expect, test } from "vitest";
import { decodePythonDict } from "./python-literal";

test("reads what Python's repr writes", () => {
  // The text is the output of Python 3.11 for the value below.
  const text = String.raw`{'a': "it's (True)", 'b': 'both \' and "\n\x07\\', 'c': [True, None, -1.5], 'd': (1,), 'e': {'f': ()}}`;
  expect(decodePythonDict(text)).toEqual({
    a: "it's (True)",
    b: "both ' and \"\n\x07\\",
    c: [true, null, -1.5],
    d: [1],
    e: { f: [] },
  });
});

test.each(["{'when': datetime.date(2025, 1, 1)}", "{'a', 'b'}", "{'cut': 'of", "plain"])(
  "leaves %s as text",
  (text) => {
    expect(decodePythonDict(text)).toBe(text);
  },
);
