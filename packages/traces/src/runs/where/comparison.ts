/** Each operator, by the signs of value − bound that satisfy it. */
const SIGNS = {
  ">=": [0, 1],
  "<=": [-1, 0],
  "==": [0],
  "!=": [-1, 1],
  ">": [1],
  "<": [-1],
  "=": [0],
};

export type Operator = keyof typeof SIGNS;

/** The source of a pattern that matches any operator. */
export const COMPARISON: string = Object.keys(SIGNS).join("|");

/** @param difference The value less the bound. `NaN` satisfies no operator. */
export function satisfies(operator: Operator, difference: number): boolean {
  return SIGNS[operator].includes(Math.sign(difference));
}
