/** Lists of runs: search, filters and sorting. */
import type { TriageResult } from "@eea/core/internal/triage";
import { FACETS, type Neighbors, PAGE_SIZE, type RunList, type RunRow } from "../api";
import type { Labels } from "./labels/labels";
import type { RunQuery } from "./requests";
import type { IndexRow, RunIndex } from "./run-index";
import type { RunSets } from "./run-sets";
import { findMatch } from "./search-index";

/** The runs, once they are all read. */
export interface Loaded {
  index: RunIndex;
  triage: TriageResult;
  findings: RunSets;
  labels: Labels;
}

const SUCCESS_BY_OUTCOME = { passed: true, failed: false, unknown: null };

/** By the run's label or, without one, by what its trace says. */
export function readSuccess({ labels }: Loaded, { place, success }: IndexRow): boolean | null {
  return labels.at(place)?.success ?? success;
}

function passesFilters(loaded: Loaded, row: IndexRow, query: RunQuery): boolean {
  const { outcome, labelled, task, variant } = query;
  return (
    (task === undefined || row.taskId === task) &&
    (variant === undefined || row.agent === variant) &&
    (outcome === undefined || readSuccess(loaded, row) === SUCCESS_BY_OUTCOME[outcome]) &&
    (labelled === undefined ||
      (loaded.labels.at(row.place)?.success != null) === (labelled === "yes"))
  );
}

/**
 * The places of all the runs of a list, in order.
 *
 * @param alsoAt A run to keep whether or not it passes the filters.
 */
function listPlaces(loaded: Loaded, query: RunQuery, alsoAt = -1): readonly number[] {
  const { index, triage, findings, labels } = loaded;
  const { q, finding, group, failing, sample, sort = "queue", reverse } = query;
  const pick = (sets: RunSets, name?: string): number[][] =>
    name === undefined ? [] : [sets.get(name) ?? []];
  const sets = [
    ...FACETS.flatMap((facet) => pick(index.facets[facet], query[facet])),
    ...pick(findings, finding),
    ...(q?.trim() ? index.search(q) : []),
    ...pick(index.failing, failing),
    ...(group === undefined ? [] : [triage.groupMembers[group] ?? []]),
  ];
  const passed = new Uint16Array(index.rows.length);
  for (const places of sets) for (const place of places) (passed[place] as number)++;
  const places = (sample === undefined ? triage.order : labels.drawSample(sample)).filter(
    (place) =>
      place === alsoAt ||
      (passed[place] === sets.length &&
        passesFilters(loaded, index.rows[place] as IndexRow, query)),
  );
  if (sort === "queue") return places;

  // Runs without a value come last either way.
  const keys = Float64Array.from(index.rows, ({ [sort]: value }) =>
    value === null ? Number.MAX_VALUE : reverse ? value : -value,
  );
  return places.sort((a, b) => (keys[a] as number) - (keys[b] as number));
}

export function listRuns(loaded: Loaded, query: RunQuery): RunList {
  const { q, page = 1 } = query;
  const places = listPlaces(loaded, query);
  const rows = rowsAt(loaded, places.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE));
  if (q) for (const row of rows) row.match = findMatch(loaded.index.runAt(row.place), q);
  return { total: places.length, rows };
}

/** A run that was just labelled may have dropped out of its list. It still has its neighbors there. */
export function findNeighbors(loaded: Loaded, place: number, query: RunQuery): Neighbors | null {
  const places = listPlaces(loaded, query, place);
  const at = places.indexOf(place);
  if (at === -1) return null;
  return {
    position: at + 1,
    total: places.length,
    previous: places[at - 1] ?? null,
    next: places[at + 1] ?? null,
  };
}

/** The rows of those of the places that exist, in the order given. */
export function rowsAt(loaded: Loaded, places: readonly number[]): RunRow[] {
  return places
    .flatMap((place) => loaded.index.rows[place] ?? [])
    .map((row) => completeRow(loaded, row));
}

export function completeRow({ labels, triage }: Loaded, row: IndexRow): RunRow {
  const entry = row.isBaseline ? null : triage.entryAt(row.place);
  return { ...row, label: labels.at(row.place) ?? null, entry };
}
