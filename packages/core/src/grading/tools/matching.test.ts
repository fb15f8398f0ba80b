import fc from "fast-check";
import { expect, test } from "vitest";
import { maximumPairing, orderedPairing } from "./matching";

const graphs = fc.array(fc.subarray([0, 1, 2, 3, 4, 5]), { maxLength: 6 });

/** Tries every way to pair or skip each expected call. */
function bruteForce(candidates, ordered, taken = []) {
  if (candidates.length === 0) return taken.length;
  const [fits, ...rest] = candidates;
  const free = fits.filter((call) =>
    taken.every((other) => (ordered ? other < call : other !== call)),
  );
  return Math.max(
    bruteForce(rest, ordered, taken),
    ...free.map((call) => bruteForce(rest, ordered, [...taken, call])),
  );
}

function expectValid(pairing, candidates) {
  for (const [expected, called] of pairing) expect(candidates[expected]).toContain(called);
  expect(new Set(pairing.values()).size).toBe(pairing.size);
}

test("the ordered pairing keeps both orders and is as large as brute force finds", () => {
  fc.assert(
    fc.property(graphs, (candidates) => {
      const pairing = orderedPairing(candidates);
      expectValid(pairing, candidates);
      const calls = [...pairing].sort(([a], [b]) => a - b).map(([, called]) => called);
      expect(calls).toEqual(calls.toSorted());
      expect(pairing.size).toBe(bruteForce(candidates, true));
    }),
    { numRuns: 1000 },
  );
});

test("the maximum pairing is as large as brute force finds, from any start", () => {
  fc.assert(
    fc.property(graphs, fc.boolean(), (candidates, seeded) => {
      const start = seeded ? orderedPairing(candidates) : new Map();
      const pairing = maximumPairing(candidates, start);
      expectValid(pairing, candidates);
      expect([...pairing.keys()]).toEqual(expect.arrayContaining([...start.keys()]));
      expect(pairing.size).toBe(bruteForce(candidates, false));
    }),
    { numRuns: 1000 },
  );
});

test("a path through 50,000 calls needs no deep stack", () => {
  const size = 50_000;
  const chain = Array.from({ length: size - 1 }, (_, index) => [index, index + 1]);
  expect(maximumPairing([...chain, [0]], new Map()).size).toBe(size);
});
