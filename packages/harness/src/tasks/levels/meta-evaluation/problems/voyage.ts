import type { Random } from "@eea/core/internal/numeric";
import { FIRST_DAY, isoDate } from "../../../world/calendar";
import type { InventedNames } from "../../../world/invented-names";
import type { Doubt, Problem } from "../problem";

/** The last day of a voyage in several legs, which runs over the end of a month or two. A shortcut is not sailed. */
export function voyage(random: Random, names: InventedNames): Problem {
  const ports = names.words(random.int(4, 5));
  const days = ports.slice(1).map(() => random.int(6, 29));
  const leg = (from: string, to: string, length: number): string => {
    const way = `from ${from} to ${to}`;
    return random.pick([`Sailing ${way} takes ${length} days.`, `It is ${length} days ${way}.`]);
  };
  const doubt = (from: string, to: string, length: number): Doubt => [
    leg(from, to, length),
    leg(from, to, length + random.pick([-1, 1]) * random.int(1, 3)),
  ];
  const sailed = days.map((length, index) =>
    doubt(ports[index] as string, ports[index + 1] as string, length),
  );
  const skipped = random.int(1, ports.length - 2);
  const notSailed = doubt(
    ports[skipped - 1] as string,
    ports[skipped + 1] as string,
    random.int(6, 29),
  );
  const legs = sailed.map(([fact]) => fact);
  const start = FIRST_DAY + random.int(0, 1000);
  const total = days.reduce((sum, length) => sum + length);
  return {
    doubts: { decisive: random.pick(sailed), harmless: notSailed },
    facts: random.shuffle([...legs, notSailed[0]]),
    keyFact: random.pick(legs),
    ask:
      `A ship leaves ${ports[0]} on ${isoDate(start)} and sails to ${ports.slice(1).join(", then ")}, ` +
      "leaving each port on the day it arrives. A leg of n days ends n days after the date it " +
      "starts. When does the ship reach the last port? Give one date, as YYYY-MM-DD.",
    answerType: "date",
    expected: isoDate(start + total),
    slip: isoDate(start + total + random.pick([-1, 1]) * random.pick([1, 1, 2, 10])),
  };
}
