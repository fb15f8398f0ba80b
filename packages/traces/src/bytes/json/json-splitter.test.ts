import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { JsonSplitter } from "./json-splitter";

/** Everything that the splitter gives for a text that arrives in chunks of these sizes, in turn. */
function split(text, sizes = [Number.POSITIVE_INFINITY], options = {}) {
  const items = [];
  const add = (item) => items.push(item);
  const splitter = new JsonSplitter({
    lists: { runs: () => true },
    onEntry: add,
    onProblem: add,
    ...options,
  });
  const bytes = Buffer.from(text);
  for (let at = 0, turn = 0; at < bytes.length; at += sizes[turn++ % sizes.length]) {
    splitter.push(bytes.subarray(at, at + sizes[turn % sizes.length]));
  }
  splitter.end();
  return items;
}

const brief = (items) =>
  items.map((item) => `${item.line} ${item.code ?? JSON.stringify(item.value)}`);
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 4 });
const text = fc.string({ unit: fc.constantFrom(...'ab"\\{}[],:\n é🔧'), maxLength: 6 });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.constantFrom(null, true, 0.5),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(text, tie("value"), { maxKeys: 3 }),
  ),
}));
const objects = fc.array(fc.dictionary(text, value, { maxKeys: 3 }), { maxLength: 4 });
const indent = fc.constantFrom(0, 2);

/** Changes, removes or adds a character or two. */
const mutated = (texts) =>
  fc
    .tuple(
      texts,
      fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ...'"\\{}[],:\n 1x')), {
        maxLength: 2,
      }),
    )
    .map(([original, edits]) =>
      edits.reduce(
        (current, [at, cut, added]) =>
          Array.from(current)
            .toSpliced(at % (current.length + 1), cut, added)
            .join(""),
        original,
      ),
    );

describe("wherever the chunks split", () => {
  test("every layout gives the values of JSON.parse", () => {
    fc.assert(
      fc.property(objects, indent, sizes, (list, spaces, chunks) => {
        const layouts = [
          JSON.stringify(list, null, spaces),
          JSON.stringify({ before: [1], runs: list, after: { runs: [2] } }, null, spaces),
          ...["\n", "\r\n\r\n", ""].map((gap) =>
            list.map((item) => JSON.stringify(item, null, spaces)).join(gap),
          ),
        ];
        for (const layout of layouts) {
          expect(split(layout, chunks).map((item) => item.value)).toEqual(
            JSON.parse(JSON.stringify(list)),
          );
        }
      }),
    );
  });

  test("a mutated list is read as JSON.parse reads it, and refused if that refuses it", () => {
    const lists = fc
      .tuple(fc.array(value, { maxLength: 4 }), indent)
      .map(([list, spaces]) => JSON.stringify(list, null, spaces).slice(1, -1));
    fc.assert(
      fc.property(
        mutated(lists),
        fc.constantFrom(["[", "]"], ['{"runs":[', '],"x":1}']),
        sizes,
        (inner, [open, close], chunks) => {
          const items = split(open + inner + close, chunks);
          let expected = {};
          try {
            expected = JSON.parse(open + inner + close);
          } catch {
            // "[1][2]" is no one document, but it is two.
            expect(items.some((item) => item.code) || /\]\s*[[{]/.test(inner)).toBe(true);
            return;
          }
          expect(items.map((item) => item.code ?? item.value)).toEqual(expected.runs ?? expected);
        },
      ),
      { numRuns: 2000 },
    );
  });

  test("mutated JSON Lines give the same entries, problems and line numbers", () => {
    const lines = fc
      .tuple(objects, indent)
      .map(([list, spaces]) =>
        list.map((item) => `${JSON.stringify(item, null, spaces)}\n`).join(""),
      );
    fc.assert(
      fc.property(mutated(lines), sizes, (source, chunks) => {
        expect(split(source, chunks)).toEqual(split(source));
      }),
      { numRuns: 2000 },
    );
  });

  test("a line that is cut anywhere costs that line and no other", () => {
    fc.assert(
      fc.property(
        fc.dictionary(text, value, { minKeys: 1 }),
        fc.nat(),
        sizes,
        (record, at, chunks) => {
          const line = [...JSON.stringify(record)];
          const cut = line.slice(0, 1 + (at % (line.length - 1))).join("");
          const items = split(`{"a":1}\n${cut}\n{"a":3}\n{"a":4}`, chunks);
          expect(items.map((item) => item.value?.a ?? `bad line ${item.line}`)).toEqual([
            1,
            "bad line 2",
            3,
            4,
          ]);
        },
      ),
      { numRuns: 1000 },
    );
  });
});

test("an item knows its line, its index and the members before its list", () => {
  expect(split('{\n "v": 1,\n "runs": [\n  {},\n\n  {}\n ]\n}\n{}')).toEqual([
    { value: {}, line: 4, document: 0, index: 0, list: "runs", envelope: { v: 1 } },
    { value: {}, line: 6, document: 0, index: 1, list: "runs", envelope: { v: 1 } },
    { value: {}, line: 9, document: 1 },
  ]);
});

test("an item is given out before its list ends", () => {
  const values = [];
  const splitter = new JsonSplitter({
    lists: { runs: () => true },
    onEntry: ({ value }) => values.push(value),
  });
  splitter.push(Buffer.from('{"runs": [{"a": 1}, {"a"'));
  expect(values).toEqual([{ a: 1 }]);
});

test.each([
  ['{"a":1}\n{"a":', ['1 {"a":1}', "2 cut_off"]],
  ['[{"a":1},\n{"a":', ['1 {"a":1}', "2 cut_off"]],
  ['[{"a":1}\n', ['1 {"a":1}', "2 cut_off"]],
  ['{\n  "a": 1,\n  "b" 2\n}\n{"a":2}', ["3 invalid_json", '5 {"a":2}']],
  ['{\n  "a": [\n}\n{\n  "a": 2\n}', ["3 invalid_json", '4 {"a":2}']],
  ['"{\\"a\\":1}"\n"text"\n"{\\"a\\":2}"', ['1 {"a":1}', "2 invalid_json", '3 {"a":2}']],
  ['starting\nready\n{"a":1}', ["1 invalid_json", "2 invalid_json", '3 {"a":1}']],
  ['\ufeff{"a":1}\n\ufeff{"a":NaN}', ['1 {"a":1}', '2 {"a":null}']],
])("%j", (source, expected) => {
  expect(brief(split(source))).toEqual(expected);
});

test("damage to a list's structure is fatal, since the number of lost items is unknown", () => {
  expect(split('[{"a":1}, {"a":[1}, {"a":3}]')).toMatchObject([
    { value: { a: 1 } },
    { index: 1, isFatal: true },
  ]);
});

test.each([
  '[\n{"a":1}],\n{"a":2},\n{"a":3}\n]',
  '[\n{"a":1}]\n{"a":2},\n{"a":3}\n]',
  '[\n{"a":1}],{"a":2},{"a":3}]',
])("so is a bracket that closes the list too soon, in %j", (source) => {
  expect(split(source).filter(({ code }) => code)).toMatchObject([
    { line: 2, isFatal: true, cause: expect.stringContaining('a "]" closes the list') },
  ]);
});

test.each([
  ['[\n{\n  "a": 1,\n  "b": "text\n},\n{}\n]', 4, "at column 13: a string's closing quote"],
  ['[\r\n{\r\n  "b": "text,\r\n  "c": 1\r\n}\r\n]', 3, "a string's closing quote"],
  ['{\n  "a": 1,\n  "b": "text\n}\n', 3, "a string's closing quote"],
  ['{"runs": [],\n  "b": "text\n}\n', 2, "a string's closing quote"],
  ["[\ntru,\n{}]", 2, "a value is incomplete"],
])("a value that breaks off in %j is no cut-off file", (source, line, cause) => {
  expect(split(source)[0]).toMatchObject({
    line,
    code: "invalid_json",
    cause: expect.stringContaining(cause),
  });
});

test("a record over the size limit is refused before it ends", () => {
  const items = split(`{"a":"${"x".repeat(3 * 2 ** 20)}"}\n{"a":2}\n`, [2 ** 16], {
    maxRecordBytes: 2 ** 20,
  });
  expect(items).toMatchObject([
    { line: 1, cause: "the record is larger than the limit of 1 MiB" },
    { value: { a: 2 } },
  ]);
});

test("so is a record of too many objects, and the next one is read", () => {
  const items = split(`{"a":[${"{},".repeat(10_100_000)}{}]}\n{"a":2}\n`, [2 ** 16]);
  expect(items).toMatchObject([
    { line: 1, cause: "the record has more than the limit of 10,000,000 objects and lists" },
    { value: { a: 2 } },
  ]);
});

test("bytes that are not UTF-8 are refused", () => {
  expect(brief(split(Buffer.from('{"a":"café"}\n', "latin1")))).toEqual(["1 invalid_encoding"]);
});
