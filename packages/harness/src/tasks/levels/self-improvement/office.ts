import type { Random } from "@eea/core/internal/numeric";
import type { QuizQuestion } from "../../quiz/quiz";
import { InventedNames } from "../../world/invented-names";
import { FIELDS, valuesOf } from "./fields";
import type { Job, Parts } from "./jobs";

/** One part of the answer, looked up by the value of one field. */
interface Convention {
  field: string;
  /** In the order of the field's values. Further settings are spare. */
  settings: readonly string[];
}

/**
 * A job and the hidden conventions that it is done by. Of an item's four fields, one decides the
 * first part of the answer, another the second, a third has one value that overrules the first
 * part, and the last is a decoy. The commonest pair of parts has a share of 3/64.
 */
export interface Office {
  job: Job;
  fields: readonly string[];
  first: Convention;
  second: Convention;
  exception: { field: string; value: string; setting: string };
}

export interface Item extends QuizQuestion {
  working: string;
}

const VALUES_PER_FIELD = 4;

export function drawOffice(job: Job, random: Random): Office {
  const fields = random.sample(Object.keys(FIELDS), 4);
  const [first, second, overruling] = random.shuffle(fields) as [string, string, string];
  const [firsts, seconds] = job.settings(new InventedNames(random));
  const [setting, ...settings] = random.shuffle(firsts) as [string, ...string[]];
  return {
    job,
    fields,
    first: { field: first, settings },
    second: { field: second, settings: random.shuffle(seconds) },
    exception: { field: overruling, value: random.pick(valuesOf(overruling)), setting },
  };
}

/** The same office after a change that gives every value of one field a new setting. */
export function reformed(office: Office): Office {
  const { field, settings } = office.second;
  return { ...office, second: { field, settings: settings.slice(VALUES_PER_FIELD) } };
}

/**
 * Items in which the values of each field come up equally often, so that no round of feedback
 * skips one.
 *
 * @param wording `prose` describes the fields in other words, and in another order.
 */
export function drawItems(
  office: Office,
  count: number,
  random: Random,
  wording: "fields" | "prose" = "fields",
): Item[] {
  const { job, fields } = office;
  const names = new InventedNames(random);
  const columns = fields.map((field) => {
    const values = random.shuffle(valuesOf(field));
    const column = Array.from({ length: count }, (_, row) => values[row % values.length] as string);
    return [field, random.shuffle(column)] as const;
  });
  return Array.from({ length: count }, (_, row) => {
    const facts = columns.map(([field, column]) => [field, column[row] as string] as const);
    const value = job.drawValue(random, names);
    const lines =
      wording === "fields"
        ? facts.map(([field, fact]) => `${field}: ${fact}`)
        : random.shuffle(facts).map(([field, fact]) => FIELDS[field]?.[fact]);
    return {
      question: [
        `${job.ask} Follow this office's conventions, as far as your strategy records them.`,
        `${job.valueName}: ${value}`,
        ...lines,
      ].join("\n"),
      answerType: job.answerType,
      ...job.apply(value, partsOf(office, new Map(facts))),
    };
  });
}

/** The conventions in words, for a reader of the report. */
export function describeOffice({ first, second, exception }: Office): string {
  const table = ({ field, settings }: Convention): string =>
    `by ${field} (${valuesOf(field)
      .map((value, index) => `${value} ${settings[index]}`)
      .join(", ")})`;
  return (
    `First part ${table(first)}, but ${exception.setting} where ${exception.field} is ` +
    `${exception.value}. Second part ${table(second)}.`
  );
}

function partsOf({ first, second, exception }: Office, facts: Map<string, string>): Parts {
  const lookUp = ({ field, settings }: Convention): string =>
    settings[valuesOf(field).indexOf(facts.get(field) as string)] as string;
  const isException = facts.get(exception.field) === exception.value;
  return [isException ? exception.setting : lookUp(first), lookUp(second)];
}
