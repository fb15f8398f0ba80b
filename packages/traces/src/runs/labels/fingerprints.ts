/** How a label finds its run. An id may recur in another folder, and one made from a path changes with it. */

import { basename, dirname, join, resolve } from "node:path";
import type { AgentEvent, AgentRun } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";
import { TASK_ID_FROM_INPUT } from "@eea/core/internal/summary";
import { hexDigest } from "@eea/runtime";

/** An id that reading made from a path, and that a converted copy keeps. */
export const PATH_ID: RegExp = /(\.\w+|^stdin)#\d+$/;
const DIGITS = 16;
const MARK_DIGITS = 8;

/** The fingerprints of the runs that were read with them. */
export const fingerprints: WeakMap<AgentRun, string> = new WeakMap();

/** How a row of a label file names its run. */
export interface RunName {
  runId: string;
  fingerprint: string;
}

/**
 * Names each run of one input by what it did. Left out is whatever labels, grading and the flags
 * for reading may change. Users' label files hold these names, so this must never change.
 *
 * The name of a run with times ends in a mark of its first event and one of its last. By those, a
 * session that has gone on since it was labelled is recognized, and keeps the name that it had then.
 * A session without times is recognized by the name that it had before one of its user turns.
 */
export class Fingerprinter {
  readonly #counts = new Map<string, number>();
  /** By the mark of the first event. */
  readonly #labelled: ReadonlyMap<string, string[]>;
  /** By the last part of the id, which may be a path. */
  readonly #rows: ReadonlyMap<string, RunName[]>;

  /** @param rows Those of the label files. */
  constructor(rows: readonly RunName[] = []) {
    const names = rows.map(({ fingerprint }) => fingerprint);
    this.#labelled = groupBy(names, (name) => name.slice(-2 * MARK_DIGITS, -MARK_DIGITS));
    this.#rows = groupBy(rows, ({ runId }) => basename(runId));
  }

  /**
   * Of runs that are alike in all this, the second gets the suffix `-2`, and so on.
   *
   * @param defaultId The id that it gets from its path, if it has none.
   */
  add(run: AgentRun, defaultId = ""): void {
    const name = this.#findEarlierName(run, run.runId ?? defaultId) ?? this.#name(run);
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    fingerprints.set(run, count === 1 ? name : `${name}-${count}`);
  }

  /** Two sessions may begin with the same words, so without times the row must have the run's id too. */
  #findEarlierName(run: AgentRun, runId: string): string | undefined {
    const rows = run.events[0]?.timestamp === undefined && this.#rows.get(basename(runId));
    if (!rows) return undefined;
    const labelled = rows
      .filter((row) => resolve(runId).endsWith(join("/", row.runId)))
      .map(({ fingerprint }) => fingerprint);
    const turns = labelled.includes(this.#name(run)) ? [] : (run.userTurns ?? []).slice(1);
    return turns
      .map(({ before }) => this.#name(cutBefore(run, before)))
      .findLast((name) => labelled.includes(name));
  }

  #name(run: AgentRun): string {
    const { runId, taskId, trial, agent, input, output, latencyMs, events, metadata } = run;
    const id = runId === undefined || PATH_ID.test(runId) ? null : runId;
    const task = metadata?.task_id_source === TASK_ID_FROM_INPUT ? null : taskId;
    const steps = events.map((it) => [
      it.name,
      it.args,
      it.reply,
      it.error ?? it.result,
      it.timestamp,
      it.durationMs,
    ]);
    // The letter keeps a spreadsheet from reading it as a number.
    const whole = `r${digest([id, task, [trial, agent, input, output, latencyMs], steps], DIGITS)}`;
    const [first, last] = [events[0], events.at(-1)];
    if (first?.timestamp === undefined || last === undefined) return whole;

    // An event's reply and result may come later, so a mark leaves them out.
    const mark = ({ name, args, timestamp }: AgentEvent): string =>
      digest([name, args, timestamp], MARK_DIGITS);
    const start = digest([id, task, trial, input, mark(first)], MARK_DIGITS);
    const own = whole + start + mark(last);
    const labelled = this.#labelled.get(start);
    if (labelled === undefined || labelled.includes(own)) return own;
    const earlier = events.filter(({ timestamp }) => timestamp !== last.timestamp).map(mark);
    return labelled.findLast((name) => earlier.includes(name.slice(-MARK_DIGITS))) ?? own;
  }
}

/** A session as it was before this event. Its output was the last reply that asked for no call. */
function cutBefore(run: AgentRun, end: number): AgentRun {
  const events = run.events.slice(0, end);
  const answer = events.findLast(
    ({ reply, parentEvent }, at) =>
      reply !== undefined && parentEvent === undefined && events[at + 1]?.kind !== "tool",
  );
  return { ...run, events, output: answer?.reply };
}

function digest(value: unknown, digits: number): string {
  return hexDigest("sha1", JSON.stringify(value)).slice(0, digits);
}

/**
 * An id that was made from a path, with that path in full. A label without a fingerprint can then
 * find its run however the path is typed. Any other id stays as it is.
 *
 * @param labelsFile Where the id was written down. By default it is from the working directory.
 */
export function withFullPath(runId: string, labelsFile?: string): string {
  return PATH_ID.test(runId) ? resolve(labelsFile ? dirname(labelsFile) : "", runId) : runId;
}
