import { isAction, toolCalls } from "../run/events";
import type { AgentRun } from "../run/types";
import { type Gap, type GapKind, readGaps } from "./gaps";
import type { SummaryState } from "./state";
import { callsInUnknownFields, suggestedBy } from "./unknown-content";

/** How many names a warning lists for one kind of gap. */
const NAMES_KEPT = 5;
/** Keys for what the run itself did. Calls under other keys may be expected ones, or an earlier turn's. */
const OWN_CALLS_KEY =
  /^((tool|function)_?(call|use|invocation)s?|(intermediate_?)?steps|trajectory)$/i;

/** One kind of gap, over all runs. */
export type GapCount = SummaryState["gaps"][number];

/** What the readers of some runs could not tell. */
export class GapCounts {
  readonly #kinds = new Map<GapKind, GapCount>();

  add(run: AgentRun): void {
    const gaps = findAllGaps(run);
    if (gaps.length === 0) return;
    const seen = new Set<GapKind>();
    for (const { kind, name, count = 1 } of gaps) {
      const names: GapCount["names"] = name === undefined ? [] : [[name, count]];
      this.#add({ kind, runs: seen.has(kind) ? 0 : 1, count, names });
      seen.add(kind);
    }
  }

  of(kind: GapKind): GapCount {
    return this.#kinds.get(kind) ?? { kind, runs: 0, count: 0, names: [] };
  }

  state(): GapCount[] {
    return [...this.#kinds.values()];
  }

  merge(state: readonly GapCount[]): void {
    for (const counts of state) this.#add(counts);
  }

  #add({ kind, runs, count, names }: GapCount): void {
    const known = this.of(kind);
    const joined = new Map(known.names);
    for (const [name, times] of names) joined.set(name, (joined.get(name) ?? 0) + times);
    this.#kinds.set(kind, {
      kind,
      runs: known.runs + runs,
      count: known.count + count,
      names: [...joined].sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, NAMES_KEPT),
    });
  }
}

/** The gaps that a run's reader noted, and those that show in the record itself. */
export function findAllGaps(run: AgentRun): readonly Gap[] {
  const noted = readGaps(run);
  return mayHideCalls(run) ? [...noted, ...callsOfOtherKinds(run), ...callsInMetadata(run)] : noted;
}

function mayHideCalls(run: AgentRun): boolean {
  for (const event of run.events) if (!isAction(event) || hasOwnCallsField(event)) return true;
  return hasOwnCallsField(run);
}

function hasOwnCallsField({ metadata }: Pick<AgentRun, "metadata">): boolean {
  for (const key in metadata) if (OWN_CALLS_KEY.test(key)) return true;
  return false;
}

/** A record's `tool_calls` is an unknown field like any other, so its calls are no events. An importer notes them itself. */
function callsInMetadata(run: AgentRun): Gap[] {
  if (readGaps(run).some(({ kind }) => kind === "possible_call")) return [];
  const calls = toolCalls(run);
  return [run, ...run.events].flatMap(({ metadata = {} }) => {
    const fields = Object.entries(metadata).filter(([key]) => OWN_CALLS_KEY.test(key));
    return callsInUnknownFields(Object.fromEntries(fields), new Set(), calls);
  });
}

/** Only an event of the kind `tool` counts as a call, so one of a kind such as `tool_call` is a gap. */
function callsOfOtherKinds({ events }: AgentRun): Gap[] {
  const gaps: Gap[] = [];
  let unanswered = 0;
  for (const { kind } of events) {
    if (kind === "llm" || kind === "action") continue;
    const suggested = kind === "tool" ? "call" : suggestedBy(kind);
    if (suggested === "call") unanswered++;
    if (suggested === "call" && kind !== "tool") gaps.push({ kind: "possible_call", name: kind });
    if (suggested !== "result") continue;
    if (unanswered > 0) unanswered--;
    else gaps.push({ kind: "unmatched_result", name: kind });
  }
  return gaps;
}
