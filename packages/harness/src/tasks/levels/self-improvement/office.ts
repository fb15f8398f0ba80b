import type { Random } from "@eea/core/internal/numeric";
import type { QuizQuestion } from "../../quiz/quiz";
import { InventedNames } from "../../world/invented-names";
import type { Duty } from "./duties";
import { FIELDS, listValues } from "./fields";

/** One part of the answer, looked up by the value of one field. */
interface Convention {
  field: string;
  /** In the order of the field's values. Further settings are spare. */
  settings: readonly string[];
}

/**
 * A duty and the hidden conventions that it is done by. Of an item's six fields, one decides the
 * first part of the answer, another the second, and a third has one value that overrules the first
 * part. The other three decide nothing, but in feedback they mostly go along with the second.
 */
export interface Office {
  duty: Duty;
  fields: readonly string[];
  first: Convention;
  second: Convention;
  exception: { field: string; value: string; setting: string };
  /** Each with its usual values, in the order of the values of the second convention's field. */
  decoys: { field: string; usual: readonly string[] }[];
}

export interface Item extends QuizQuestion {
  duty: string;
  working: string;
  isException: boolean;
}

type Facts = Map<string, string>;

const VALUES_PER_FIELD = 4;

export function drawOffice(duty: Duty, random: Random): Office {
  const fields = random.shuffle(Object.keys(FIELDS));
  const [first = "", second = "", overruling = "", ...decoys] = random.shuffle(fields);
  const [firsts, seconds] = duty.settings(new InventedNames(random));
  const [setting, ...settings] = random.shuffle(firsts) as [string, ...string[]];
  return {
    duty,
    fields,
    first: { field: first, settings },
    second: { field: second, settings: random.shuffle(seconds) },
    exception: { field: overruling, value: random.pick(listValues(overruling)), setting },
    decoys: decoys.map((field) => ({ field, usual: random.shuffle(listValues(field)) })),
  };
}

/** The same office after a change that gives every value of one field a new setting. */
export function reformed(office: Office): Office {
  const { field, settings } = office.second;
  return { ...office, second: { field, settings: settings.slice(VALUES_PER_FIELD) } };
}

const ITEMS_PER_ROUND = 8;
/** For each round in turn, which values of the two deciding fields come up. */
const SHOWN = [
  [0, 1],
  [2, 3],
  [1, 2],
  [3, 0],
];

/**
 * One round of items to give feedback on. Each decoy has its usual value in all but two of them, and
 * those two prove that it decides nothing.
 *
 * @param round With its number, from 1, it shows only half of each convention. The strategy must then
 *   carry what earlier rounds showed.
 */
export function drawRound(office: Office, random: Random, round?: number): Item[] {
  const shown = round === undefined ? undefined : SHOWN[(round - 1) % SHOWN.length];
  const rows = drawRows(office, ITEMS_PER_ROUND, random, shown);
  for (const { field, usual } of office.decoys) {
    for (const row of rows) row.set(field, usual[findSecondPlace(office, row)] as string);
    const one = random.pick(rows);
    const other = random.pick(rows.filter((row) => row.get(field) !== one.get(field)));
    const value = one.get(field) as string;
    one.set(field, other.get(field) as string);
    other.set(field, value);
  }
  return toItems(office, rows, random, "fields");
}

/**
 * Items to test a strategy on. The decoys of each all have the values that went with some other
 * setting, so the items in the feedback that look most like it have another answer.
 *
 * @param wording `prose` describes the fields in other words, and in another order.
 */
export function drawTest(
  office: Office,
  count: number,
  random: Random,
  wording: "fields" | "prose" = "fields",
): Item[] {
  const rows = drawRows(office, count, random);
  for (const row of rows) {
    const place = findSecondPlace(office, row) + random.int(1, VALUES_PER_FIELD - 1);
    for (const { field, usual } of office.decoys) {
      row.set(field, usual[place % VALUES_PER_FIELD] as string);
    }
  }
  return toItems(office, rows, random, wording);
}

/** The three fields that matter, in which each value that is shown comes up equally often. */
function drawRows(
  { first, second, exception }: Office,
  count: number,
  random: Random,
  shown?: readonly number[],
): Facts[] {
  const rows = Array.from({ length: count }, (): Facts => new Map());
  for (const { field } of [first, second, exception]) {
    const isShown = (place: number): boolean =>
      field === exception.field || !shown || shown.includes(place);
    const values = random.shuffle(listValues(field).filter((_, place) => isShown(place)));
    for (const [index, row] of random.shuffle(rows).entries()) {
      row.set(field, values[index % values.length] as string);
    }
  }
  return rows;
}

function findSecondPlace({ second: { field } }: Office, row: Facts): number {
  return listValues(field).indexOf(row.get(field) as string);
}

function toItems(
  office: Office,
  rows: Facts[],
  random: Random,
  wording: "fields" | "prose",
): Item[] {
  const { duty, fields, first, second, exception } = office;
  const names = new InventedNames(random);
  return rows.map((row) => {
    const value = duty.drawValue(random, names);
    const lines =
      wording === "fields"
        ? fields.map((field) => `${field}: ${row.get(field)}`)
        : random.shuffle(fields).map((field) => FIELDS[field]?.[row.get(field) as string]);
    const lookUp = ({ field, settings }: Convention): string =>
      settings[listValues(field).indexOf(row.get(field) as string)] as string;
    const isException = row.get(exception.field) === exception.value;
    return {
      question: [
        `${duty.ask} Follow this office's conventions, as far as your strategy records them.`,
        `${duty.valueName}: ${value}`,
        ...lines,
      ].join("\n"),
      answerType: duty.answerType,
      duty: duty.name,
      isException,
      ...duty.apply(value, [isException ? exception.setting : lookUp(first), lookUp(second)]),
    };
  });
}

/** The conventions in words, for a reader of the report. */
export function describeOffice({ first, second, exception }: Office): string {
  const table = ({ field, settings }: Convention): string =>
    `by ${field} (${listValues(field)
      .map((value, index) => `${value} ${settings[index]}`)
      .join(", ")})`;
  return (
    `First part ${table(first)}, but ${exception.setting} where ${exception.field} is ` +
    `${exception.value}. Second part ${table(second)}.`
  );
}
