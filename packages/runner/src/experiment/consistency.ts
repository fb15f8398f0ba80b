/** Whether a task's trials agree on what they did. It needs no labels. */
import type { AgentRun, Experiment } from "@eea/core";
import {
  changesSomething,
  type Grader,
  type StateChange,
  StateMetric,
} from "@eea/core/internal/grading";
import { canonicalJson } from "@eea/core/internal/json";
import { entropyOfCounts } from "@eea/core/internal/numeric";
import { findInterruption, toolCalls } from "@eea/core/internal/record";
import { asText, hashText, naturalOrder } from "@eea/core/internal/text";

type Basis = Experiment["inconsistentTasks"][number]["by"];

/** A hash of each kind of result that a run has. Equal hashes mean equal results. */
export type Footprint = Partial<Record<Basis, number>>;

/** Longer answers differ in their wording, whatever they say. */
const MOST_WORDS = 5;
const NO_EFFECTS = hashText("");

/** `undefined` for a run that was cut short, which has no result. */
export function takeFootprint(run: AgentRun, grader: Grader | undefined): Footprint | undefined {
  if (findInterruption(run) !== undefined) return undefined;
  const change = run.metadata?.state_change as StateChange | undefined;
  const metric = grader?.metrics.find((it) => it instanceof StateMetric) ?? new StateMetric();
  const effects = toolCalls(run)
    .filter(changesSomething)
    .map(({ name, args }) => canonicalJson([name, args]));
  const words =
    asText(run.output ?? "")
      .toLowerCase()
      .replace(/[.!]\s*$/, "")
      .match(/[^\s*`"]+/g) ?? [];
  return {
    state: change && hashText(canonicalJson(metric.listChanges(change))),
    effects: hashText(effects.sort().join()),
    answer:
      words.length <= MOST_WORDS && words.join(" ").length <= 60
        ? hashText(words.join(" "))
        : undefined,
  };
}

/** The tasks whose trials disagree, by the entropy of their results, the highest first. */
export function listInconsistentTasks(
  tasks: readonly { taskId: string; variant?: string; footprints: Footprint[] }[],
): Experiment["inconsistentTasks"] {
  const rows = tasks.flatMap(({ footprints, ...task }) => {
    const allHave = (basis: Basis): boolean => footprints.every((it) => it[basis] !== undefined);
    const hasEffects = footprints.some(({ effects }) => effects !== NO_EFFECTS);
    const by = allHave("state") ? "state" : hasEffects ? "effects" : "answer";
    const counts = new Map<number | undefined, number>();
    for (const footprint of footprints)
      counts.set(footprint[by], (counts.get(footprint[by]) ?? 0) + 1);
    if (counts.size < 2 || !allHave(by)) return [];
    const trials = footprints.length;
    const leastFailed = trials - Math.max(...counts.values());
    return {
      ...task,
      by,
      trials,
      results: counts.size,
      entropy: entropyOfCounts(counts.values()).bits,
      leastFailed,
    } as const;
  });
  return rows.sort((a, b) => b.entropy - a.entropy || naturalOrder(a.taskId, b.taskId));
}
