import fc from "fast-check";
import { expect, test } from "vitest";
import { ExactSum } from "./exact-sum";
import { Random } from "./random";

test("an exact sum is the correctly rounded one, as BigInt computes it", () => {
  const term = fc.tuple(fc.integer(), fc.nat(120)).map(([digits, power]) => digits * 2 ** power);
  fc.assert(
    fc.property(fc.array(term), (terms) => {
      expect(ExactSum.of(terms).value).toBe(
        Number(terms.reduce((sum, value) => sum + BigInt(value), 0n)),
      );
    }),
  );
});

test("an exact sum breaks a rounding tie by its smallest part, as Python's math.fsum does", () => {
  expect(ExactSum.of([1e-16, 1, 1e16]).value).toBe(10000000000000002);
});

test("a fork depends on the seed and its label alone", () => {
  const used = new Random(1);
  used.float();
  expect(used.fork("a").float()).toBe(new Random(1).fork("a").float());
  expect(used.fork("b").float()).not.toBe(used.fork("a").float());
});

test("a shuffle gives every order equally often", () => {
  const random = new Random(1);
  const counts = {};
  for (let draw = 0; draw < 6000; draw++) {
    const order = random.shuffle(["a", "b", "c"]).join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  // Each count has mean 1,000 and standard deviation 29.
  expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 120)).toEqual(
    Array(6).fill(true),
  );
});
