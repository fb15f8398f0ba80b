/** The rules for comparing runs of the harness, which name their level and task set in their metadata. */
import { groupBy } from "../collections/group-by";
import { InputError } from "../errors/errors";
import { mean } from "../numeric/exact-sum";
import type { Warning } from "../run/types";
import type { Sides } from "./comparison";
import { bothSides, otherSide, SIDES } from "./sides";
import type { Trial } from "./trials/trial";

/** Guessing scores up to this much, so a level has no room to fall from here. */
const FLOOR = 0.1;

/**
 * The harness asks other questions in each version of a level, so their rates don't compare. A run
 * that a later release resumed has the new version of some levels, and still pairs on the others.
 */
export function checkTaskSets(trials: Sides<readonly Trial[]>, isPaired: boolean): void {
  const byLevel = bothSides(trials, (own) =>
    groupBy(
      own.filter(({ metadata }) => metadata?.level !== undefined),
      ({ metadata }) => metadata?.level,
    ),
  );
  const listSets = (own: readonly Trial[] = []): string =>
    [...new Set(own.map(({ metadata }) => metadata?.task_set ?? 1))].sort().join(", ");
  const refuse = (where: string, { baseline, candidate }: Sides<string>): void => {
    if (baseline === candidate || baseline === "" || candidate === "") return;
    throw new InputError(
      "task_sets_differ",
      `The baseline has task set ${baseline} and the candidate has task set ${candidate}${where}, so they were asked different questions. Run both on one task set.`,
    );
  };
  if (!isPaired)
    refuse(
      "",
      bothSides(byLevel, (own) => listSets([...own.values()].flat())),
    );
  for (const level of byLevel.baseline.keys())
    refuse(
      ` on ${level}`,
      bothSides(byLevel, (own) => listSets(own.get(level))),
    );
}

/** A judge changes what L6 measures. Judged lessons have ids of their own, so they are never paired with others. */
export function checkJudging(trials: Sides<readonly Trial[]>): void {
  const lessons = bothSides(trials, (own) =>
    own.find(({ metadata }) => metadata?.level === "L6" && metadata.task_set !== undefined),
  );
  if (!lessons.baseline || !lessons.candidate) return;
  if (lessons.baseline.metadata?.level_note === lessons.candidate.metadata?.level_note) return;
  throw new InputError(
    "judging_differs",
    "A model judged L6 on one side, and on the other it tested diagnosis only. Run both with a judge, or both without.",
  );
}

/** The harness's probes and controls have no label on purpose. A level that lost its labels has a note. */
export function isOutsideScore({ metadata, success }: Trial): boolean {
  return success === undefined && metadata?.task_set !== undefined;
}

/** What a level's runs say of themselves: that they tested less than the level can, or that knowledge leaked. */
export function levelWarnings(trials: Sides<readonly Trial[]>): Warning[] {
  const notes = SIDES.flatMap((side) =>
    trials[side].flatMap(({ metadata }) =>
      metadata?.level_note ? `${metadata.level}: ${metadata.level_note}` : [],
    ),
  );
  return Array.from(new Set(notes), (message) => ({ code: "level_note", message }));
}

/** Naming a memory changes the harness's default agent, and that would be taken for the memory's effect. */
export function checkDefaultAgents(trials: Sides<readonly Trial[]>): void {
  for (const side of SIDES) {
    const chosen = trials[side].filter(({ metadata }) => metadata?.reader_by_default === true);
    const levels = new Set(chosen.map(({ metadata }) => metadata?.level));
    const other = otherSide(side);
    const hadBaseline = ({ metadata }: Trial): boolean =>
      metadata?.bundled_agent === "baseline" && levels.has(metadata.level);
    if (levels.size === 0 || !trials[other].some(hadBaseline)) continue;
    throw new InputError(
      "default_agents_differ",
      `The ${side} named a memory and no agent, so it ran the agent "reader", while the ${other} ran the agent "baseline". Name the memory in both runs, even if it is sqlite, or name one agent in both.`,
    );
  }
}

/** The levels on which both sides are at the floor. They would look the same whatever had broken. */
export function findFloorLevels(trials: Sides<Iterable<Trial>>): string[] {
  const { baseline, candidate } = bothSides(trials, (own) => {
    const scores = new Map<string, number[]>();
    for (const { metadata, success } of own) {
      const { level, task_set, level_score } = metadata ?? {};
      if (typeof level !== "string" || task_set === undefined || success === undefined) continue;
      if (!scores.has(level)) scores.set(level, []);
      // Where a guess often succeeds, the level has a score of its own.
      scores.get(level)?.push(Number(level_score ?? success));
    }
    return [...scores].flatMap(([level, own]) => ((mean(own) as number) <= FLOOR ? level : []));
  });
  return baseline.filter((level) => candidate.includes(level));
}

/** A sign of harm that success can't show, as a sentence. */
export function findDoubt(trials: Sides<readonly Trial[]>, margin: number): string | undefined {
  return findMemoryDoubt(trials) ?? findFallenScore(trials, margin);
}

/** A level with a score of its own also counts confidences, which no run's success shows. */
function findFallenScore(trials: Sides<readonly Trial[]>, margin: number): string | undefined {
  const scored = bothSides(trials, (own) =>
    own.filter(({ metadata }) => metadata?.level_score !== undefined),
  );
  for (const level of new Set(scored.baseline.map(({ metadata }) => metadata?.level))) {
    const { baseline, candidate } = bothSides(scored, (own) =>
      mean(
        own.flatMap(({ metadata }) =>
          metadata?.level === level ? Number(metadata?.level_score) : [],
        ),
      ),
    );
    if (baseline !== null && candidate !== null && baseline - candidate > margin)
      return `The score of ${level} fell from ${baseline.toFixed(2)} to ${candidate.toFixed(2)}. It also counts the agent's confidences, which success doesn't.`;
  }
  return undefined;
}

function findMemoryDoubt(trials: Sides<readonly Trial[]>): string | undefined {
  const { baseline, candidate } = bothSides(trials, (own) => {
    const gather = (key: string): unknown[] => [
      ...new Set(own.flatMap(({ metadata }) => metadata?.[key] ?? [])),
    ];
    return {
      names: gather("memory"),
      faults: gather("memory_faults"),
      isUnused: gather("memory_unused").includes(true),
    };
  });
  const faults = candidate.faults.filter((fault) => !baseline.faults.includes(fault));
  if (faults.length > 0)
    return `The candidate's memory backend fails checks that the baseline's doesn't (${faults.join(", ")}), and the scores may not show it.`;
  if (candidate.isUnused && candidate.names.join() !== baseline.names.join())
    return "The sides have different memory backends, but the candidate's agent scored without reading its own.";
  return undefined;
}
