import type { TaskSize } from "@eea/core";
import type { Random } from "@eea/core/internal/numeric";
import { groupDigits } from "@eea/core/internal/text";
import * as z from "zod";
import { FIRST_DAY, isoDate, spellDay } from "./calendar";
import { InventedNames } from "./invented-names";

export type EntityKind = "company" | "person" | "town";
export type Kind = EntityKind | "name" | "code" | "incident" | "number" | "date" | "steps";

export interface Value {
  kind: Kind;
  /** As an article spells it. */
  text: string;
  /** As an answer gives it. */
  answer: string | number | string[];
}

const QUARTERS = ["North", "South", "East", "West", "Upper", "Lower", "Old", "New"];
const INCIDENTS =
  "blackout flood strike fire shortage closure outage leak recall derailment landslide delay".split(
    " ",
  );
const ACTIONS = "drain flush open close oil test lock inspect".split(" ");
const PARTS = "valve tank filter pump hatch boiler".split(" ");
const STEPS = ACTIONS.flatMap((action) => PARTS.map((part) => `${action} the ${part}`));

/**
 * How many days before the first article a date lies. Births and foundings come at least 18 years
 * before any other event, so nobody marries as a child, and no firm is burgled before it exists.
 */
const DAYS_AGO = { origin: [20 * 365, 60 * 365], event: [1, 700] } as const;

/** What a value must be. A `Relation` is one. */
export interface ValueType {
  object: Kind;
  /** For a date: it is of something that happened to the subject, and not of its birth or founding. */
  isEvent?: boolean;
}

/** Invents the things that a quiz is about, and keeps a list of each kind for the grader. */
export class World {
  readonly random: Random;
  readonly size: Size;
  readonly #names: InventedNames;
  readonly #known = new Map<Kind, string[]>([["steps", STEPS]]);

  /** @param taken Words that no name may use. */
  constructor(
    random: Random,
    { size = "small", taken = [] }: { size?: TaskSize; taken?: Iterable<string> } = {},
  ) {
    this.size = SIZES[size];
    this.random = random;
    this.#names = new InventedNames(random.fork("names"), taken);
  }

  invent(kind: Kind, { isEvent }: Pick<ValueType, "isEvent"> = {}): Value {
    const { random } = this;
    switch (kind) {
      case "number": {
        const answer = random.int(120, 9800);
        return { kind, text: groupDigits(answer), answer };
      }
      case "date": {
        const [least, most] = DAYS_AGO[isEvent ? "event" : "origin"];
        const day = FIRST_DAY - random.int(least, most);
        return { kind, text: spellDay(day, random), answer: isoDate(day) };
      }
      case "steps": {
        const answer = random.sample(STEPS, 4);
        return { kind, text: answer.join(", then "), answer };
      }
      case "incident":
        return this.#named(kind, `${this.#names.word()} ${random.pick(INCIDENTS)}`);
      case "town":
      case "name":
        return this.#named(kind, this.#names.word());
      default:
        return this.#named(kind, this.#names[kind]());
    }
  }

  /** Values that differ from each other and from the given ones. */
  inventOthers(type: ValueType, count: number, given: readonly Value[] = []): Value[] {
    const values = [...given];
    while (values.length < given.length + count) {
      const value = this.invent(type.object, type);
      if (values.every(({ answer }) => String(answer) !== String(value.answer))) values.push(value);
    }
    return values.slice(given.length);
  }

  /** Up to eight names that share their most distinctive word, as "North Vorneth" and "East Vorneth" do. */
  lookalikes(kind: EntityKind, count: number): string[] {
    if (kind === "company") {
      return this.#names.sisterCompanies(count).map((name) => this.#named(kind, name).text);
    }
    const shared = this.#names.word();
    return this.random
      .sample(QUARTERS, count)
      .map((quarter) => (kind === "town" ? quarter : this.#names.word()))
      .map((first) => this.#named(kind, `${first} ${shared}`).text);
  }

  /** Every name of a kind. It is one list, which grows as more are invented. */
  known(kind: Kind): string[] {
    const names = this.#known.get(kind) ?? [];
    this.#known.set(kind, names);
    return names;
  }

  #named(kind: Kind, text: string): Value {
    this.known(kind).push(text);
    return { kind, text, answer: text };
  }
}

/** How hard the memory levels are. They ask as many questions at every size. */
export interface Size {
  /** How many times as much text there is as at `small`. */
  scale: number;
  /** How many more names share each name's most distinctive word. */
  extraLookalikes: number;
  /** Sentences that mention each name that is asked about, and say nothing of use. */
  passingMentions: number;
  /** How many more steps a chain of facts or causes takes. */
  extraHops: number;
}

const SIZES: Record<TaskSize, Size> = {
  small: { scale: 1, extraLookalikes: 0, passingMentions: 0, extraHops: 0 },
  medium: { scale: 10, extraLookalikes: 1, passingMentions: 5, extraHops: 1 },
  large: { scale: 100, extraLookalikes: 2, passingMentions: 25, extraHops: 2 },
};

export const sizeSchema = z.enum(["small", "medium", "large"]).default("small");
