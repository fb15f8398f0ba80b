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
  expect(grade(touch, {}, { ignore: ["**.at"] }).score).toBe(1);
  expect(grade(cancel, {}, { ignore: ["orders.*.stat"] }).score).toBe(0);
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
