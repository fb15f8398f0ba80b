import type { Random } from "@eea/core/internal/numeric";
import type { AnswerKey } from "../../../grading/grade-answer";
import { FIRST_DAY, isoDate, parseDay } from "../../world/calendar";
import type { InventedNames } from "../../world/invented-names";

/** The two things that an office's conventions decide about an item, such as a rate and a fee. */
export type Parts = readonly [first: string, second: string];

/** A kind of office work. Its answer is made from the item's own value and the two parts. */
export interface Duty {
  name: string;
  /** What is asked, and the form of the answer. */
  ask: string;
  answerType: AnswerKey["answerType"];
  /** What the item's own value is called. */
  valueName: string;
  drawValue(random: Random, names: InventedNames): string;
  /** For each part, eight or more different settings that it could have. */
  settings(names: InventedNames): readonly [first: string[], second: string[]];
  /** The answer, and the working that a reviewer would show: what was done, but never why. */
  apply(value: string, parts: Parts): { expected: AnswerKey["expected"]; working: string };
}

export const DUTIES: readonly Duty[] = [
  {
    name: "routing",
    ask: "Route this request. Answer with a list of the two desks that handle it, in order.",
    answerType: "sequence",
    valueName: "request",
    drawValue: (random) => String(random.int(1000, 9999)),
    settings: (names) => [names.words(8), names.words(8)],
    apply: (_, [first, second]) => ({
      expected: [first, second],
      working: `desk ${first}, then desk ${second}`,
    }),
  },
  {
    name: "pricing",
    ask: "Price this order. Answer with one number.",
    answerType: "number",
    valueName: "quantity",
    drawValue: (random) => String(random.int(2, 30)),
    settings: () => [range(3, 40), range(41, 99)],
    apply: (quantity, [rate, fee]) => ({
      expected: Number(quantity) * Number(rate) + Number(fee),
      working: `${quantity} at a rate of ${rate}, plus a fee of ${fee}`,
    }),
  },
  {
    name: "scheduling",
    ask: "Set the due date of this order. Answer with one date, as YYYY-MM-DD.",
    answerType: "date",
    valueName: "received",
    drawValue: (random) => isoDate(FIRST_DAY + random.int(0, 700)),
    settings: () => [range(2, 45), range(2, 30)],
    apply: (received, [handling, delivery]) => ({
      expected: isoDate(parseDay(received) + Number(handling) + Number(delivery)),
      working: `${received}, plus ${handling} days of handling, plus ${delivery} days of delivery`,
    }),
  },
  {
    name: "labeling",
    ask: "Label this file. Answer with the label alone.",
    answerType: "text",
    valueName: "owner",
    drawValue: (_, names) => names.word() + names.word().toLowerCase(),
    settings: (names) => [range(2, 9), names.words(8).map((word) => word.toUpperCase())],
    apply: (owner, [letters, suffix]) => ({
      expected: `${owner.slice(0, Number(letters)).toUpperCase()}-${suffix}`,
      working: `the first ${letters} letters of ${owner}, then the suffix ${suffix}`,
    }),
  },
];

function range(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}
