import type { ReplayUse } from "@eea/core/internal/experiment";
import type { Difference, ReplayStamp } from "./recording";

/** Adds up what replay did for the candidates' trials, in whichever order they end. */
export class ReplayTally {
  readonly #counts = {
    trials: 0,
    recordedTrials: 0,
    identicalTrials: 0,
    requests: 0,
    liveRequests: 0,
  };
  readonly #differences = new Map<string, Difference & { trials: number; runId: string }>();

  add({ requests, live_requests, difference }: ReplayStamp, runId: string): void {
    const counts = this.#counts;
    counts.trials++;
    counts.requests += requests;
    counts.liveRequests += live_requests;
    if (difference !== undefined) counts.recordedTrials++;
    if (difference === null) counts.identicalTrials++;
    if (!difference) return;
    const known = this.#differences.get(difference.where);
    const isFirst = !known || runId.localeCompare(known.runId, "en", { numeric: true }) < 0;
    const example = isFirst ? { ...difference, runId } : known;
    this.#differences.set(difference.where, { ...example, trials: (known?.trials ?? 0) + 1 });
  }

  report(): ReplayUse {
    const firstDifferences = [...this.#differences.values()].sort(
      (a, b) => b.trials - a.trials || a.where.localeCompare(b.where, "en"),
    );
    return { ...this.#counts, firstDifferences };
  }
}
