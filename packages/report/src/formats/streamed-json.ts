/** The JSON that `render` gives, in pieces, for reports that may be longer than a string can be. */
import { type RunReport, toJSON } from "@eea/core";
import { flatMapLazily, isLazyList } from "@eea/core/internal/collections";
import type { Renderable } from "../views";

export async function* perRunJson(
  reports: AsyncIterable<RunReport>,
  indent = 2,
): AsyncGenerator<string> {
  const close = indent === 0 ? "]" : "\n]";
  let lead = "[";
  for await (const report of reports) {
    yield lead + JSON.stringify([toJSON(report)], null, indent).slice(1, -close.length);
    lead = ",";
  }
  yield `${close}\n`;
}

/** A report's lazy lists, and its groups, are written an item at a time. */
export function* reportJson(report: Renderable, indent: number): Generator<string> {
  const groups =
    "groups" in report &&
    report.groups &&
    flatMapLazily<object, object>(report.groups, (it) => [it]);
  // The rest is written whole, with a mark in the place of each list that no text of it can have.
  const mark = `list ${Math.random()}`;
  const lists: Iterable<unknown>[] = [];
  const markList = (_key: string, value: unknown): unknown =>
    isLazyList(value) && lists.push(value) ? mark : value;
  const json = JSON.stringify(toJSON(groups ? { ...report, groups } : report), markList, indent);
  for (const [index, piece] of `${json}\n`.split(`"${mark}"`).entries()) {
    yield piece;
    const list = lists[index];
    if (list) yield* listJson(list, /\n *(?=.*$)/.exec(piece.slice(-200))?.[0] ?? "", indent);
  }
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
