import type { Random } from "@eea/core/internal/numeric";
import type { Exercise, Families } from "../../levels/each-family";
import { InventedNames } from "../../world/invented-names";
import { listQuestion } from "./list-question";

const CREATURES = 8;
const GIVEN_TRAITS = 4;

interface Trait {
  name: string;
  /** For each creature. */
  has: boolean[];
  /** Absent for a trait that is listed with the creatures. */
  definition?: string;
}

/** Invented traits are defined by each other, in a chain of three to five rules given out of order. */
export const REASONING: Families = {
  "three-rules": (random) => puzzle(random, 3),
  "four-rules": (random) => puzzle(random, 4),
  "five-rules": (random) => puzzle(random, 5),
};

function puzzle(random: Random, depth: number): Exercise {
  for (;;) {
    const names = new InventedNames(random);
    const creatures = Array.from({ length: CREATURES }, () => names.word());
    const mentors = creatures.map((_, index) => (index + random.int(1, CREATURES - 1)) % CREATURES);
    const given = Array.from(
      { length: GIVEN_TRAITS },
      (): Trait => ({
        name: names.word().toLowerCase(),
        has: creatures.map(() => random.chance(0.5)),
      }),
    );
    const derive = (from: Trait): Trait =>
      define(
        random,
        names.word().toLowerCase(),
        from,
        random.pick(given.filter((trait) => trait !== from)),
        mentors,
      );

    const chain = [derive(random.pick(given))];
    while (chain.length < depth) chain.push(derive(chain.at(-1) as Trait));
    const asked = chain.at(-1) as Trait;
    const traits = [...given, ...chain, ...random.sample(chain, 2).map(derive)];
    const expected = creatures.filter((_, index) => asked.has[index]);
    // No other trait, nor its opposite, gives the answer, and neither does "almost all" or "almost none".
    const hasShortcut = traits.some(
      (trait) =>
        trait !== asked &&
        new Set(trait.has.map((has, index) => has === asked.has[index])).size === 1,
    );
    if (hasShortcut || expected.length < 3 || expected.length > CREATURES - 3) continue;

    const question = [
      `Each creature has a mentor. Of the traits ${given.map(({ name }) => name).join(", ")}, it has those listed and no others.`,
      ...creatures.map((creature, index) => {
        const own = given.filter(({ has }) => has[index]).map(({ name }) => name);
        return `${creature} (mentor: ${creatures[mentors[index] as number]}): ${own.join(", ") || "none"}`;
      }),
      'The other traits follow from these rules, in which "or" allows both:',
      ...random.shuffle(traits.flatMap(({ definition }) => definition ?? [])),
      `Which creatures are ${asked.name}? Answer with a list of all their names.`,
    ].join("\n");
    return listQuestion({ question, answerType: "set", options: creatures, expected });
  }
}

function define(random: Random, name: string, from: Trait, other: Trait, mentors: number[]): Trait {
  const clause = (trait: Trait): { text: string; has: boolean[] } => {
    const [ofMentor, negated] = [random.chance(0.3), random.chance(0.35)];
    return {
      text: `${ofMentor ? "its mentor" : "it"} is ${negated ? "not " : ""}${trait.name}`,
      has: mentors.map((mentor, index) => trait.has[ofMentor ? mentor : index] !== negated),
    };
  };
  const [first, second] = [clause(from), clause(other)];
  const both = random.chance(0.5);
  return {
    name,
    has: first.has.map((has, index) =>
      Boolean(both ? has && second.has[index] : has || second.has[index]),
    ),
    definition: `A creature is ${name} exactly when ${first.text} ${both ? "and" : "or"} ${second.text}.`,
  };
}
