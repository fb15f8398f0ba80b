import type { Random } from "@eea/core/internal/numeric";
import { InventedNames } from "../../../world/invented-names";
import type { Problem } from "../problem";
import { hierarchy } from "./hierarchy";
import { invoice } from "./invoice";
import { ranking } from "./ranking";
import { selection } from "./selection";
import { voyage } from "./voyage";

const FAMILIES = { invoice, voyage, ranking, selection, hierarchy };

export interface DrawnProblem extends Problem {
  /** The family and a number: "invoice-3". */
  id: string;
  family: string;
  /** Its place in its family, from 0. */
  index: number;
  /** True for every second one, for a task that treats the two halves differently. */
  isEven: boolean;
}

/** As many problems of each family, in random order. */
export function drawProblems(perFamily: number, random: Random): DrawnProblem[] {
  const names = new InventedNames(random.fork("names"));
  const problems = Object.entries(FAMILIES).flatMap(([name, draw]) =>
    Array.from({ length: perFamily }, (_, index) => ({
      ...draw(random, names),
      id: `${name}-${index + 1}`,
      family: name,
      index,
      isEven: index % 2 === 1,
    })),
  );
  return random.shuffle(problems);
}
