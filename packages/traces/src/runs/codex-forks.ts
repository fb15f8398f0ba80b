/**
 * A fork of a Codex rollout opens with a copy of its parent. An older one gives the copy new times
 * and doesn't say where it ends, so only the parent shows that.
 */
import { canonicalJson } from "@eea/core/internal/json";
import { hashText } from "@eea/core/internal/text";
import { readUndamaged } from "../bytes/json/read-json-values";
import type { Source } from "../bytes/sources";

/** What the first line of a rollout says. */
export interface RolloutHeader {
  id: string | undefined;
  parentId: string | undefined;
  isSubagent: boolean;
}

/** Gives `undefined` for the start of any other file. The ids come before the long instructions. */
export function readRolloutHeader(head: string): RolloutHeader | undefined {
  const [line = ""] = head.split("\n", 1);
  if (!/"type": ?"session_meta"/.test(line)) return undefined;
  return {
    id: /"id": ?"([^"]+)"/.exec(line)?.[1],
    parentId: /"(?:forked_from_id|parent_thread_id)": ?"([^"]+)"/.exec(line)?.[1],
    isSubagent: line.includes('"thread_spawn"'),
  };
}

/** Sets `copiedResponses` on each fork whose parent is among these rollouts, and counts sub-agents. */
export async function markCodexForks(rollouts: ReadonlyMap<Source, RolloutHeader>): Promise<void> {
  const byId = new Map([...rollouts].map(([source, { id }]) => [id, source]));
  const histories = new Map<Source, number[]>();
  for (const [fork, { parentId, isSubagent }] of rollouts) {
    const parent = parentId === undefined ? undefined : byId.get(parentId);
    if (parent === undefined) continue;
    if (isSubagent) parent.subagentFiles = (parent.subagentFiles ?? 0) + 1;
    const history = histories.get(parent) ?? (await hashItems(parent));
    histories.set(parent, history);
    const items = await hashItems(fork);
    const firstOwn = items.findIndex((item, index) => item !== history[index]);
    fork.copiedResponses = firstOwn === -1 ? items.length : firstOwn;
  }
}

async function hashItems({ path }: Source): Promise<number[]> {
  const hashes: number[] = [];
  for await (const { type, payload } of readUndamaged(path))
    if (type === "response_item") hashes.push(hashText(canonicalJson(payload)));
  return hashes;
}
