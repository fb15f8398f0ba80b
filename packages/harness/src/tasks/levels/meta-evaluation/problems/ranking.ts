import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../../world/invented-names";
import type { Doubt, Problem } from "../problem";

/** Peaks in order of height. The heights are close, and given in two units. */
export function ranking(random: Random, names: InventedNames): Problem {
  const peaks = names.words(random.int(5, 6));
  let last = random.int(1500, 4000);
  const meters = peaks.map(() => {
    last -= random.int(2, 60);
    return last;
  });
  const height = (index: number, value: number): string =>
    random.pick([
      `Mount ${peaks[index]} is ${value} meters high.`,
      `Mount ${peaks[index]} rises to ${value / 1000} kilometers.`,
    ]);
  const heights = meters.map((value, index) => height(index, value));
  // In doubt, one peak may be just above the next higher one, or just below it.
  const lower = random.int(1, peaks.length - 1);
  const doubt = (gap: number): Doubt => [
    heights[lower] as string,
    height(lower, (meters[lower - 1] as number) + gap),
  ];
  const place = random.int(0, peaks.length - 2);
  return {
    doubts: { decisive: doubt(1), harmless: doubt(-1) },
    facts: random.shuffle(heights),
    keyFact: random.pick(heights),
    ask: `Put ${peaks.toSorted().join(", ")} in order from the highest to the lowest. Give a list of the names, without "Mount".`,
    answerType: "sequence",
    expected: peaks,
    slip: peaks.toSpliced(place, 2, ...peaks.slice(place, place + 2).reverse()),
  };
}
