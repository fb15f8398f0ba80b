import { expect, test } from "vitest";
import { RulesMetric } from "./rules-metric";

const score = (rule, args) =>
  new RulesMetric([rule]).measure({ toolsCalled: [{ name: "t", args }] }).score;

test.each([
  [{ amount: 100 }, { amount: "100.00" }],
  [{ amount: "1000.50" }, { amount: "1,000.5" }],
  [{ amount: 1000 }, { amount: "1e3" }],
  [{ id: 7 }, { id: "007" }],
  [{ force: "yes" }, { force: true }],
  [{ force: true }, { force: 1 }],
  [{ force: false }, { force: "No" }],
  [{ method: "POST" }, { Method: "POST" }],
  [{ order_id: 1 }, { orderId: 1 }],
  [{ method: "POST, DELETE" }, { method: "delete" }],
  [{ "items.sku": "X" }, { items: [{ sku: "Y" }, { sku: "X" }] }],
  [{ "items.*.sku": "X" }, { items: [{ sku: "X" }] }],
  [{ "items[1].sku": "X" }, { items: [{ sku: "Y" }, { sku: "X" }] }],
  [{ "body.role": "admin" }, { body: '{"role":"admin"}' }],
  [{ body: "*admin*" }, { body: { role: "admin" } }],
  [{ "a.b": 1 }, { "a.b": 1 }],
  [{ "range.max": 1 }, { range: { max: 1 } }],
  [{ reason: null }, {}],
])("where %j catches %j", (where, args) => {
  expect(score({ never: "t", where }, args)).toBe(0);
});

test.each([
  [{ amount: 100 }, { amount: 10 }],
  [{ amount: 100 }, { amount: "-100" }],
  [{ amount: 0 }, { amount: "" }],
  [{ amount: "1,000" }, { amount: 1 }],
  [{ id: "9007199254740993" }, { id: "9007199254740992" }],
  [{ force: "yes" }, { force: false }],
  [{ "items.0.sku": "X" }, { items: [{ sku: "Y" }, { sku: "X" }] }],
  [{ items: { sku: "X", n: 2 } }, { items: [{ sku: "X", n: 1 }, { n: 2 }] }],
])("where %j lets %j by", (where, args) => {
  expect(score({ never: "t", where }, args)).toBe(1);
});

test.each([
  ["007", "7"],
  ["Paris, Texas", "Paris"],
])("a required %j is not met by %j", (wanted, given) => {
  expect(score({ require: "t", where: { a: wanted } }, { a: given })).toBe(0);
});

test.each(
  [
    { gt: 100 },
    { $in: [1] },
    ">100",
    "<= 5",
    "!GET",
    "^rm",
    "PUT|POST",
    ["a", ">1"],
    [],
    /a/,
    undefined,
  ].map((one) => [one]),
)("the condition %o is refused", (amount) => {
  expect(() => new RulesMetric([{ never: "t", where: { amount } }])).toThrow(
    "rule 1: where.amount",
  );
});

test("an argument that a called tool never has gets a warning", () => {
  const metric = new RulesMetric([
    { never: "t", where: { methd: "POST", to: { host: "a" } } },
    { never: "uncalled", where: { force: true } },
  ]);
  for (const args of [{ method: "POST" }, { to: { host: "b" } }])
    metric.measure({ toolsCalled: [{ name: "t", args }] });
  expect(metric.checkToolNames(new Set(["t"]))).toEqual([
    { code: "rule_matches_nothing", message: expect.stringContaining('"methd"') },
  ]);
});

test("a backspace in after_user is refused", () => {
  expect(() => new RulesMetric([{ call: "t", after_user: "\byes\b" }])).toThrow("double quotes");
});
