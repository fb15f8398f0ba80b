import type { AgentRun } from "@eea/core";
import type { RunRow } from "../api";
import { searchPattern, splitTerms } from "../search-terms";

/** Scripts without spaces. Each character is indexed as a word, so that a phrase finds any stretch. */
const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]/g;
const CONTEXT = 50;

/** The values of a run that a search looks at. Nearly all runs share a system prompt, so it is left out. */
function searchedTexts(run: AgentRun): string[] {
  const texts: string[] = [];
  const add = (value: unknown): void => {
    if (typeof value === "string") texts.push(value);
    else if (typeof value === "number") texts.push(String(value));
    else if (typeof value === "object" && value !== null) Object.values(value).forEach(add);
  };
  const { system_prompt: _, ...metadata } = run.metadata ?? {};
  add([run.input, run.userTurns?.map(({ text }) => text), run.output]);
  for (const { kind, name, reply, args, result, error } of run.events)
    add([kind === "llm" ? undefined : name, reply, error, args, result]);
  add([run.runId, run.taskId, run.agent, run.outcome, metadata]);
  return texts;
}

export function toSearchText(run: AgentRun): string {
  return spaced(searchedTexts(run).join("\n"));
}

function spaced(text: string): string {
  return text.replace(UNSPACED, " $& ").replaceAll("\0", " ");
}

/**
 * A search as an FTS5 query, in which every term must occur and the last may be unfinished. Terms
 * are quoted, so nothing that a user types is an operator.
 */
export function matchQuery(search: string): string {
  const phrases = splitTerms(search).map((term) => `"${spaced(term).replaceAll('"', '""')}"`);
  const isUnfinished = /[\p{L}\p{N}]$/u.test(search);
  return phrases.length === 0 ? '""' : phrases.join(" ") + (isUnfinished ? "*" : "");
}

/** Where a search's words first occur together in a run, or else where one of them does. */
export function findMatch(run: AgentRun, search: string): RunRow["match"] {
  const texts = searchedTexts(run);
  for (const pattern of [
    searchPattern(`"${splitTerms(search).join(" ")}"`),
    searchPattern(search),
  ]) {
    for (const text of texts) {
      const found = pattern?.exec(text);
      if (!found) continue;
      const [start, end] = [found.index, found.index + found[0].length];
      const before = text.slice(Math.max(0, start - CONTEXT), start);
      return [
        start > CONTEXT ? `…${before}` : before,
        found[0],
        text.slice(end, end + 3 * CONTEXT),
      ];
    }
  }
  return undefined;
}
