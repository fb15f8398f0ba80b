import { ValuePool } from "../../collections/value-pool";
import { valueAt } from "../../json/json";
import { runIdentity } from "../../run/run-identity";
import type { AgentRun } from "../../run/types";
import { groupKey } from "../../summary/group-key";
import { ArgumentSampler } from "./argument-sampler";
import { fingerprintRun } from "./fingerprint";
import { StepTable } from "./step-table";
import { Trial } from "./trial";

/** The keys of a run's metadata that say how it was recorded, which the warnings rest on. */
const KEPT_METADATA = [
  "task_id_source",
  "trace_gaps",
  "level",
  "task_set",
  "level_score",
  "level_note",
  "bundled_agent",
  "reader_by_default",
  "memory",
  "memory_faults",
  "memory_unused",
];

/** One side of a comparison. It takes runs one at a time, and counts a duplicate once. */
export class TrialList {
  readonly trials: Trial[] = [];
  /** How many runs were dropped, how many of those differ in success, and one of their ids. */
  readonly duplicates = { runs: 0, conflicts: 0, runId: "" };
  /** The same for lists of the same runs in any order. Absent if the runs were not added here. */
  fingerprint: number | undefined;
  /** No more than two names, which is enough to tell that there are several. */
  readonly agents = new Set<string>();
  readonly #by: string | undefined;
  readonly #places = new Map<string, number>();
  readonly #steps = new StepTable();
  readonly #texts = new ValuePool<string>(Number.POSITIVE_INFINITY);
  readonly #arguments = new ArgumentSampler();
  readonly #metadata = new ValuePool<Trial["metadata"]>();
  readonly #scores = new ValuePool<Trial["metricScores"]>();

  constructor({ by }: { by?: string } = {}) {
    this.#by = by;
  }

  /** A list of trials that were taken from other lists. */
  static of(trials: Iterable<Trial>): TrialList {
    const list = new TrialList();
    for (const trial of trials) list.trials.push(trial);
    return list;
  }

  /** Frees what only adding needs, which for runs with ids is a third of the list's memory. */
  close(): void {
    this.#places.clear();
    this.#texts.clear();
  }

  /** Gives the trial that now stands for the run. */
  add(run: AgentRun): Trial {
    const identity = runIdentity(run);
    const place = identity === undefined ? undefined : this.#places.get(identity);
    if (place !== undefined) {
      this.#addDuplicate(run, place);
      return this.trials[place] as Trial;
    }
    if (identity !== undefined) this.#places.set(identity, this.trials.length);
    // The harness's reader takes only some levels, beside its baseline, and on purpose.
    const agent = run.metadata?.reader_by_default === true ? undefined : run.agent;
    if (agent !== undefined && this.agents.size < 2) this.agents.add(agent);
    const trial = this.#makeTrial(run);
    this.trials.push(trial);
    this.fingerprint = ((this.fingerprint ?? 0) + fingerprintRun(run)) | 0;
    return trial;
  }

  /** Where copies disagree the failure stands, so that a retry under one id can't erase it. */
  #addDuplicate(run: AgentRun, place: number): void {
    const { success } = this.trials[place] as Trial;
    this.duplicates.runs++;
    this.duplicates.runId ||= run.runId as string;
    if (run.success === undefined || run.success === success) return;
    if (success !== undefined) this.duplicates.conflicts++;
    if (success !== false) this.trials[place] = this.#makeTrial(run);
  }

  #makeTrial(run: AgentRun): Trial {
    const group = this.#by === undefined ? null : groupKey(run, this.#by);
    const grading = valueAt(run.metadata?.eea, "grading");
    const shared = {
      grading: typeof grading === "string" ? this.#texts.share(grading) : undefined,
      taskId: this.#texts.share(run.taskId),
      metadata: this.#metadata.share(keepMetadata(run)),
      metricScores: this.#scores.share(run.metricScores),
      group: group && this.#texts.share(group),
    };
    const trial = new Trial(run, shared, this.#steps);
    this.#arguments.offer(trial, run);
    return trial;
  }
}

function keepMetadata({ metadata }: AgentRun): Trial["metadata"] {
  return metadata && Object.fromEntries(KEPT_METADATA.map((key) => [key, metadata[key]]));
}
