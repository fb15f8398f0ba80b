import type { Random } from "@eea/core/internal/numeric";
import { type Exercise, eachFamily, listQuestion, type Named } from "../../levels/exercises";
import { InventedNames } from "../../world/invented-names";

const CREATURES = 8;
const GIVEN_TRAITS = 4;

interface Trait {
  name: string;
  /** For each creature. */
  has: boolean[];
  /** Absent for a trait that is listed with the creatures. */
  definition?: string;
}

interface Derived extends Trait {
  /** Who would have it, given who has the trait that it builds on. */
  given(earlier: boolean[]): boolean[];
}

/** Invented traits are defined by each other, in a chain of three to five rules given out of order. */
export function drawPuzzles(random: Random): Named<Exercise>[] {
  return eachFamily({ "three-rules": 3, "four-rules": 4, "five-rules": 5 }, random, puzzle);
}

function puzzle(random: Random, depth: number): Exercise {
  for (;;) {
    const names = new InventedNames(random);
    const creatures = names.words(CREATURES);
    const mentors = creatures.map((_, index) => (index + random.int(1, CREATURES - 1)) % CREATURES);
    const given = Array.from(
      { length: GIVEN_TRAITS },
      (): Trait => ({
        name: names.word().toLowerCase(),
        has: creatures.map(() => random.chance(0.5)),
      }),
    );
    const derive = (from: Trait): Derived =>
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
    if (!needsEveryRule(chain)) continue;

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

/** Whether the answer changes if any earlier trait of the chain is taken to hold for all, or for none. */
function needsEveryRule(chain: readonly Derived[]): boolean {
  const answer = String(chain.at(-1)?.has);
  return chain.slice(1).every((_, skipped) =>
    [true, false].every((assumed) => {
      const guess = chain
        .slice(skipped + 1)
        .reduce((has, trait) => trait.given(has), Array<boolean>(CREATURES).fill(assumed));
      return String(guess) !== answer;
    }),
  );
}

function define(
  random: Random,
  name: string,
  from: Trait,
  other: Trait,
  mentors: number[],
): Derived {
  const clause = (
    trait: Trait,
  ): { text: string; holds(has: boolean[], index: number): boolean } => {
    const [ofMentor, negated] = [random.chance(0.3), random.chance(0.35)];
    return {
      text: `${ofMentor ? "its mentor" : "it"} is ${negated ? "not " : ""}${trait.name}`,
      holds: (has, index) => has[ofMentor ? (mentors[index] as number) : index] !== negated,
    };
  };
  const [first, second] = [clause(from), clause(other)];
  const both = random.chance(0.5);
  const given = (earlier: boolean[]): boolean[] =>
    earlier.map((_, index) => {
      const held = [first.holds(earlier, index), second.holds(other.has, index)];
      return both ? held.every(Boolean) : held.some(Boolean);
    });
  const definition = `A creature is ${name} exactly when ${first.text} ${both ? "and" : "or"} ${second.text}.`;
  return { name, has: given(from.has), given, definition };
}
