/** The conversations of GPT-4o with airline customers, which Sierra published with tau-bench. */
import { readFileSync } from "node:fs";
import { publicData } from "@eea/tooling/requirements";

export interface RecordedMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[] | null;
}

/** The 200 conversations, by an id made of the task and the trial, such as `12-3`. */
export function readRecordings(): Map<string, RecordedMessage[]> {
  const records: { task_id: number; trial: number; traj: RecordedMessage[] }[] = JSON.parse(
    readFileSync(publicData("traces/tau-bench/gpt-4o-airline.json"), "utf8"),
  );
  return new Map(records.map(({ task_id, trial, traj }) => [`${task_id}-${trial}`, traj]));
}

export function listCalls(messages: readonly RecordedMessage[]): { name: string; args: unknown }[] {
  return messages
    .flatMap(({ tool_calls }) => tool_calls ?? [])
    .map(({ function: call }) => ({ name: call.name, args: JSON.parse(call.arguments) }));
}

export function listTexts(messages: readonly RecordedMessage[], role: string): string[] {
  return messages.filter((message) => message.role === role).map(({ content }) => content ?? "");
}
