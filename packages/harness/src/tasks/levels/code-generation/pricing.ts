import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../world/invented-names";
import { RowType } from "./row-type";
import type { Rule, RuleBook } from "./rule-book";

type DrawRule = (random: Random, order: RowType) => Rule<number>;

/** A rule that applies only to the orders that meet a condition. */
function conditional(
  drawEffect: (random: Random) => [string, (amount: number) => number],
): DrawRule {
  return (random, order) => {
    const when = order.condition(random);
    const [text, change] = drawEffect(random);
    return {
      text: `If ${when.text}, ${text}.`,
      apply: (amount, input) => (when.holds(input) ? change(amount) : amount),
    };
  };
}

const discount = conditional((random) => {
  const percent = random.int(3, 35);
  const [way, round] = random.pick([
    ["down", Math.floor],
    ["up", Math.ceil],
  ] as const);
  const text = `take ${percent}% off the amount and round what is left ${way} to a whole cent`;
  return [text, (amount) => round((amount * (100 - percent)) / 100)];
});

const surcharge = conditional((random) => {
  const cents = random.int(50, 990);
  return [`add ${cents} cents`, (amount) => amount + cents];
});

const voucher = conditional((random) => {
  const cents = random.int(2000, 6000);
  return [`subtract ${cents} cents, but don't go below 0`, (amount) => Math.max(0, amount - cents)];
});

const ceiling = conditional((random) => {
  const most = 100 * random.int(60, 140);
  return [`cap the amount at ${most} cents`, (amount) => Math.min(amount, most)];
});

const excessWeight: DrawRule = (random) => {
  const [cents, free] = [random.int(15, 95), random.int(5, 25)];
  return {
    text: `Add ${cents} cents for each kilogram by which \`weightKg\` exceeds ${free}.`,
    apply: (amount, { weightKg }) => amount + cents * Math.max(0, Number(weightKg) - free),
  };
};

const packing: DrawRule = (random) => {
  const [cents, size] = [random.int(40, 300), random.int(3, 8)];
  const [which, round] = random.pick([
    ["full box only", Math.floor],
    ["box, full or not", Math.ceil],
  ] as const);
  return {
    text: `The \`items\` are packed ${size} to a box. Add ${cents} cents for each ${which}.`,
    apply: (amount, { items }) => amount + cents * round(Number(items) / size),
  };
};

/** Arithmetic in whole cents, where the order of the steps and the rounding matter. */
export function pricing(random: Random, names: InventedNames): RuleBook<number> {
  const order = new RowType([
    { name: "subtotalCents", kind: "number", min: 100, max: 20_000 },
    { name: "items", kind: "number", min: 1, max: 30 },
    { name: "weightKg", kind: "number", min: 0, max: 40 },
    { name: "tier", kind: "choice", values: names.lowerCaseWords(3) },
    { name: "express", kind: "flag" },
  ]);
  const kinds = [discount, discount, surcharge, voucher, excessWeight, packing, ceiling];
  return {
    functionName: "priceOrder",
    purpose: "prices an order",
    fields: order.describe(),
    drawInput: (random) => order.draw(random),
    opening: "The amount starts as `subtotalCents`. Apply every rule to it, in this order:",
    start: ({ subtotalCents }) => Number(subtotalCents),
    rules: random.sample(kinds, 5).map((draw) => draw(random, order)),
    closing: "Return the amount, as a whole number of cents.",
    finish: (amount) => amount,
  };
}
