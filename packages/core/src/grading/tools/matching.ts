/**
 * Two ways to pair expected calls with the calls that were made, each call at most once. Both take
 * `candidates`: for each expected call, the indices of the made calls that fit it, ascending.
 */
export type CallFits = readonly (readonly number[])[];

/** From the index of an expected call to that of the made call it is paired with. */
export type Matching = Map<number, number>;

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
export function orderedPairing(candidates: CallFits): Matching {
  const chains: Chain[] = [];
  for (const [expected, fits] of candidates.entries()) {
    let length = chains.length;
    // Going backwards keeps an expected call from extending a chain that it has just joined.
    for (let fit = fits.length - 1; fit >= 0; fit--) {
      const called = fits[fit] as number;
      while (length > 0 && (chains[length - 1] as Chain).called >= called) length--;
      const previous = length > 0 ? chains[length - 1] : undefined;
      if (called < (chains[length]?.called ?? Number.POSITIVE_INFINITY))
        chains[length] = { expected, called, previous };
    }
  }
  const pairing: Matching = new Map();
  for (let link = chains.at(-1); link; link = link.previous)
    pairing.set(link.expected, link.called);
  return pairing;
}

/**
 * The largest pairing in any order: a maximum bipartite matching, by Hopcroft and Karp's method,
 * that keeps paired every call that `start` pairs. Taking the first fit isn't enough, because a
 * loose expectation may take the only call that fits a strict one. So each unpaired expectation
 * looks for a path of others that can each move on to another call, the last to a free one.
 */
export function maximumPairing(candidates: CallFits, start: Matching): Matching {
  const pairing = new Map(start);
  const size = candidates.reduce((most, fits) => Math.max(most, (fits.at(-1) ?? 0) + 1), 0);
  const owners = new Int32Array(size).fill(NONE);
  for (const [expected, called] of pairing) owners[called] = expected;

  for (let before = -1; pairing.size > before; ) {
    before = pairing.size;
    const unpaired = [...candidates.keys()].filter((expected) => !pairing.has(expected));
    const depths = depthsFrom(unpaired, candidates, owners);
    // A round tries each fit at most once, however many paths it follows.
    const untried = candidates.map((fits) => fits.values());
    for (const root of unpaired) {
      const moves: [expected: number, called: number][] = [];
      let expected: number | undefined = root;
      while (expected !== undefined && expected !== NONE) {
        const called: number | undefined = untried[expected]?.next().value;
        if (called === undefined) {
          expected = moves.pop()?.[0];
        } else if (
          owners[called] === NONE ||
          depths[owners[called] as number] === moves.length + 1
        ) {
          moves.push([expected, called]);
          expected = owners[called];
        }
      }
      for (const [mover, called] of moves) {
        pairing.set(mover, called);
        owners[called] = mover;
      }
    }
  }
  return pairing;
}

/** For each expected call, the fewest moves in which an unpaired one can come to want its call. */
function depthsFrom(
  unpaired: readonly number[],
  candidates: CallFits,
  owners: Int32Array,
): Int32Array {
  const depths = new Int32Array(candidates.length).fill(NONE);
  const queue = [...unpaired];
  for (const root of queue) depths[root] = 0;
  for (const expected of queue) {
    for (const called of candidates[expected] ?? []) {
      const owner = owners[called] as number;
      if (owner === NONE || depths[owner] !== NONE) continue;
      depths[owner] = (depths[expected] as number) + 1;
      queue.push(owner);
    }
  }
  return depths;
}
