import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate } from "../evaluate";
import { MATCH_MODES } from "./match-modes";
import { ToolCorrectnessMetric } from "./tool-correctness";

const named = (names) =>
  names
    .split(" ")
    .filter(Boolean)
    .map((name) => ({ name }));
const f = (args) => ({ name: "f", args });

async function grade(expectedTools, toolsCalled, options = {}) {
  const metrics = [new ToolCorrectnessMetric(options)];
  const { results } = await evaluate({ testCases: [{ expectedTools, toolsCalled }], metrics });
  return results[0];
}

const score = async (...given) => (await grade(...given)).score;

describe("scores, worked by hand from the table of modes", () => {
  test.each([
    ["any-order", "ping ping", "ping ping", 1],
    ["any-order", "pay", "pay pay pay", 2 / 4],
    ["any-order", "A B", "B A", 1],
    ["any-order", "", "A", 0],
    ["exact", "A B", "B A", 1 / 2],
    ["exact", "A B", "A X B", 2 / 3],
    ["in-order", "A B C D", "B C D A", 3 / 4],
    ["in-order", "A B", "B A X B", 1],
    ["superset", "A A B", "B A X", 2 / 3],
    ["superset", "", "A", 1],
    ["subset", "A B C", "A A", 1 / 2],
    ["subset", "A", "", 1],
  ])("%s: expected [%s], called [%s] scores %d", async (match, expected, called, wanted) => {
    expect(await grade(named(expected), named(called), { match })).toMatchObject({
      score: wanted,
      status: wanted === 1 ? "passed" : "failed",
    });
  });

  test("one call can't answer for two", async () => {
    expect(await score([f({ id: 1 }), f({ id: 2 })], [f({ id: 2 }), f({ id: 2 })])).toBe(0.5);
  });

  test("a loose expectation leaves a strict one its only call, in every order", async () => {
    const expected = [f({ a: 1 }), f({ a: 1, b: 2 })];
    const called = [f({ a: 1, b: 2 }), f({ a: 1, b: 3 })];
    for (const e of [expected, expected.toReversed()]) {
      for (const c of [called, called.toReversed()]) {
        expect(await score(e, c, { match: "superset", args: "partial" })).toBe(1);
      }
    }
  });

  test("a score equal to the threshold passes", async () => {
    const result = await grade(named("A B"), named("A B C"), { threshold: 0.8 });
    expect(result).toMatchObject({ score: 0.8, status: "passed" });
  });
});

test("each mode passes exactly when its definition holds, and a failure has a reason", () => {
  const count = (list, name) => list.filter((other) => other === name).length;
  const within = (a, b) => a.every((name) => count(a, name) <= count(b, name));
  const definitions = {
    "any-order": (e, c) => within(e, c) && within(c, e),
    exact: (e, c) => e.join() === c.join(),
    "in-order": (e, c) => new RegExp(e.join(".*")).test(c.join("")),
    superset: within,
    subset: (e, c) => within(c, e),
  };
  const lists = fc.array(fc.constantFrom("A", "B", "C"), { maxLength: 4 });
  const calls = (list) => list.map((id) => f({ id }));
  fc.assert(
    fc.property(fc.constantFrom(...MATCH_MODES), lists, lists, (match, e, c) => {
      const metric = new ToolCorrectnessMetric({ match });
      const { score, reason } = metric.measure({ expectedTools: calls(e), toolsCalled: calls(c) });
      expect(score === 1).toBe(definitions[match](e, c));
      expect(/^(Missing|Extra|Wrong|Out of order)/.test(reason)).toBe(score < 1);
    }),
    { numRuns: 2000 },
  );
});

describe("arguments", () => {
  test.each([
    // Expected, called, then whether they fit under exact and under partial.
    [{ a: 1, b: { c: 2, d: 3 } }, { b: { d: 3, c: 2 }, a: 1 }, true, true],
    [{ a: [] }, { a: {} }, false, false],
    [{}, [], false, false],
    [{ a: 1 }, { a: "1" }, false, false],
    [{ a: [1, 2] }, { a: [2, 1] }, false, false],
    [{ a: [1] }, { a: [1, 2] }, false, false],
    [{ a: null }, {}, false, false],
    [{ a: [{ b: 1 }] }, { a: [{ b: 1, c: 2 }], d: 3 }, false, true],
    [{ city: "Paris" }, '{"city": "Par', false, false],
    [{}, '{"city": "Par', false, false],
    [{ city: "Paris" }, '{"city": "Paris"}', true, true],
    [undefined, { a: 1 }, true, true],
    [{}, { a: 1 }, false, true],
    [{}, undefined, true, true],
    [{}, "", true, true],
    [{ a: 1 }, undefined, false, false],
    [{ a: 1 }, { a: 1, b: undefined }, true, true],
    [{ at: "1970-01-01T00:00:00.000Z" }, { at: new Date(0) }, true, true],
    [{ ids: new Set([1]) }, { ids: new Set([2]) }, false, false],
    [JSON.parse('{"__proto__": {}}'), {}, false, false],
  ])("%j against %j", async (expected, called, exact, partial) => {
    expect(await score([f(expected)], [f(called)])).toBe(Number(exact));
    expect(await score([f(expected)], [f(called)], { args: "partial" })).toBe(Number(partial));
    expect(await score([f(expected)], [f(called)], { args: "ignore" })).toBe(1);
  });

  test("parameters and args are one thing", async () => {
    expect(await score([{ name: "f", parameters: { a: 1 } }], [f({ a: 1 })])).toBe(1);
    expect(await score([f({ a: 1 })], [{ name: "f", parameters: { a: 2 } }])).toBe(0);
  });

  test("ignoreArgs drops paths on both sides, and nothing else", async () => {
    const options = { ignoreArgs: ["id", "items[*].at", "http.trace"] };
    const expected = [f({ id: 1, items: [{ id: 7, at: 1 }], "http.trace": 1 })];
    expect(await score(expected, [f({ items: [{ id: 7, at: 2 }] })], options)).toBe(1);
    expect(await score(expected, [f({ items: [{ id: 8, at: 1 }] })], options)).toBe(0);
  });

  test("a function decides, but is spared cut-off text and can't be async", async () => {
    const args = (actual, expected) => actual.city.toLowerCase() === expected.city;
    const expected = [f({ city: "paris" })];
    expect(await score(expected, [f({ city: "Paris" })], { args })).toBe(1);
    expect(await score(expected, [f('{"city": "Par')], { args })).toBe(0);
    expect(await grade(expected, expected, { args: async () => false })).toMatchObject({
      status: "error",
      reason: expect.stringContaining("not a promise"),
    });
  });
});

test("the reason sorts the faults, and pairs a wrong call with the nearest expected one", async () => {
  const expected = [...named("login search pay"), f({ to: "LHR", bags: 1 })];
  const called = [...named("search login"), f({ to: "CDG", bags: 0 }), f({ to: "LHR", bags: 2 })];
  const { reason } = await grade(expected, called, { match: "exact" });
  expect(reason.split("\n")).toEqual([
    "Missing: pay",
    'Extra: f(to: "CDG", bags: 0)',
    "Wrong arguments: f (bags is 2 instead of 1)",
    "Out of order: login",
  ]);
});

test("only and ignoreFailed grade what the agent changed", async () => {
  const called = [{ name: "look" }, { name: "book_seat", error: "full" }, { name: "book_seat" }];
  const expected = named("check book_seat");
  expect(await score(expected, called, { only: "book_*, pay" })).toBe(2 / 3);
  expect(await score(expected, called, { only: ["book_*"], ignoreFailed: true })).toBe(1);
  const { reason } = await grade(expected, called, { only: ["bok_*"] });
  expect(reason).toMatch(/^Nothing to compare.*bok_\*/);
});

test.each([
  [{ match: "anyorder" }, /match: expected one of "any-order"/],
  [{ args: "parital" }, /args: expected exact, partial, ignore or a function/],
  [{ mode: "exact" }, /unknown key "mode"/],
  [{ threshold: 80 }, /threshold/],
  [{ only: [] }, /only: expected at least one glob/],
  [{ only: " " }, /only: expected at least one glob/],
])("the options %j are refused", (options, message) => {
  expect(() => new ToolCorrectnessMetric(options)).toThrow(message);
});

test.each([
  [undefined, [], /no expectedTools/],
  [[], undefined, /no toolsCalled/],
  [[{ name: "f", params: { a: 1 } }], [f({ a: 2 })], /expectedTools\[0\].*under "args"/],
  [[], [{ tool: "f" }], /toolsCalled\[0\]/],
])("expected %j and called %j is an error, never a pass", async (expected, called, reason) => {
  const result = await grade(expected, called, { match: "superset", threshold: 0 });
  expect(result).toMatchObject({
    status: "error",
    score: null,
    reason: expect.stringMatching(reason),
  });
});

test.each([
  ["update_list", "get_x", 0],
  ["", "delete_list", 0],
  ["get_order", "", 0],
  ["get_order", "get_user get_order", 1],
  ["check_seat", "check_seat check_seat", 2 / 3],
  ["", "get_user", 1],
])("with only_changes, expecting %j and calling %j scores %d", (expected, called, score) => {
  const metadata = { only_changes: true };
  const testCase = { expectedTools: named(expected), toolsCalled: named(called), metadata };
  expect(new ToolCorrectnessMetric().measure(testCase).score).toBe(score);
});
