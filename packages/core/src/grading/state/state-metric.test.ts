import fc from "fast-check";
import { expect, test } from "vitest";
import { findStateChange } from "./state-change";
import { StateMetric } from "./state-metric";

const FIRST = { orders: { 7: { status: "open", items: ["a"] }, 8: { status: "sent" } }, log: [] };

function grade(edit, expectedState, options = {}, first = FIRST) {
  const last = structuredClone(first);
  edit(last);
  const stateChange = JSON.parse(JSON.stringify(findStateChange(first, last, expectedState)));
  return new StateMetric(options).measure({ expectedState, stateChange });
}

const cancel = (state) => Object.assign(state.orders[7], { status: "cancelled" });
const CANCELLED = { orders: { 7: { status: "cancelled" } } };

test.each([
  [() => {}, {}],
  [cancel, CANCELLED],
  [() => {}, { orders: { 8: { status: "sent" }, 9: null } }],
  [(state) => delete state.orders[8], { orders: { 8: null } }],
  [(state) => state.log.push("x"), { log: ["x"] }],
  [
    (state) => Object.assign(state, { refunds: { 7: { amount: 5, note: null } } }),
    { refunds: { 7: { amount: 5 } } },
  ],
])("%s passes for %j", (edit, expected) => {
  expect(grade(edit, expected).score).toBe(1);
});

test.each([
  [() => {}, CANCELLED, 'orders.7.status is "open" instead of "cancelled"'],
  [cancel, {}, 'orders.7.status is "cancelled" instead of "open"'],
  [
    (state) => cancel(state) && delete state.orders[8],
    CANCELLED,
    'orders.8.status is missing instead of "sent"',
  ],
  [(state) => state.orders[7].items.push("b"), {}, 'orders.7.items.1 is extra ("b")'],
  [() => {}, { orders: { 8: null } }, 'orders.8.status is extra ("sent")'],
])("%s fails for %j", (edit, expected, reason) => {
  expect(grade(edit, expected)).toEqual({ score: 0, reason: `In the final state, ${reason}.` });
});

test("a volatile path can be ignored, and nothing beside it", () => {
  const touch = (state) => Object.assign(state.orders[7], { at: 5, owner: { at: 6 } });
  expect(grade(touch, {}, { ignore: "orders.*.at" }).reason).toContain("orders.7.owner.at");
  expect(grade(touch, { orders: { 7: { owner: {} } } }, { ignore: ["**.at"] }).score).toBe(1);
  expect(grade(cancel, {}, { ignore: ["orders.*.stat"] }).score).toBe(0);
});

const USERS = { users: { "a.b@x.com": { at: 1 } }, log: [{ text: "a", at: 1 }] };

test.each([
  ["a new row", (state) => (state.users.c = { at: 3 }), {}, 0],
  ["a new row of nulls", (state) => (state.users.c = { name: null }), {}, 0],
  ["a removed row", (state) => delete state.users["a.b@x.com"], {}, 0],
  ["an expected value", () => {}, { users: { "a.b@x.com": { at: 5 } } }, 0],
  ["an expected removal", () => {}, { users: { "a.b@x.com": { at: null } } }, 0],
  ["a key with dots", (state) => (state.users["a.b@x.com"].at = 3), {}, 1],
  ["an expected row", (state) => (state.users.c = { n: 1, at: 3 }), { users: { c: { n: 1 } } }, 1],
  ["an ignored list", (state) => state.log.push({}), {}, 1],
  ["an expected list", (state) => (state.log[0].text = "b"), { log: [{ text: "b" }] }, 1],
  ["an item beyond an expected list", (state) => state.log.push({}), { log: [{ text: "a" }] }, 0],
])("with ignored paths, %s is graded rightly", (_, edit, expected, score) => {
  expect(grade(edit, expected, { ignore: "users.*.at, log" }, USERS).score).toBe(score);
});

test("an ignored path may spell out a key with dots", () => {
  const touch = (state) => (state.users["a.b@x.com"].at = 3);
  expect(grade(touch, {}, { ignore: "users.a.b@x.com.at" }, USERS).score).toBe(1);
  expect(grade(touch, {}, { ignore: "users.a" }, USERS).score).toBe(0);
});

test("a path in place of a key is named, whatever the agent did", () => {
  const advice = "write it as { orders: { 7: { status: … } } }";
  expect(() => grade(cancel, { "orders.7.status": "cancelled" })).toThrow(advice);
  expect(() => grade(() => {}, { "orders.7.status": null })).toThrow(advice);
  expect(grade(() => {}, { "orders.9.status": "new" }).reason).toContain("If that is a path");
  expect(grade((state) => (state["a.txt"] = "x"), { "a.txt": "x", "b.txt": null }).score).toBe(1);
});

test("an expectation that the stored change says nothing about is an error", () => {
  const stateChange = findStateChange(FIRST, FIRST, {});
  expect(() =>
    new StateMetric().measure({ expectedState: { orders: { 8: null } }, stateChange }),
  ).toThrow("does not store");
});

test("the stored change gives the verdict that the whole states do", () => {
  const tree = (depth) =>
    fc.dictionary(
      fc.constantFrom("a", "b"),
      depth === 0 ? fc.nat(1) : fc.oneof(fc.nat(1), tree(depth - 1)),
    );
  // RFC 7386, section 2, for patches without null.
  const patch = (target, change) =>
    typeof change === "object"
      ? Object.entries(change).reduce(
          (all, [key, value]) => Object.assign(all, { [key]: patch(all[key], value) }),
          typeof target === "object" ? { ...target } : {},
        )
      : change;
  const sorted = (value) =>
    typeof value === "object"
      ? Object.keys(value)
          .sort()
          .map((key) => [key, sorted(value[key])])
      : value;
  fc.assert(
    fc.property(tree(2), tree(2), tree(2), fc.boolean(), (first, expectedState, other, isRight) => {
      const last = patch(first, isRight ? expectedState : other);
      const stateChange = findStateChange(first, last, expectedState);
      const isEqual =
        JSON.stringify(sorted(last)) === JSON.stringify(sorted(patch(first, expectedState)));
      expect(new StateMetric().measure({ expectedState, stateChange }).score).toBe(Number(isEqual));
    }),
    { numRuns: 1000 },
  );
});
