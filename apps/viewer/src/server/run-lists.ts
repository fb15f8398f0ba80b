/** Lists of runs: search, filters and sorting. */
import type { TriageResult } from "@eea/core/internal/triage";
import { type Neighbors, PAGE_SIZE, type RunList, type RunQuery, type RunRow } from "../api";
import { fromSql, type SqlValue } from "./database";
import type { RunIndex } from "./run-index";
import type { RunSets } from "./run-sets";
import { findMatch } from "./search-index";

/** The runs, once they are all read. */
export interface Loaded {
  index: RunIndex;
  triage: TriageResult;
  sets: RunSets;
}

export const WITH_LABELS = "runs LEFT JOIN labels USING (place)";
export const SUCCESS = "coalesce(labels.success, runs.success)";

const OUTCOME_TESTS = { passed: "= 1", failed: "= 0", unknown: "IS NULL" } as const;

/** The runs that pass the filters on their own fields, or `undefined` if there are no such filters. */
function passingFields({ index }: Loaded, query: RunQuery): number[] | undefined {
  const { finding, outcome, labelled } = query;
  const tests: [sql: string, ...values: SqlValue[]][] = [];
  if (finding === "failed_call") tests.push(["errors > 0"]);
  if (outcome !== undefined) tests.push([`${SUCCESS} ${OUTCOME_TESTS[outcome]}`]);
  if (labelled !== undefined)
    tests.push([`labels.success IS ${labelled === "yes" ? "NOT" : ""} NULL`]);
  for (const facet of ["tool", "model", "agent"] as const)
    if (query[facet] !== undefined) tests.push([`instr(${facet}s, ?)`, `\n${query[facet]}\n`]);
  if (query.task !== undefined) tests.push(["task_id = ?", query.task]);
  if (query.day !== undefined) tests.push(["day = ?", query.day]);
  if (query.variant !== undefined) tests.push(["agent = ?", query.variant]);
  if (tests.length === 0) return undefined;
  return index.database.column(
    `SELECT place AS item FROM ${WITH_LABELS} WHERE ${tests.map(([sql]) => sql).join(" AND ")}`,
    tests.flatMap(([, ...values]) => values),
  );
}

/**
 * The places of all the runs of a list, in order.
 *
 * @param alsoAt A run to keep whether or not it passes the filters.
 */
function listPlaces(loaded: Loaded, query: RunQuery, alsoAt = -1): readonly number[] {
  const { index, triage, sets } = loaded;
  const { q, finding = "failed_call", group, failing, sample, sort = "queue", reverse } = query;
  const filters = [
    passingFields(loaded, query),
    ...(q?.trim() ? index.search(q) : []),
    failing === undefined ? undefined : triage.runsFailingIn(failing),
    finding === "failed_call" ? undefined : (sets.findings.get(finding) ?? []),
    group === undefined ? undefined : (triage.groupMembers[group] ?? []),
  ].filter((places) => places !== undefined);
  const passed = new Uint8Array(index.size);
  for (const places of filters) for (const place of places) (passed[place] as number)++;
  const places = (sample === undefined ? triage.order : sets.sample.slice(0, sample)).filter(
    (place) => passed[place] === filters.length || place === alsoAt,
  );
  if (sort === "queue") return places;

  // `sort` is one of a few checked names. Runs without a value come last either way.
  const values = index.database.column<number | null>(
    `SELECT ${sort} AS item FROM runs ORDER BY place`,
  );
  const keys = Float64Array.from(values, (value) =>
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

type StoredRow = Omit<RunRow, "isBaseline" | "success" | "label" | "entry"> & {
  isBaseline: number;
  success: number | null;
  labelled: number | null;
  note: string | null;
  isRandom: number | null;
};

/** The rows of those of the places that exist, in the order given. */
export function rowsAt({ index, triage }: Loaded, places: readonly number[]): RunRow[] {
  const stored = index.database.all<StoredRow>(
    `SELECT place, run_id AS runId, task_id AS taskId, trial, agent, is_baseline AS isBaseline,
       runs.success, preview, started, calls, errors, tokens, cost, latency,
       labels.success AS labelled, note, is_random AS isRandom
     FROM json_each(?) AS wanted CROSS JOIN ${WITH_LABELS}
     WHERE place = wanted.value ORDER BY wanted.key`,
    [JSON.stringify(places)],
  );
  return stored.map(({ isBaseline, success, labelled, note, isRandom, ...row }) => ({
    ...row,
    isBaseline: isBaseline === 1,
    success: fromSql(success),
    label:
      note === null || isBaseline
        ? null
        : { success: fromSql(labelled), note, isRandom: isRandom === 1 },
    entry: isBaseline ? null : triage.entryAt(row.place),
  }));
}
