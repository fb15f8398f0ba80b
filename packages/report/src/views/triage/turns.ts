import type { AgentEvent, AgentRun } from "@eea/core";
import { asText } from "@eea/core/internal/text";

export type RunTurn =
  | { role: "system" | "user" | "answer"; text: string }
  /** `index` is the event's place in the run, and `depth` counts the calls that it ran inside. */
  | { role: "event"; index: number; event: AgentEvent; depth: number };

export const SPEAKERS = { system: "System", user: "User", answer: "Answer" } as const;

/**
 * All that was said and done in a run, in order, with what ran inside a call right after it. The input and the output are turns of their own
 * only where no user turn or reply already says the same.
 */
export function listTurns({
  input,
  output,
  events,
  userTurns = [],
  metadata,
}: AgentRun): RunTurn[] {
  const turns: RunTurn[] = [];
  if (typeof metadata?.system_prompt === "string")
    turns.push({ role: "system", text: metadata.system_prompt });
  if (input !== undefined && !userTurns.some(({ text }) => text === input))
    turns.push({ role: "user", text: asText(input) });

  const waiting = userTurns.toSorted((a, b) => a.before - b.before).reverse();
  const addUserTurns = (upTo: number): void => {
    for (let next = waiting.at(-1); next && next.before <= upTo; next = waiting.at(-1)) {
      turns.push({ role: "user", text: next.text });
      waiting.pop();
    }
  };
  for (const { index, depth } of nestEvents(events)) {
    if (depth === 0) addUserTurns(index);
    turns.push({ role: "event", index, depth, event: events[index] as AgentEvent });
  }
  addUserTurns(Number.POSITIVE_INFINITY);

  if (output !== undefined && !events.some(({ reply }) => reply === output))
    turns.push({ role: "answer", text: asText(output) });
  return turns;
}

/** The events' places, each followed by those inside it. A parent must come before its children. */
function nestEvents(events: readonly AgentEvent[]): { index: number; depth: number }[] {
  const children = events.map((): number[] => []);
  const roots: number[] = [];
  for (const [index, { parentEvent = index }] of events.entries())
    (parentEvent < index ? children[parentEvent] : roots)?.push(index);
  const ordered = [];
  const waiting = roots.reverse().map((index) => ({ index, depth: 0 }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    ordered.push(next);
    for (const index of children[next.index]?.reverse() ?? [])
      waiting.push({ index, depth: next.depth + 1 });
  }
  return ordered;
}
