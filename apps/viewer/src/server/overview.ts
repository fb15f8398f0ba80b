/** Counts over all the runs. */

import { countValues } from "@eea/core/internal/collections";
import { naturalOrder } from "@eea/core/internal/text";
import {
  type Day,
  type LabelCounts,
  type Overview,
  type SampleProgress,
  SORTS,
  type Sort,
} from "../api";
import { type Loaded, SUCCESS, WITH_LABELS } from "./run-lists";

const MOST_FACET_VALUES = 400;

export function buildOverview({
  index: { database, participants },
  triage,
  sets,
}: Loaded): Overview {
  const { report, tools, groupMembers } = triage;
  const dayAt = database.column<string | null>("SELECT day AS item FROM runs ORDER BY place");
  const byDay = (places: readonly number[] = []): Map<string, number> =>
    countValues(places.flatMap((place) => dayAt[place] || []));
  const commonestValues = (facet: "model" | "agent"): string[] =>
    [...participants[facet]]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_FACET_VALUES)
      .map(([name]) => name)
      .sort(naturalOrder);

  const all = byDay(triage.order);
  const flagged = byDay(sets.findings.get("any"));
  const failed = byDay(sets.findings.get("probably_failed"));
  const days = [...all.keys()]
    .sort(naturalOrder)
    .slice(-MOST_FACET_VALUES)
    .map((day): Day => {
      const probablyFailed = failed.get(day) ?? 0;
      return {
        day,
        runs: all.get(day) ?? 0,
        probablyFailed,
        observed: (flagged.get(day) ?? 0) - probablyFailed,
      };
    });
  const counts = database.one<Record<Sort | "erring", number>>(
    `SELECT count(started) AS started, count(calls) AS calls, count(tokens) AS tokens, count(cost) AS cost,
       count(latency) AS latency, count(*) FILTER (WHERE errors > 0) AS erring
     FROM runs WHERE NOT is_baseline`,
  );
  return {
    report,
    days,
    groupDays: groupMembers.map((places) => Object.fromEntries(byDay(places))),
    facets: {
      tool: tools.slice(0, MOST_FACET_VALUES),
      model: commonestValues("model"),
      agent: commonestValues("agent"),
      day: days.map(({ day }) => day),
    },
    measures: SORTS.filter((sort) =>
      sort === "errors" ? report.failedCalls !== null : counts[sort] > 0,
    ),
    runsWithFailedCalls: counts.erring,
  };
}

export function countLabels({ index }: Loaded): LabelCounts {
  return index.database.one(
    `SELECT count(*) FILTER (WHERE ${SUCCESS} = 1) AS passed, count(*) FILTER (WHERE ${SUCCESS} = 0) AS failed,
       count(labels.success) AS labelled
     FROM ${WITH_LABELS} WHERE NOT is_baseline`,
  );
}

/** The runs of a random sample, each with the label that it got there. */
function readSample(
  { index, sets }: Loaded,
  size: number,
): { place: number; success: number | null }[] {
  return index.database.all(
    `SELECT place, iif(is_random, labels.success, NULL) AS success
     FROM json_each(?) AS drawn CROSS JOIN ${WITH_LABELS} WHERE place = drawn.value ORDER BY drawn.key`,
    [JSON.stringify(sets.sample.slice(0, size))],
  );
}

export function countSampleProgress(loaded: Loaded, size: number): SampleProgress {
  const runs = readSample(loaded, size);
  return {
    size: runs.length,
    labelled: runs.filter(({ success }) => success !== null).length,
    passed: runs.filter(({ success }) => success === 1).length,
    next: runs.find(({ success }) => success === null)?.place ?? null,
  };
}
