import type { AgentRun } from "@eea/core";
import { listCalls } from "@eea/core/internal/compare";
import { hashText } from "@eea/core/internal/text";
import { type TrialStatus, trialStatus } from "../document/trials";

/** The trials of one task that came from one input. */
export interface SampledSide {
  counts: Record<TrialStatus, number>;
  /** The first few of each outcome, in the order read. `place` counts all of this side's trials. */
  kept: { run: AgentRun; place: number }[];
}

export interface SampledTask {
  /** The task's id. A run without one stands as a task of its own, under its run id or its place. */
  name: string;
  sides: SampledSide[];
}

export const MOST_TRIALS = 12;
/** Roughly the bytes of runs that are held in memory. */
const BUDGET = 64e6;

interface HeldTask extends SampledTask {
  /** Pseudo-random, and the same for a task in every input. The highest are dropped first. */
  hash: number;
  size: number;
}

/**
 * Holds the runs for a page's task grid, in bounded memory however many pass through. It keeps
 * every task while they fit, and from then on a random sample of whole tasks: each time the budget
 * is passed, the half with the higher hashes goes, and no task with such a hash is admitted again.
 */
export class TaskSample {
  readonly #tasks = new Map<string, HeldTask>();
  readonly #sides: number;
  readonly #pinned: ReadonlySet<string>;
  readonly #budget: number;
  #size = 0;
  #runs = 0;
  #hashLimit = Number.POSITIVE_INFINITY;

  /** @param options.pinned Tasks that are the last to be dropped. */
  constructor(options: { sides: number; pinned?: Iterable<string>; budget?: number }) {
    this.#sides = options.sides;
    this.#pinned = new Set(options.pinned);
    this.#budget = options.budget ?? BUDGET;
  }

  get tasks(): SampledTask[] {
    return [...this.#tasks.values()];
  }

  get isComplete(): boolean {
    return this.#hashLimit === Number.POSITIVE_INFINITY;
  }

  add(run: AgentRun, sideIndex: number): void {
    this.#runs++;
    const task = this.#entryFor(run);
    const side = task?.sides[sideIndex];
    if (task === undefined || side === undefined) return;
    const place = countTrials(side);
    if (++side.counts[trialStatus(run)] > MOST_TRIALS) return;

    const { taskId, runId, trial, success, input, output, expectedTools } = run;
    const events = listCalls(run);
    const slim = { taskId, runId, trial, success, input, output, expectedTools, events };
    const size = 200 + estimateSize(slim);
    side.kept.push({ run: slim, place });
    task.size += size;
    this.#size += size;
    while (this.#size > this.#budget && this.#tasks.size > 1) this.#dropHalf();
  }

  #entryFor({ taskId, runId }: AgentRun): HeldTask | undefined {
    const key = taskId === undefined ? `run ${this.#runs}` : `task ${taskId}`;
    const known = this.#tasks.get(key);
    if (known) return known;
    const isPinned = taskId !== undefined && this.#pinned.has(taskId);
    const hash = hashText(key) - (isPinned ? 2 ** 32 : 0);
    if (hash >= this.#hashLimit) return undefined;
    const sides = Array.from({ length: this.#sides }, () => ({
      counts: { passed: 0, failed: 0, unlabelled: 0 },
      kept: [],
    }));
    const entry = { name: taskId ?? runId ?? key, sides, hash, size: 0 };
    this.#tasks.set(key, entry);
    return entry;
  }

  #dropHalf(): void {
    const byHash = [...this.#tasks].sort((a, b) => a[1].hash - b[1].hash);
    for (const [key, { hash, size }] of byHash.slice(Math.ceil(byHash.length / 2))) {
      this.#tasks.delete(key);
      this.#size -= size;
      this.#hashLimit = Math.min(this.#hashLimit, hash);
    }
  }
}

/** Roughly the length of a value as JSON. */
function estimateSize(value: unknown): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return value === undefined ? 0 : 4;
  let size = 2;
  if (Array.isArray(value)) for (const item of value) size += estimateSize(item) + 1;
  else {
    for (const key in value) {
      const member = (value as Record<string, unknown>)[key];
      if (member !== undefined) size += key.length + 4 + estimateSize(member);
    }
  }
  return size;
}

export function countTrials({ counts }: SampledSide): number {
  return counts.passed + counts.failed + counts.unlabelled;
}
