/** Parsers for the values of flags. Commander puts the flag and the value before their messages. */
import { InvalidArgumentError } from "commander";

type Parser<Value> = (text: string) => Value;

export function number(min: number, max = Number.POSITIVE_INFINITY): Parser<number> {
  return inRange("a number", /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i, min, max);
}

export function wholeNumber(min: number, max = Number.POSITIVE_INFINITY): Parser<number> {
  return inRange("a whole number", /^-?\d+$/, min, max);
}

function inRange(kind: string, spelling: RegExp, min: number, max: number): Parser<number> {
  return (text) => {
    const value = Number(text);
    if (spelling.test(text) && Number.isFinite(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Expected ${kind} from ${min} ${Number.isFinite(max) ? `to ${max}` : "up"}.`,
    );
  };
}

/**
 * Comma-separated values. With `choices`, each must be one of them. Repeating the flag adds to the
 * list, since keeping only the last would drop a gate or a filter unnoticed.
 */
export function commaList<Choice extends string = string>(
  choices?: readonly Choice[],
): (text: string, earlier?: Choice[]) => Choice[] {
  return (text, earlier = []) => {
    const values = text
      .split(",")
      .map((value) => value.trim())
      .filter(Boolean) as Choice[];
    if (values.length > 0 && values.every((value) => choices?.includes(value) ?? true))
      return [...new Set([...earlier, ...values])];
    throw new InvalidArgumentError(
      `Expected one or more ${choices ? `of ${choices.join(", ")}` : "values"}, comma-separated.`,
    );
  };
}

/** For a flag that may be given several times. */
export function repeatable(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
