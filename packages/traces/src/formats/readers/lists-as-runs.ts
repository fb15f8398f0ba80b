import type { RunRecord } from "@eea/core";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readItems } from "@eea/core/internal/record";
import type { Entry } from "../../bytes/json/entry";
import type { FileFormat } from "../trace-format";

const CONVERSATION_KEYS = ["thread", "conversation", "chat", "session"].flatMap((name) => [
  `${name}_id`,
  `${name}Id`,
]);

/** A run that is being built from its items, which are messages or events. */
export interface RunBuilder {
  add(item: unknown): void;
  toRun(): RunRecord;
}

interface OpenRun {
  builder: RunBuilder;
  isDamaged?: boolean;
}

/**
 * Reads a format in which one list of items is one run. A file may be one such list, a line for
 * each item, or many runs: lists, or objects that wrap a list, one after another or in a list.
 *
 * @param unwrap Gives the key and items of a wrapper's list, and `undefined` for a bare item.
 */
export function listsAsRuns(
  begin: (wrapper?: JsonObject, key?: string) => RunBuilder,
  unwrap: (value: unknown) => [key: string, items: unknown[]] | undefined,
): FileFormat["open"] {
  return (emit) => {
    /** The runs of bare items, by their conversation, and the top-level list that they are in. */
    const runs = new Map<unknown, OpenRun>();
    let open: OpenRun | undefined;
    let openList: number | undefined;
    const finish = (): void => {
      const closing = [...runs];
      runs.clear();
      open = undefined;
      for (const [runId, { builder, isDamaged }] of closing) {
        if (!isDamaged) emit(closing.length > 1 ? { ...builder.toRun(), runId } : builder.toRun());
      }
    };
    /** An item that names no conversation is in that of the item before it, or else the next one. */
    const findRun = (conversation: unknown): OpenRun => {
      if (open && conversation == null) return open;
      const key = conversation ?? undefined;
      const run = runs.get(key) ?? runs.get(undefined) ?? { builder: begin() };
      runs.delete(undefined);
      runs.set(key, run);
      return run;
    };
    const add = ({ value, index, document }: Entry): void => {
      const [key, items] = Array.isArray(value) ? ["", value] : (unwrap(value) ?? []);
      const list = index === undefined ? undefined : document;
      if (items || openList !== list) finish();
      openList = list;
      if (items) {
        const builder = begin(isObject(value) ? value : undefined, key);
        readItems(items, key ?? "", (item) => builder.add(item));
        emit(builder.toRun(), value);
        return;
      }
      open = findRun(readConversationId(value));
      try {
        open.builder.add(value);
      } catch (error) {
        // To skip only the item would report a run that never happened.
        open.isDamaged = true;
        throw error;
      }
    };
    return { add, finish };
  };
}

/** The rows of a table of messages say which conversation each is in. */
function readConversationId(item: unknown): unknown {
  if (!isObject(item)) return undefined;
  const id = CONVERSATION_KEYS.map((key) => item[key]).find((value) => value != null);
  return typeof id === "object" || id === "" ? undefined : id;
}
