import { runInNewContext } from "node:vm";
import type { EventRecorder } from "@eea/recorder";
import MiniSearch from "minisearch";
import { DOCUMENTS } from "./documents";

export interface Tools {
  /** The titles of the best three matches. */
  search(args: { query: string }): string[];
  read(args: { title: string }): string;
  /** What a JavaScript program prints. */
  runCode(args: { code: string }): string;
}

const index = new MiniSearch({ idField: "title", fields: ["title", "text"] });
index.addAll(Object.entries(DOCUMENTS).map(([title, text]) => ({ title, text })));

export function recordedTools(recorder: EventRecorder): Tools {
  return {
    search: recorder.wrap("search", search),
    read: recorder.wrap("read", read),
    runCode: recorder.wrap("run_code", runCode),
  };
}

function search({ query }: { query: string }): string[] {
  const boostDocument = (title: string): number =>
    title.toLowerCase() === query.toLowerCase() ? 10 : 1;
  const matches = index.search(query, { boostDocument, combineWith: "AND" });
  return matches.slice(0, 3).map(({ id }) => id);
}

function read({ title }: { title: string }): string {
  const text = DOCUMENTS[title];
  if (text === undefined) throw new Error(`No document has the title "${title}"`);
  return text;
}

/** `node:vm` is no sandbox. It will do here, where all code comes from the built-in tasks. */
function runCode({ code }: { code: string }): string {
  const lines: string[] = [];
  const log = (...values: unknown[]): number => lines.push(values.join(" "));
  runInNewContext(code, { console: { log } }, { timeout: 10_000 });
  return lines.join("\n");
}
