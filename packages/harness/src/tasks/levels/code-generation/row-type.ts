import type { Random } from "@eea/core/internal/numeric";

export type Row = Record<string, unknown>;

export type Field =
  | { name: string; kind: "number"; min: number; max: number }
  | { name: string; kind: "choice"; values: string[] }
  | { name: string; kind: "flag" };

export interface Condition {
  text: string;
  holds(row: Row): boolean;
}

const COMPARISONS: [string, (value: number, bound: number) => boolean][] = [
  ["at least", (value, bound) => value >= bound],
  ["more than", (value, bound) => value > bound],
  ["at most", (value, bound) => value <= bound],
  ["less than", (value, bound) => value < bound],
];

/**
 * The fields that rules refer to. It remembers each bound that a rule uses and draws half its
 * numbers right beside one, since only there does `>` differ from `>=`.
 */
export class RowType {
  readonly #fields: readonly Field[];
  readonly #bounds: Map<string, number[]> = new Map();

  constructor(fields: readonly Field[]) {
    this.#fields = fields;
  }

  /** One line for each field. */
  describe(): string[] {
    return this.#fields.map((field) => `\`${field.name}\`: ${describeField(field)}`);
  }

  /** A test of one field, or of two joined by "and" or "or". */
  condition(random: Random): Condition {
    const [one, other] = random.sample(this.#fields, 2) as [Field, Field];
    const first = this.#test(random, one);
    if (random.chance(0.3)) return first;
    const second = this.#test(random, other);
    const both = random.chance(0.7);
    return {
      text: `${first.text} ${both ? "and" : "or"} ${second.text}`,
      holds: (row) =>
        both ? first.holds(row) && second.holds(row) : first.holds(row) || second.holds(row),
    };
  }

  draw(random: Random): Row {
    return Object.fromEntries(
      this.#fields.map((field) => [field.name, this.#value(random, field)]),
    );
  }

  #value(random: Random, field: Field): unknown {
    if (field.kind === "flag") return random.chance(0.5);
    if (field.kind === "choice") return random.pick(field.values);
    const bounds = this.#bounds.get(field.name);
    return bounds && random.chance(0.5)
      ? random.pick(bounds) + random.int(-1, 1)
      : random.int(field.min, field.max);
  }

  #test(random: Random, field: Field): Condition {
    const { name } = field;
    if (field.kind === "number") {
      const margin = Math.ceil((field.max - field.min) / 5);
      const bound = random.int(field.min + margin, field.max - margin);
      this.#bounds.set(name, [...(this.#bounds.get(name) ?? []), bound]);
      const [words, compare] = random.pick(COMPARISONS);
      return {
        text: `\`${name}\` is ${words} ${bound}`,
        holds: (row) => compare(Number(row[name]), bound),
      };
    }
    const value = this.#value(random, field);
    const negated = field.kind === "choice" && random.chance(0.25);
    return {
      text: `\`${name}\` is ${negated ? "not " : ""}${JSON.stringify(value)}`,
      holds: (row) => (row[name] === value) !== negated,
    };
  }
}

function describeField(field: Field): string {
  if (field.kind === "flag") return "true or false";
  if (field.kind === "number") return `a whole number from ${field.min} to ${field.max}`;
  return `one of ${field.values.map((value) => JSON.stringify(value)).join(", ")}`;
}
