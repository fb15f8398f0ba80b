import { setTimeout as sleep } from "node:timers/promises";
import type { Model } from "@eea/core";
import { asText } from "@eea/core/internal/text";
import { preciseNow } from "@eea/recorder/internal";
import type { Task } from "@eea/traces/internal";
import type { TurnTimes } from "../agents/agent";
import type { Message, SimulatedUser } from "../config/eval-config";
import { askUser } from "./simulated-user";

const DEFAULT_MAX_TURNS = 20;
/** Timestamps have whole milliseconds, and those of two turns must not be taken for each other's. */
const PAUSE_MS = 3;

export interface SentTurn extends TurnTimes {
  input: unknown;
  /** Absent if the agent crashed in this turn. */
  reply?: unknown;
}

/** A conversation so far. It is filled in as it goes, so that a crash loses none of it. */
export interface Dialogue {
  turns: SentTurn[];
  /** Absent if the agent or the simulated user failed. */
  endedBy?: "script" | "user" | "max_turns";
}

export interface Participants {
  /** Gives the agent's reply to a turn. */
  answer(input: unknown, messages: Message[]): Promise<unknown>;
  user: Model | SimulatedUser | undefined;
  maxTurns: number | undefined;
  signal: AbortSignal;
}

export function isConversation({ userTurns, userInstructions }: Task): boolean {
  return userTurns !== undefined || userInstructions !== undefined;
}

/** Plays the task's script, and then lets the simulated user go on until it stops. */
export async function converse(
  { script, instructions }: { script: readonly unknown[]; instructions: string | undefined },
  { answer, user, maxTurns, signal }: Participants,
  dialogue: Dialogue,
): Promise<void> {
  const messages: Message[] = [];
  const say = async (input: unknown): Promise<void> => {
    const pause = (dialogue.turns.at(-1)?.answeredAt ?? 0) + PAUSE_MS - readClock();
    if (pause > 0) await sleep(Math.min(pause, PAUSE_MS) + 1);
    const turn: SentTurn = { input, sentAt: readClock(), answeredAt: Number.POSITIVE_INFINITY };
    dialogue.turns.push(turn);
    messages.push(...toMessages(input));
    try {
      turn.reply = await answer(input, messages.map(copyMessage));
    } finally {
      turn.answeredAt = readClock();
    }
    messages.push({ role: "assistant", content: asText(turn.reply ?? "") });
  };

  for (const input of script) await say(input);
  if (instructions === undefined || user === undefined) {
    dialogue.endedBy = "script";
    return;
  }
  // By default, a long script still leaves the simulated user a turn.
  while (dialogue.turns.length < (maxTurns ?? Math.max(DEFAULT_MAX_TURNS, script.length + 1))) {
    const { message, stop } = await askUser(user, {
      instructions,
      messages: messages.map(copyMessage),
      signal,
    });
    if (message) await say(message);
    if (!stop) continue;
    dialogue.endedBy = "user";
    return;
  }
  dialogue.endedBy = "max_turns";
}

/** The clock of the recorded steps, in whole milliseconds as a timestamp has them. */
function readClock(): number {
  return Math.floor(preciseNow());
}

/** A task's input may itself be a list of chat messages. */
function toMessages(input: unknown): Message[] {
  const isChat =
    Array.isArray(input) &&
    input.length > 0 &&
    input.every((it) => typeof it?.role === "string" && "content" in it);
  return isChat ? input : [{ role: "user", content: asText(input ?? "") }];
}

/** Each turn copies every message, and `structuredClone` is slow for those that are only text. */
function copyMessage(message: Message): Message {
  const isFlat = typeof message.content === "string" && Object.keys(message).length === 2;
  return isFlat ? { ...message } : structuredClone(message);
}
