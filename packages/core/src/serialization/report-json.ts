import { flatMapLazily, isLazyList } from "../collections/lazy-list";
import { mapValues } from "../collections/map-values";
import { isObject } from "../json/json";
import { toJSON } from "./to-json";

/** A shorter list is written faster as a whole. */
const LONG_LIST = 200;

/** A report's JSON in pieces. Its long lists go an item at a time, so that none is held twice in memory. */
export function* reportJson(report: object, indent: number): Generator<string> {
  // The rest is written whole, with a mark in the place of each list that no text of it can have.
  const mark = `list ${Math.random()}`;
  const lists: Iterable<unknown>[] = [];
  const markList = (_key: string, value: unknown): unknown =>
    isLazyList(value) && lists.push(value) ? mark : value;
  const json = JSON.stringify(toJSON(withLazyLists(report)), markList, indent);
  for (const [index, piece] of `${json}\n`.split(`"${mark}"`).entries()) {
    yield piece;
    const list = lists[index];
    if (list) yield* listJson(list, /\n *(?=.*$)/.exec(piece.slice(-200))?.[0] ?? "", indent);
  }
}

function withLazyLists(value: object): object {
  if (!isObject(value) || value.constructor !== Object || isLazyList(value)) return value;
  return mapValues(value, (member) =>
    Array.isArray(member) && member.length >= LONG_LIST
      ? flatMapLazily(member, (item) => [item])
      : withLazyLists(member as object),
  );
}

/** @param newLine The line break and the indentation of the line on which the list opens. */
function* listJson(list: Iterable<unknown>, newLine: string, indent: number): Generator<string> {
  const itemLine = newLine + " ".repeat(indent);
  let lead = "[";
  for (const item of list) {
    yield lead + itemLine + JSON.stringify(item, null, indent).replaceAll("\n", itemLine);
    lead = ",";
  }
  yield lead === "[" ? "[]" : `${newLine}]`;
}
