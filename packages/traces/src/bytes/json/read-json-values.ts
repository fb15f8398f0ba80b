import { locatedError } from "../located-error";
import { readChunks } from "../read-chunks";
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
  const splitter = new JsonSplitter({
    lists: {},
    onEntry: (entry) => ready.push(entry),
    onProblem(problem) {
      throw locatedError({ ...problem, path });
    },
  });
  for await (const chunk of readChunks(path)) {
    splitter.push(chunk);
    yield* ready.splice(0);
  }
  splitter.end();
  yield* ready;
}
