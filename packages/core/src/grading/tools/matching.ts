/**
 * Two ways to pair expected calls with the calls that were made, each call at most once. Both take
 * `candidates`: for each expected call, the indices of the made calls that fit it, ascending.
 */
export type Candidates = readonly (readonly number[])[];

/** From the index of an expected call to that of the made call it is paired with. */
export type Pairing = Map<number, number>;

const NONE = -1;

interface Chain {
  expected: number;
  called: number;
  previous: Chain | undefined;
}

/**
 * The largest pairing that keeps both orders: a longest common subsequence, by Hunt and Szymanski's
 * method. `chains[k]` is, of all pairings of k + 1 calls so far, the one that ends earliest and so
 * leaves the most room.
 */
export function orderedPairing(candidates: Candidates): Pairing {
  const chains: Chain[] = [];
  for (const [expected, fits] of candidates.entries()) {
    let length = chains.length;
    // Going backwards keeps an expected call from extending a chain that it has just joined.
    for (let fit = fits.length - 1; fit >= 0; fit--) {
      const called = fits[fit] as number;
      while (length > 0 && (chains[length - 1] as Chain).called >= called) length--;
      if (called < (chains[length]?.called ?? Number.POSITIVE_INFINITY)) {
        chains[length] = {
          expected,
          called,
          previous: length > 0 ? chains[length - 1] : undefined,
        };
      }
    }
  }
  const pairing: Pairing = new Map();
  for (let link = chains.at(-1); link; link = link.previous)
    pairing.set(link.expected, link.called);
  return pairing;
}

/**
 * The largest pairing in any order: a maximum bipartite matching that keeps paired every call that
 * `start` pairs. Taking the first fit isn't enough, because a loose expectation may take the only
 * call that fits a strict one. So each unpaired expectation searches, breadth first, for a path of
 * others that can each move to another call, ending at a free one.
 */
export function maximumPairing(candidates: Candidates, start: Pairing): Pairing {
  const pairing = new Map(start);
  const size = candidates.reduce((most, fits) => Math.max(most, (fits.at(-1) ?? 0) + 1), 0);
  const owners = new Int32Array(size).fill(NONE);
  for (const [expected, called] of pairing) owners[called] = expected;
  const reachedFrom = new Int32Array(size).fill(NONE);

  const findFreeCall = (root: number): number | undefined => {
    const queue = [root];
    for (const expected of queue) {
      for (const called of candidates[expected] ?? []) {
        if (reachedFrom[called] !== NONE) continue;
        reachedFrom[called] = expected;
        if (owners[called] === NONE) return called;
        queue.push(owners[called] as number);
      }
    }
    return undefined;
  };

  for (const root of candidates.keys()) {
    if (pairing.has(root)) continue;
    let called = findFreeCall(root);
    // A failed search keeps its marks: until the pairing changes, those calls lead nowhere.
    if (called === undefined) continue;
    while (called !== undefined) {
      const expected = reachedFrom[called] as number;
      const released = pairing.get(expected);
      pairing.set(expected, called);
      owners[called] = expected;
      called = released;
    }
    reachedFrom.fill(NONE);
  }
  return pairing;
}
