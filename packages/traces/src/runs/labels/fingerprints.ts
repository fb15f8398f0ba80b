/** How a label finds its run. An id may recur in another folder, and one made from a path changes with it. */
import { hash } from "node:crypto";
import { dirname, resolve } from "node:path";
import type { AgentRun } from "@eea/core";
import { TASK_ID_FROM_INPUT } from "@eea/core/internal/summary";

/** An id that reading made from a path, and that a converted copy keeps. */
const PATH_ID = /(\.\w+|^stdin)#\d+$/;
const DIGITS = 16;

/** The fingerprints of the runs that were read with them. */
export const fingerprints: WeakMap<AgentRun, string> = new WeakMap();

/**
 * Names each run of one input by what it did. Left out is whatever labels, grading and the flags
 * for reading may change. Users' label files hold these names, so this must never change.
 */
export class Fingerprinter {
  readonly #counts = new Map<string, number>();

  /** Of runs that are alike in all this, the second gets the suffix `-2`, and so on. */
  add(run: AgentRun): void {
    const { runId, taskId, trial, agent, input, output, latencyMs, events, metadata } = run;
    const content = [
      runId === undefined || PATH_ID.test(runId) ? null : runId,
      metadata?.task_id_source === TASK_ID_FROM_INPUT ? null : taskId,
      [trial, agent, input, output, latencyMs],
      events.map((it) => [
        it.name,
        it.args,
        it.reply,
        it.error ?? it.result,
        it.timestamp,
        it.durationMs,
      ]),
    ];
    // The letter keeps a spreadsheet from reading it as a number.
    const name = `r${hash("sha1", JSON.stringify(content)).slice(0, DIGITS)}`;
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    fingerprints.set(run, count === 1 ? name : `${name}-${count}`);
  }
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
