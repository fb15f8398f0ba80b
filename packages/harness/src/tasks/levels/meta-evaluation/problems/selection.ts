import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../../world/invented-names";
import type { Doubt, Problem } from "../problem";

/** The firms that meet two conditions. Each of the others misses just one of them, and narrowly. */
export function selection(random: Random, names: InventedNames): Problem {
  const [staff, year] = [random.int(40, 400), random.int(1950, 2010)];
  const firms = names.words(7);
  const chosen = firms.slice(0, random.int(2, 5));
  const others = firms.slice(chosen.length);
  const facts = firms.flatMap((firm) => {
    const misses = chosen.includes(firm) ? undefined : random.pick(["staff", "year"]);
    return [
      `${firm} employs ${staff + (misses === "staff" ? -random.int(1, 6) : random.int(0, 9))} people.`,
      `${firm} was founded in ${year + (misses === "year" ? random.int(0, 4) : -random.int(1, 9))}.`,
    ];
  });
  // Wrong answers have as many members as right answers can, so that length is no clue.
  const slips = [[...chosen.slice(1), random.pick(others)]];
  if (chosen.length > 2) slips.push(chosen.slice(1));
  if (chosen.length < 5) slips.push([...chosen, random.pick(others)]);
  // A doubt makes a firm too small. That changes nothing for one that is out anyway.
  const doubt = (firm: string): Doubt => {
    const fact = facts[2 * firms.indexOf(firm)] as string;
    const rivals = [1, 2, 3, 4, 5, 6].map((short) => `${firm} employs ${staff - short} people.`);
    return [fact, random.pick(rivals.filter((rival) => rival !== fact))];
  };
  return {
    doubts: { decisive: doubt(random.pick(chosen)), harmless: doubt(random.pick(others)) },
    facts: random.shuffle(facts),
    keyFact: random.pick(facts.slice(0, 2)),
    ask: `Which of these firms employ at least ${staff} people and were founded before ${year}? Give a list of the names.`,
    answerType: "set",
    expected: random.shuffle(chosen),
    slip: random.shuffle(random.pick(slips)),
  };
}
