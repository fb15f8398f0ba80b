import { isObject, type JsonObject } from "@eea/core/internal/json";
import { locatedError } from "../located-error";
import { readStored } from "../open-content";
import { asUtf8 } from "../read-text";
import type { Entry } from "./entry";
import { JsonSplitter } from "./json-splitter";

/**
 * The values of a JSON file, one at a time: the items of a list, the lines of JSON Lines, or one
 * object.
 *
 * @throws An error that names the line of the first fault.
 */
export async function* readJsonValues(path: string): AsyncGenerator<Entry> {
  const ready: Entry[] = [];
  const splitter = splitInto(ready, path);
  for await (const chunk of readStored(path, {}, asUtf8)) {
    splitter.push(chunk);
    yield* ready.splice(0);
  }
  splitter.end();
  yield* ready;
}

/** The objects of a file up to its first fault, for a first look. Reading the file will report the fault. */
export async function* readUndamaged(path: string): AsyncGenerator<JsonObject> {
  try {
    for await (const { value } of readJsonValues(path)) if (isObject(value)) yield value;
  } catch {}
}

/** Like {@link readJsonValues}, for a text that has been read. `code` replaces that of its errors. */
export function parseJsonValues(text: string, path: string, code?: string): Entry[] {
  const entries: Entry[] = [];
  const splitter = splitInto(entries, path, code);
  splitter.push(Buffer.from(text));
  splitter.end();
  return entries;
}

function splitInto(entries: Entry[], path: string, code?: string): JsonSplitter {
  return new JsonSplitter({
    lists: {},
    onEntry: (entry) => entries.push(entry),
    onProblem(problem) {
      throw locatedError({ ...problem, path, code: code ?? problem.code });
    },
  });
}
