/** Counts over all the runs. */
import { countValues } from "@eea/core/internal/collections";
import { naturalOrder } from "@eea/core/internal/text";
import { type OutcomeTotals, type Overview, type SampleProgress, SORTS } from "../api";
import { type Loaded, readSuccess } from "./run-lists";
import type { RunSets } from "./run-sets";

const MOST_FACET_VALUES = 400;

export function buildOverview({ index: { rows, facets }, triage, findings }: Loaded): Overview {
  const { report, groupMembers } = triage;
  const byDay = (places: readonly number[] = []): Map<string, number> =>
    countValues(places.map((place) => rows[place]?.day).filter((day) => day != null));
  const [flagged, failed] = [byDay(findings.get("any")), byDay(findings.get("probably_failed"))];
  const days = [...facets.day.keys()].sort(naturalOrder).slice(-MOST_FACET_VALUES);
  return {
    report,
    days: days.map((day) => ({
      day,
      runs: facets.day.get(day)?.length ?? 0,
      probablyFailed: failed.get(day) ?? 0,
      observed: (flagged.get(day) ?? 0) - (failed.get(day) ?? 0),
    })),
    groupDays: groupMembers.map((places) => Object.fromEntries(byDay(places))),
    facets: {
      tool: listCommonest(facets.tool),
      model: listCommonest(facets.model),
      agent: listCommonest(facets.agent),
      day: days,
    },
    measures: SORTS.filter((sort) => sort !== "queue").filter((sort) =>
      sort === "errors"
        ? report.failedCalls !== null
        : rows.some((row) => !row.isBaseline && row[sort] !== null),
    ),
    runsWithFailedCalls: findings.get("failed_call")?.length ?? 0,
  };
}

function listCommonest(sets: RunSets): string[] {
  return [...sets]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_FACET_VALUES)
    .map(([name]) => name)
    .sort(naturalOrder);
}

export function countLabels(loaded: Loaded): OutcomeTotals {
  const rows = loaded.index.rows.filter(({ isBaseline }) => !isBaseline);
  const outcomes = countValues(rows.map((row) => readSuccess(loaded, row)));
  return {
    passed: outcomes.get(true) ?? 0,
    failed: outcomes.get(false) ?? 0,
    labelled: rows.filter(({ place }) => loaded.labels.at(place)?.success != null).length,
  };
}

/** Only the labels that were given in the sample count. */
export function countSampleProgress({ labels }: Loaded, size: number): SampleProgress {
  const places = labels.drawSample(size);
  const given = places.map(
    (place) => (labels.at(place)?.isRandom ? labels.at(place)?.success : null) ?? null,
  );
  return {
    size: places.length,
    labelled: given.filter((success) => success !== null).length,
    passed: given.filter(Boolean).length,
    next: places[given.indexOf(null)] ?? null,
  };
}
