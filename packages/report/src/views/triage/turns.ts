import type { AgentEvent, AgentRun } from "@eea/core";
import { asText } from "@eea/core/internal/text";

export type Turn =
  | { role: "system" | "user" | "answer"; text: string }
  /** `index` is the event's place in the run. */
  | { role: "event"; index: number; event: AgentEvent };

/**
 * All that was said and done in a run, in order. The input and the output are turns of their own
 * only where no user turn or reply already says the same.
 */
export function listTurns({ input, output, events, userTurns = [], metadata }: AgentRun): Turn[] {
  const turns: Turn[] = [];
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
  for (const [index, event] of events.entries()) {
    addUserTurns(index);
    turns.push({ role: "event", index, event });
  }
  addUserTurns(Number.POSITIVE_INFINITY);

  if (output !== undefined && !events.some(({ reply }) => reply === output))
    turns.push({ role: "answer", text: asText(output) });
  return turns;
}
