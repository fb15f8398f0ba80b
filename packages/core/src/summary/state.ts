import * as z from "zod";
import { checkFormatVersion, FORMAT_VERSIONS } from "../errors/format-version";
import { parseWith } from "../errors/parse-with";
import { isObject } from "../json/json";
import { packWords, unpackWords } from "../numeric/packed-words";
import { GAP_KINDS } from "./gaps";
import { ROW_LENGTH, TASK } from "./trajectory-counts";

export const COUNT_NAMES = [
  "toolErrors",
  "repeatedCalls",
  "inputTokens",
  "outputTokens",
  "withCost",
  "withGain",
  "withUsage",
  "withHalfAGain",
  "withOnlyAReward",
  "withDerivedTaskId",
] as const;

export type Counts = Record<(typeof COUNT_NAMES)[number], number>;

/** The counts of a summary. */
export type SummaryState = z.output<ReturnType<typeof stateSchema>>;

/** A summary as plain data, ready for `JSON.stringify`. Its layout is not an interface. */
export interface SerializedSummary<State = unknown> {
  format_version: 1;
  by?: string;
  /** One part for each group, or a single one for a summary without groups. */
  parts: [key: string | null, state: State][];
}

/** A state as plain data, which {@link checkSerializedSummary} reads back. */
export function packState(state: SummaryState): unknown {
  return { ...state, tasks: { ...state.tasks, trajectories: packWords(state.tasks.trajectories) } };
}

export function checkSerializedSummary(data: unknown): SerializedSummary<SummaryState> {
  if (isObject(data)) checkFormatVersion("summary", data.format_version, "this summary");
  const schema = z.object({
    format_version: z.int().transform(() => FORMAT_VERSIONS.summary),
    by: z.string().optional(),
    parts: z.array(z.tuple([z.string().nullable(), stateSchema()])),
  });
  return parseWith(schema, data, "not a serialized RunSummary", "invalid_summary");
}

function stateSchema() {
  const count = z.int().min(0);
  const terms = z.array(z.number());
  // Runs, successes, failures, and the corrections by outcome.
  const outcome = z.tuple([count, count, count, z.array(z.tuple([z.string(), z.int()]))]);
  const trajectories = z
    .string()
    .transform(unpackWords)
    .pipe(
      z.custom<Int32Array>(
        (rows) => rows instanceof Int32Array && rows.length % ROW_LENGTH === 0,
        "expected packed rows",
      ),
    );
  const name = z.object({
    text: z.string(),
    actions: count,
    calls: count,
    next: z.array(z.tuple([count, count])),
  });
  const gap = z.object({
    kind: z.enum(GAP_KINDS),
    runs: count,
    count,
    // The first names in sorted order, which are the same however the runs were split.
    names: z.array(z.tuple([z.string(), count])),
  });
  const callGroup = z.object({
    model: z.string(),
    longestPrompt: count,
    calls: count,
    uncachedInput: count,
    cacheReads: count,
    cacheWrites: count,
    output: count,
  });
  const tasks = z.object({
    ids: z.array(z.string()),
    outcomes: z.array(outcome),
    loose: outcome,
    trajectories,
  });
  return z.object({
    names: z
      .array(name)
      .refine((names) => names.every(({ next }) => next.every(([index]) => index < names.length))),
    tasks: tasks.refine((it) => isConsistent(it.ids, it.outcomes, it.trajectories)),
    totals: z.object({
      counts: z.record(z.enum(COUNT_NAMES), count),
      cost: terms,
      costSquared: terms,
      gain: terms,
      agents: z.array(z.string()),
      // The keys that have a default are not in the summaries of 0.1.0.
      errored: z._default(count, 0),
    }),
    gaps: z._default(z.array(gap), []),
    latency: z._default(z.array(z.tuple([count, count])), []),
    // Neither is this in those of 0.2.0, whose runs are therefore not priced.
    modelCalls: z._default(z.tuple([count, count, z.array(callGroup)]), [0, 0, []]),
  });
}

/** Whether every task that the outcomes and the trajectories refer to has an id. */
function isConsistent(ids: string[], outcomes: unknown[], trajectories: Int32Array): boolean {
  for (let cell = TASK; cell < trajectories.length; cell += ROW_LENGTH) {
    if ((trajectories[cell] as number) >= ids.length) return false;
  }
  return outcomes.length === ids.length;
}
