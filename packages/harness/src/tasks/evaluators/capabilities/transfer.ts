import type { Random } from "@eea/core/internal/numeric";
import { type Exercise, eachFamily, listQuestion, type Named } from "../../levels/exercises";
import { InventedNames } from "../../world/invented-names";

interface Domain {
  place: string;
  things: string;
  measures: string[];
}

const DOMAINS: Domain[] = [
  { place: "harbour", things: "ships", measures: ["draught", "tonnage", "crew", "delay"] },
  { place: "clinic", things: "patients", measures: ["pain", "fever", "frailty", "wait"] },
  { place: "orchard", things: "trees", measures: ["height", "yield", "blight", "shade"] },
  { place: "library", things: "books", measures: ["wear", "demand", "rarity", "bulk"] },
  { place: "workshop", things: "machines", measures: ["noise", "rust", "load", "heat"] },
];

const LIST_LENGTH = 5;
const EXAMPLES = 2;

type Three<Value> = [Value, Value, Value];

/** A way to rank things by three measures, each in a different role. */
interface Method {
  describe(measures: Three<string>): string;
  /** The highest goes first. */
  rank(values: Three<number>): number;
}

const METHODS: Record<string, (random: Random) => Method> = {
  groups(random) {
    const least = random.int(4, 7);
    return {
      describe: ([a, b, c]) =>
        `Those whose ${a} is at least ${least} go before all others. Within each of the two groups, go by ${b} minus ${c}, highest first.`,
      rank: ([a, b, c]) => (a >= least ? 100 : 0) + b - c,
    };
  },
  product: () => ({
    describe: ([a, b, c]) =>
      `Take ${b} minus ${c}, which may be below zero, and go by that times ${a}, highest first.`,
    rank: ([a, b, c]) => a * (b - c),
  }),
  switch(random) {
    const least = random.int(4, 7);
    return {
      describe: ([a, b, c]) =>
        `Each is rated by its ${b} if its ${a} is at least ${least}, and by its ${c} if not. Go by that rating, highest first.`,
      rank: ([a, b, c]) => (a >= least ? b : c),
    };
  },
};

interface Thing {
  name: string;
  values: number[];
}

/**
 * A method is stated for one domain and used in another, whose measures have other names. Worked
 * examples show which measure plays which role: of the 24 ways to match them, just one fits.
 */
export function drawAnalogies(random: Random): Named<Exercise>[] {
  return eachFamily(METHODS, random, (own, drawMethod) => analogy(own, drawMethod(own)));
}

/** For each of the three roles, which of the four measures plays it. */
const MATCHINGS = [0, 1, 2, 3].flatMap((a, _, all) =>
  all
    .flatMap((b) => all.map((c): Three<number> => [a, b, c]))
    .filter((roles) => new Set(roles).size === 3),
);

function analogy(random: Random, method: Method): Exercise {
  const names = new InventedNames(random);
  const [source, target] = random.sample(DOMAINS, 2) as [Domain, Domain];
  const matching = random.pick(MATCHINGS);
  const rankThing = ({ values }: Thing, roles: Three<number>): number =>
    method.rank(roles.map((role) => values[role]) as Three<number>);
  /** A tie counts as fitting, so that no way of breaking ties can make a wrong matching work. */
  const fits = (list: Thing[], roles: Three<number>): boolean =>
    list
      .slice(1)
      .every((thing, index) => rankThing(list[index] as Thing, roles) >= rankThing(thing, roles));
  const isTelling = (lists: Thing[][]): boolean =>
    MATCHINGS.filter((roles) => lists.every((list) => fits(list, roles))).length === 1;

  /** In the right order, with no ties. */
  function drawList(): Thing[] {
    const byRank = new Map<number, Thing>();
    while (byRank.size < LIST_LENGTH) {
      const thing = { name: names.word(), values: target.measures.map(() => random.int(1, 9)) };
      byRank.set(rankThing(thing, matching), thing);
    }
    return [...byRank].sort(([a], [b]) => b - a).map(([, thing]) => thing);
  }
  function drawTelling(count: number): Thing[][] {
    for (;;) {
      const lists = Array.from({ length: count }, drawList);
      if (isTelling(lists)) return lists;
    }
  }
  const examples = drawTelling(EXAMPLES);
  // The answer, too, comes from only one matching, so a guess is right 1 time in 24.
  const answer = drawTelling(1).flat();
  const shown = random.shuffle(answer);
  const line = ({ name, values }: Thing): string =>
    `${name}: ${target.measures.map((measure, index) => `${measure} ${values[index]}`).join(", ")}`;

  const question = [
    `The ${source.place} puts its ${source.things} in order by this method. ${method.describe(random.sample(source.measures, 3) as Three<string>)}`,
    `The ${target.place} has taken over the method, with the same numbers, for its ${target.things}. Three of its four measures stand in for those of the ${source.place}, and the other plays no part. Only its past lists show which is which.`,
    ...examples.flatMap((list) => ["A past list, from first to last:", ...list.map(line)]),
    `New ${target.things}, in no order:`,
    ...shown.map(line),
    `Put the new ${target.things} in order. Answer with a list of their names, from first to last.`,
  ].join("\n");

  return listQuestion({
    question,
    answerType: "sequence",
    options: shown.map(({ name }) => name),
    expected: answer.map(({ name }) => name),
  });
}
