import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../../world/invented-names";
import type { Doubt, Problem } from "../problem";

/** The total of an order, from a price list that also has something that wasn't ordered. */
export function invoice(random: Random, names: InventedNames): Problem {
  const goods = Array.from({ length: random.int(4, 5) }, () => ({
    name: names.word(),
    price: random.int(12, 97),
    count: random.int(2, 14),
  }));
  const priceTag = (name: string, price: number): string =>
    random.pick([`One ${name} costs ${price}.`, `The price of one ${name} is ${price}.`]);
  const prices = goods.map(({ name, price }) => priceTag(name, price));
  const doubt = (index: number): Doubt => {
    const { name, price } = goods[index] as (typeof goods)[number];
    return [
      prices[index] as string,
      priceTag(name, price + random.pick([-1, 1]) * random.int(1, 9)),
    ];
  };
  const ordered = goods.slice(1);
  const discount = random.int(5, 40);
  const total = ordered.reduce((sum, { price, count }) => sum + price * count, -discount);
  // One item too few or too many, the discount twice or not at all, or a lost carry.
  const error = random.pick([random.pick(ordered).price, discount, 10, random.int(1, 4)]);
  const order = ordered.map(({ name, count }) => `${count} ${name}`).join(", ");
  return {
    doubts: { decisive: doubt(random.int(1, ordered.length)), harmless: doubt(0) },
    facts: random.shuffle(prices),
    keyFact: random.pick(prices.slice(1)),
    ask: `What does an order of ${order} come to, after ${discount} is taken off the total? Give one number.`,
    answerType: "number",
    expected: total,
    slip: total + (total > error ? random.pick([-error, error]) : error),
  };
}
