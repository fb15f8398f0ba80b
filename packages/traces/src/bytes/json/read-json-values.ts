import { locatedError } from "../located-error";
import { readJsonBytes } from "../read-text";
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
  for await (const chunk of readJsonBytes(path)) {
    splitter.push(chunk);
    yield* ready.splice(0);
  }
  splitter.end();
  yield* ready;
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
