/** Whether a task's trials agree on what they did. It needs no labels. */
import type { AgentRun, Experiment } from "@eea/core";
import { countValues } from "@eea/core/internal/collections";
import {
  changesSomething,
  findStateDifferences,
  type Grader,
  type StateChange,
} from "@eea/core/internal/grading";
import { canonicalJson, valueAt } from "@eea/core/internal/json";
import { entropyOfCounts } from "@eea/core/internal/numeric";
import { findInterruption, toolCalls } from "@eea/core/internal/record";
import { asText, hashText, naturalOrder } from "@eea/core/internal/text";

type Basis = Experiment["inconsistentTasks"][number]["by"];

/** A hash of each kind of result that a run has. Equal hashes mean equal results. */
export type Footprint = Partial<Record<Basis, number>> & { passed: boolean };

/** Longer answers differ in their wording, whatever they say. */
const MOST_WORDS = 5;
/** Where a script has no spaces, each character counts as a word. */
const WORDS =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[^\s*`"\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu;
const NOTHING = hashText("");

/** `undefined` for a run that was cut short, which has no result. */
export function takeFootprint(run: AgentRun, grader: Grader | undefined): Footprint | undefined {
  if (findInterruption(run) !== undefined) return undefined;
  const change = run.metadata?.state_change as StateChange | undefined;
  const effects = toolCalls(run)
    .filter(changesSomething)
    .map(({ name, args }) => canonicalJson([name, args]));
  const words =
    asText(run.output ?? "")
      .toLowerCase()
      .replace(/[.!]\s*$/, "")
      .normalize("NFKC")
      .match(WORDS) ?? [];
  return {
    passed: run.success === true,
    state: change && hashText(listChanges(change, grader).join()),
    effects: hashText(effects.sort().join()),
    answer:
      words.length <= MOST_WORDS && words.join(" ").length <= 60
        ? hashText(words.join(" "))
        : undefined,
  };
}

/** Each value that a run changed, with its path, apart from those that the metric `state` ignores. */
function listChanges({ before, after }: StateChange, grader: Grader | undefined): string[] {
  // It is found by name, since a config may have it from another copy of `@eea/core`.
  const metric = grader?.metrics.find(({ name }) => name === "state");
  const paths = [valueAt(metric?.settings, "ignore") ?? []].flat();
  const ignored = paths.map((path) => String(path).split("."));
  return findStateDifferences({ wanted: before, last: after, patch: undefined }, ignored)
    .map(({ path, actual }) => canonicalJson([path, actual ?? null]))
    .sort();
}

/** The tasks whose trials disagree, by the entropy of their results, the highest first. */
export function listInconsistentTasks(
  tasks: readonly { taskId: string; variant?: string; footprints: Footprint[] }[],
): Experiment["inconsistentTasks"] {
  const rows = tasks.flatMap(({ footprints, ...task }) => {
    const allHave = (basis: Basis): boolean => footprints.every((it) => it[basis] !== undefined);
    const someHave = (basis: Basis): boolean => footprints.some((it) => it[basis] !== NOTHING);
    const changes = allHave("state") ? "state" : "effects";
    const by = someHave(changes) ? changes : "answer";
    // Results that the metrics passed count as one, however they differ, and so do their copies in failed trials.
    const right = new Set(footprints.flatMap((it) => (it.passed ? [it[by]] : [])));
    const counts = countValues(footprints.map((it) => right.has(it[by]) || it[by]));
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
