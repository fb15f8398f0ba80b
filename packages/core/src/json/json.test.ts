import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "./canonical-json";
import { valueAt } from "./json";
import { jsonEqual } from "./json-equal";
import { createRecordParser, parseJson } from "./parse-json";

test("parseJson reads Python's words for numbers, but not inside text", () => {
  expect(parseJson('[NaN, -Infinity, "NaN \\" Infinity"]')).toEqual([
    null,
    -Infinity,
    'NaN " Infinity',
  ]);
  expect(() => parseJson("[1Infinity]")).toThrow(SyntaxError);
});

test("parseJson reads NaN beside a string of any length", () => {
  const long = 'a"'.repeat(5_000_000);
  expect(parseJson(`[NaN,${JSON.stringify(long)}]`)[1] === long).toBe(true);
});

test("parseJson keeps every digit of a whole number that a double would round", () => {
  const text = "[9007199254740993, 9007199254740991, 1e30, 12345678901234567.5]";
  expect(parseJson(text)).toEqual(["9007199254740993", 9007199254740991, 1e30, 12345678901234568]);
});

test("parseJson takes 256 levels and no more, whatever else the text holds", () => {
  const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);
  expect(parseJson(nested(256))).toHaveLength(1);
  for (const text of [nested(257), `[1e30,${nested(256)}]`, `[NaN,${nested(256)}]`]) {
    expect(() => parseJson(text)).toThrow("more than 256 levels");
  }
});

test("canonicalJson ignores key order and nothing else", () => {
  expect(canonicalJson({ b: [{ d: 1, c: 2 }], a: undefined })).toBe('{"b":[{"c":2,"d":1}]}');
  const different = [[], {}, 1, "1", null, "null", [1, 2], [2, 1]].map(canonicalJson);
  expect(new Set(different).size).toBe(different.length);
});

test("jsonEqual agrees with canonicalJson", () => {
  const small = fc.dictionary(
    fc.constantFrom("a", "b"),
    fc.constantFrom(1, "1", null, undefined, [1], 0, -0),
  );
  fc.assert(
    fc.property(small, small, (a, b) => {
      expect(jsonEqual(a, b)).toBe(canonicalJson(a) === canonicalJson(b));
    }),
  );
});

test("valueAt follows keys that hold dots, and never the prototype", () => {
  expect(valueAt({ span: { "session.id": [7] } }, "span.session.id.0")).toBe(7);
  expect(valueAt({}, "constructor")).toBeUndefined();
});

test("long numbers read the same in every text of a series", () => {
  const text =
    '{"at":1778167054165449001,"in":"{\\"at\\":1778167054165449001}","x":1778167054165449001.5e-18}';
  const expected = {
    at: "1778167054165449001",
    in: '{"at":1778167054165449001}',
    x: 1.778167054165449,
  };
  expect([parseJson(text), parseJson(text)]).toEqual([expected, expected]);
  expect(() => parseJson('{"at":1778167054165449001,}')).toThrow("position 26");
});

test("a record's long numbers keep their digits, whatever the records before it had", () => {
  const parse = createRecordParser();
  const long = '{"id": 12345678901234567891, "text": "{\\"id\\": 12345678901234567891}", "n": 7}';
  const value = { id: "12345678901234567891", text: '{"id": 12345678901234567891}', n: 7 };
  expect(['{"id": 1}', long, long, '{"id": 2}'].map((text) => parse(text))).toEqual([
    { id: 1 },
    value,
    value,
    { id: 2 },
  ]);
});
