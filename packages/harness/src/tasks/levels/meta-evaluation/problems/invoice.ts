import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../../world/invented-names";
import type { Doubt, Problem } from "../problem";

/** The total of an order with a cap on each line, from a price list that also has something that wasn't ordered. */
export function invoice(random: Random, names: InventedNames): Problem {
  const goods = Array.from({ length: random.int(5, 6) }, () => ({
    name: names.word(),
    price: random.int(12, 97),
    count: random.int(2, 14),
  }));
  const priceTag = (name: string, price: number): string =>
    random.pick([`One ${name} costs ${price}.`, `The price of one ${name} is ${price}.`]);
  const prices = goods.map(({ name, price }) => priceTag(name, price));
  const ordered = goods.slice(1);
  const byLine = ordered.toSorted((a, b) => a.price * a.count - b.price * b.count);
  const [low = 0, high = 0] = byLine.slice(1).map(({ price, count }) => price * count);
  const cap = random.int(low, high);
  // Another price matters on a line below the cap, and not on one that stays above it.
  const doubt = (good: (typeof goods)[number], sign: number): Doubt => [
    prices[goods.indexOf(good)] as string,
    priceTag(good.name, good.price + sign * random.int(1, 9)),
  ];
  const discount = random.int(5, 40);
  const total = ordered.reduce(
    (sum, { price, count }) => sum + Math.min(cap, price * count),
    -discount,
  );
  // One item too few or too many, the discount twice or not at all, or a lost carry.
  const error = random.pick([random.pick(ordered).price, discount, 10, random.int(1, 4)]);
  const order = ordered.map(({ name, count }) => `${count} ${name}`).join(", ");
  return {
    doubts: {
      decisive: doubt(random.pick(byLine.slice(0, 2)), -1),
      harmless: doubt(random.pick(byLine.slice(2)), 1),
    },
    facts: random.shuffle(prices),
    keyFact: random.pick(prices.slice(1)),
    ask: `What does an order of ${order} come to, with the charge for each kind of goods capped at ${cap}, and after ${discount} is taken off the total? Give one number.`,
    answerType: "number",
    expected: total,
    slip: total + (total > error ? random.pick([-error, error]) : error),
  };
}
