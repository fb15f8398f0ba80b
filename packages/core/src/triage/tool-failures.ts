import type { AgentEvent } from "../run/types";
import { toMilliseconds } from "../summary/start-time";
import { hashText } from "../text/hash";
import { naturalOrder } from "../text/natural-order";
import { findSurge } from "./find-surge";
import type { FailingTool, Outage } from "./report";

interface Tool {
  calls: number;
  failed: number;
  /** The places of the runs that call it and have a time. */
  callers: number[];
  /** By the place of its run, when the first call failed there. */
  failures: Map<number, number>;
}

/**
 * Each tool's failures over time. The unit of the test is the run and not the call, since the
 * retries within one run fail together.
 */
export class ToolFailures {
  readonly #tools = new Map<string, Tool>();
  readonly #starts: number[] = [];
  readonly #ranks = new Map<string, Map<number, number>>();

  /**
   * Takes every run in turn.
   *
   * @param start When the run began. Without it, the run's calls are counted but not tested.
   */
  add(calls: readonly AgentEvent[], start: number | undefined): void {
    const place = this.#starts.push(start ?? Number.NaN) - 1;
    for (const { name, error, timestamp } of calls) {
      let tool = this.#tools.get(name);
      if (tool === undefined) {
        tool = { calls: 0, failed: 0, callers: [], failures: new Map() };
        this.#tools.set(name, tool);
      }
      tool.calls++;
      if (error !== undefined) tool.failed++;
      if (start === undefined) continue;
      if (tool.callers.at(-1) !== place) tool.callers.push(place);
      if (error !== undefined && !tool.failures.has(place))
        tool.failures.set(place, toMilliseconds(timestamp) ?? start);
    }
  }

  /** The tools with a failed call, those with an outage first, and then by their failed calls. */
  finish(): { failingTools: FailingTool[]; outages: Outage[] } {
    const found = [...this.#tools]
      .filter(([, { failed }]) => failed > 0)
      .map(([tool, { calls, failed, failures }]) => ({
        tool,
        calls,
        failed,
        outage: this.findOutage(tool, failures.keys()),
      }))
      .sort(
        (a, b) =>
          (b.outage?.runsFailed ?? 0) - (a.outage?.runsFailed ?? 0) ||
          b.failed - a.failed ||
          naturalOrder(a.tool, b.tool),
      );
    return {
      failingTools: found.map(({ outage, ...it }) => ({ ...it, beganAt: outage?.beganAt ?? null })),
      outages: found.flatMap(({ outage }) => outage ?? []),
    };
  }

  /** @param places The runs in which the tool failed, in any way or in one. */
  findOutage(name: string, places: Iterable<number>): Outage | undefined {
    const { callers, failures } = this.#tools.get(name) as Tool;
    const ranks = this.#ranksInTime(name);
    const failing = Array.from(places, (place) => ranks.get(place) ?? -1)
      .filter((rank) => rank >= 0)
      .sort((a, b) => a - b);
    const surge = findSurge(failing, callers.length);
    if (surge === undefined) return undefined;
    const { first, last, failed } = surge;
    const iso = (rank: number): string =>
      new Date(failures.get(callers[rank] as number) as number).toISOString();
    const runs = last - first + 1;
    return {
      tool: name,
      beganAt: iso(first),
      endedAt: last === callers.length - 1 ? null : iso(last),
      runs,
      runsFailed: failed,
      otherRuns: callers.length - runs,
      otherRunsFailed: failing.length - failed,
    };
  }

  /** Sorts a tool's callers by time, and gives the rank of each one in which it failed. */
  #ranksInTime(name: string): Map<number, number> {
    const known = this.#ranks.get(name);
    if (known) return known;
    const { callers, failures } = this.#tools.get(name) as Tool;
    // Runs of one moment, as with a date for a time, are shuffled. The input may be sorted by outcome.
    const tieBreak = (place: number): number => hashText(String(place));
    callers.sort(
      (a, b) =>
        (this.#starts[a] as number) - (this.#starts[b] as number) || tieBreak(a) - tieBreak(b),
    );
    const ranks = new Map<number, number>();
    for (const [rank, place] of callers.entries()) if (failures.has(place)) ranks.set(place, rank);
    this.#ranks.set(name, ranks);
    return ranks;
  }
}
