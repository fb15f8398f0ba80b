import type { AgentEvent, Blame, RunFinding, TriageReport } from "@eea/core";
import { maskError } from "@eea/core/internal/triage";
import type { RunTurn } from "@eea/report/internal";
import { findFirstHit } from "../../search/terms";
import { listEventTexts } from "../../search/texts";
import type { Params } from "../urls";

/** The turn that a run was opened for: the event of a link, a search's hit, or the error or finding of a filter. */
export function findTarget(
  turns: readonly RunTurn[],
  { event, q, group, failing, finding }: Params,
  known: { findings: readonly RunFinding[]; errorGroups: TriageReport["errorGroups"] },
): RunTurn | undefined {
  const atIndex = (index: number | null | undefined): RunTurn | undefined =>
    turns.find((turn) => turn.role === "event" && turn.index === index);
  const failed = (test: (call: AgentEvent) => boolean): RunTurn | undefined =>
    turns.find(
      (turn) => turn.role === "event" && turn.event.error !== undefined && test(turn.event),
    );

  if (event !== undefined) return atIndex(Number(event));
  if (q !== undefined) {
    const listTexts = (turn: RunTurn): string[] =>
      turn.role === "event" ? listEventTexts(turn.event) : [turn.text];
    // A system prompt has many words, and is seldom what was meant.
    const ordered = turns.toSorted(
      (a, b) => Number(a.role === "system") - Number(b.role === "system"),
    );
    return findFirstHit(ordered, listTexts, q)?.item;
  }
  if (group !== undefined) {
    const { tool, message } = known.errorGroups[Number(group)] ?? {};
    return (
      failed((call) => call.name === tool && maskError(call) === message) ??
      failed((call) => call.name === tool)
    );
  }
  if (failing !== undefined) return failed(({ name }) => name === failing);
  if (finding === "failed_call") return failed(({ kind }) => kind !== "llm");
  return atIndex(known.findings.find(({ kind }) => kind === finding)?.event);
}

/** The turn that holds a blamed reply. The simulated user's is the last before the agent's next one. */
export function findBlamedTurn(
  turns: readonly RunTurn[],
  reply: Blame["reply"] | undefined,
): RunTurn | undefined {
  const at = turns.findIndex((turn) => turn.role === "event" && turn.index === reply?.event);
  if (at === -1 || reply?.by === "agent") return turns[at];
  return turns.slice(0, at).findLast(({ role }) => role === "user");
}
