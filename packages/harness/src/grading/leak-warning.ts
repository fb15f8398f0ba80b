import type { Warning } from "@eea/core";

/**
 * Warns of scores that are above chance although the memory forgets everything.
 *
 * @param chance The most that guessing can expect. A score's whole interval must lie above it.
 */
export function leakWarnings(
  memory: string,
  scores: readonly { name: string; interval: [number, number] | null }[],
  chance = 0.05,
): Warning[] {
  const leaking = scores.filter(({ interval }) => interval && interval[0] > chance);
  if (memory !== "none" || leaking.length === 0) return [];
  const message =
    `Knowledge is leaking: with no memory, the agent scored above chance on ${leaking.map(({ name }) => name).join(", ")}. ` +
    "It keeps what it learns somewhere else, such as a file or a server, or it knew the answers already.";
  return [{ code: "knowledge_leak", message }];
}

/** Warns that scores say nothing about the backend, given those for which the agent never read it. */
export function unusedMemoryWarnings(
  memory: string,
  unread: readonly { name: string; interval: [number, number] | null }[],
): Warning[] {
  const names = unread.flatMap(({ name, interval }) => (interval && interval[0] > 0.1 ? name : []));
  if (memory === "none" || memory === "folder" || names.length === 0) return [];
  const message = `The agent scored on ${names.join(", ")} without reading its memory. It has a store of its own, so the scores say nothing about ${memory}.`;
  return [{ code: "memory_unused", message }];
}
