import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entropyCurve, rollingEntropyCurve } from "./entropy-curve";
import { informationGain } from "./information-gain";
import { normalizedEntropy, shannonEntropy } from "./shannon-entropy";

const symbols = fc.array(fc.constantFrom("a", "b", "c", "d", "__proto__"), { maxLength: 40 });

describe("shannonEntropy", () => {
  test("equals scipy.stats.entropy([5, 3, 1, 1], base=2)", () => {
    expect(shannonEntropy([..."aaaaabbbcd"])).toBeCloseTo(1.6854752972273346, 12);
    expect(normalizedEntropy([..."aaaaabbbcd"])).toBeCloseTo(0.8427376486136673, 12);
  });

  test.each([[[]], [["a"]], [["café", "cafe\u0301"]]])("is 0 for %j", (few) => {
    expect([shannonEntropy(few), normalizedEntropy(few)]).toEqual([0, 0]);
  });

  test("lies between 0 and the logarithm of the number of distinct symbols", () => {
    fc.assert(
      fc.property(symbols, (list) => {
        expect(shannonEntropy(list)).toBeGreaterThanOrEqual(0);
        expect(shannonEntropy(list)).toBeLessThanOrEqual(
          Math.log2(Math.max(1, new Set(list).size)),
        );
        expect(normalizedEntropy(list)).toBeLessThanOrEqual(1);
      }),
    );
  });

  test.each([[[0.5, 0.5]], [{ a: 2 }], ["search"]])(
    "refuses %j, which is no list of names",
    (wrong) => {
      expect(() => shannonEntropy(wrong)).toThrow("expected a list of names");
    },
  );
});

describe("informationGain", () => {
  test("equals the difference of scipy's entropies, in any scale", () => {
    expect(informationGain([4, 3, 2, 1], { a: 0.9, b: 0.05, c: 0.03, d: 0.02 })).toBeCloseTo(
      1.228896,
      6,
    );
  });

  test("is negative when doubt grows", () => {
    expect(informationGain([1, 0], [1, 1])).toBe(-1);
  });

  test.each([[[]], [[0]], [[-1, 2]]])("refuses the weights %j", (weights) => {
    expect(() => informationGain(weights, [1])).toThrow(/^before/);
  });
});

describe("the curves", () => {
  test("equal the entropy of each prefix, and of each window", () => {
    fc.assert(
      fc.property(symbols, fc.integer({ min: 1, max: 9 }), (list, window) => {
        const over = (start) =>
          list.map((_, at) => expect.closeTo(shannonEntropy(list.slice(start(at), at + 1)), 12));
        expect(entropyCurve(list)).toEqual(over(() => 0));
        expect(rollingEntropyCurve(list, { window })).toEqual(
          over((at) => Math.max(0, at + 1 - window)),
        );
      }),
    );
  });

  test("a window is a whole number from 1 up", () => {
    expect(() => rollingEntropyCurve(["a"], { window: 0 })).toThrow("from 1 up, found 0");
  });
});
