import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../../world/invented-names";
import type { Doubt, Problem } from "../problem";

/** Who is some steps up a chain of managers, told out of order and beside a second chain. */
export function hierarchy(random: Random, names: InventedNames): Problem {
  const link = (person = "", manager = ""): string =>
    random.pick([`${person} reports to ${manager}.`, `${manager} manages ${person}.`]);
  const drawChain = (): { people: string[]; links: string[] } => {
    const people = names.words(6);
    const links = people.slice(1).map((manager, index) => link(people[index], manager));
    return { people, links };
  };
  const [chain, decoy] = [drawChain(), drawChain()];
  const steps = random.int(3, 4);
  const { people, links } = chain;
  // Never the first step, whose person the question names.
  const step = random.int(1, steps - 1);
  const crossing = (from: typeof chain, to: typeof chain): Doubt => [
    from.links[step] as string,
    link(from.people[step], to.people[step + 1]),
  ];
  return {
    doubts: { decisive: crossing(chain, decoy), harmless: crossing(decoy, chain) },
    facts: random.shuffle([...links, ...decoy.links]),
    keyFact: random.pick(links.slice(0, steps)),
    ask: `Who is ${steps} steps above ${people[0]}, where a person's own manager is 1 step above? Give one name.`,
    answerType: "text",
    expected: people[steps] as string,
    slip: random.pick([people[steps - 1], people[steps + 1], decoy.people[steps]]) as string,
    candidates: [...people, ...decoy.people],
  };
}
