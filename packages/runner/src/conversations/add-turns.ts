import type { AgentEvent, AgentRun, UserTurn } from "@eea/core";
import { REPLY } from "@eea/core/internal/record";
import { asText } from "@eea/core/internal/text";
import type { Recorded } from "../agents/agent";
import type { SentTurn } from "./converse";

/**
 * Places a conversation's turns among the events that were recorded, by their times. A reply that no
 * event holds gets one, so that a judge and a reader see all that the user saw. The last is the output.
 */
export function addTurns({ run, times }: Recorded, turns: readonly SentTurn[]): AgentRun {
  const events: AgentEvent[] = [];
  const userTurns: UserTurn[] = [];
  /** The new index of each recorded event, by which another may name it as its parent. */
  const places: number[] = [];
  let next = 0;
  for (const [index, { input, reply, answeredAt }] of turns.entries()) {
    const before = events.length;
    userTurns.push({ text: asText(input), before });
    const following = turns[index + 1];
    const boundary = following
      ? Math.max((answeredAt + following.sentAt) / 2, following.sentAt - 1.5)
      : Number.POSITIVE_INFINITY;
    for (let event = run.events[next]; event; event = run.events[++next]) {
      if ((times?.[next] ?? new Date(event.timestamp ?? Number.NaN).getTime()) > boundary) break;
      places[next] = events.length;
      const parentEvent = places[event.parentEvent ?? -1];
      events.push(parentEvent === undefined ? event : { ...event, parentEvent });
    }
    const text = asText(reply ?? "");
    const last = events.length > before ? events.at(-1) : undefined;
    if (!following || text === "" || last?.reply?.trim() === text.trim()) continue;
    if (last?.kind === "llm" && last.reply === undefined && last.error === undefined)
      events[events.length - 1] = { ...last, reply: text };
    else events.push({ kind: REPLY, name: REPLY, reply: text });
  }
  return { ...run, events, userTurns };
}
