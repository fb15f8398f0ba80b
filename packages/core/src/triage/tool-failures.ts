import { getOrAdd } from "../collections/group-by";
import type { AgentEvent } from "../run/types";
import { toMilliseconds } from "../summary/start-time";
import { hashText } from "../text/hash";
import { naturalOrder } from "../text/natural-order";
import { findOutageStretches, type ToolTimeline } from "./find-outages";
import type { FailingTool, ToolOutage } from "./report";

interface ToolHistory {
  calls: number;
  failed: number;
  /** The places of the runs that call it and have a time, and how often each does. */
  callers: number[];
  callCounts: number[];
  /** By the place of its run: when the first call failed, which call that was, and how many failed. */
  failures: Map<number, { time: number; nth: number; failed: number }>;
  /** With the rank in it of each run in which the tool failed, by that run's place. */
  timeline?: ToolTimeline & { ranks: Map<number, number> };
}

/** Each tool's failures over time. */
export class ToolFailures {
  readonly #tools = new Map<string, ToolHistory>();
  readonly #starts: number[] = [];
  readonly #agents: (string | undefined)[] = [];

  /**
   * Takes every run in turn.
   *
   * @param start When the run began. Without it, the run's calls are counted but not tested.
   */
  add(calls: readonly AgentEvent[], start: number | undefined, agent: string | undefined): void {
    this.#agents.push(agent);
    const place = this.#starts.push(start ?? Number.NaN) - 1;
    for (const { name, error, timestamp } of calls) {
      const tool = getOrAdd(this.#tools, name, emptyHistory);
      tool.calls++;
      if (error !== undefined) tool.failed++;
      if (start === undefined) continue;
      if (tool.callers.at(-1) !== place) tool.callers.push(place);
      const nth = (tool.callCounts[tool.callers.length - 1] ?? 0) + 1;
      tool.callCounts[tool.callers.length - 1] = nth;
      if (error === undefined) continue;
      const failure = tool.failures.get(place);
      if (failure) failure.failed++;
      else tool.failures.set(place, { time: toMilliseconds(timestamp) ?? start, nth, failed: 1 });
    }
  }

  /**
   * The tools with a failed call, those with an outage first, and then by their failed calls. Every
   * tool's most pressing outage comes before any tool's others.
   */
  finish(): { failingTools: FailingTool[]; outages: ToolOutage[] } {
    const found = [...this.#tools]
      .filter(([, { failed }]) => failed > 0)
      .map(([tool, { calls, failed, failures }]) => ({
        tool,
        calls,
        failed,
        outages: this.findOutages(tool, failures.keys()),
      }))
      .sort(
        (a, b) =>
          byUrgency(a.outages[0], b.outages[0]) ||
          b.failed - a.failed ||
          naturalOrder(a.tool, b.tool),
      );
    return {
      failingTools: found.map(({ outages, ...tool }) => ({
        ...tool,
        beganAt: outages[0]?.beganAt ?? null,
      })),
      outages: [
        ...found.flatMap(({ outages }) => outages.slice(0, 1)),
        ...found.flatMap(({ outages }) => outages.slice(1)),
      ],
    };
  }

  /**
   * A tool's outages: one that goes on, and then the others from the largest on.
   *
   * @param places The runs in which the tool failed, in any way or in one.
   */
  findOutages(name: string, places: Iterable<number>): ToolOutage[] {
    const tool = this.#tools.get(name) as ToolHistory;
    tool.timeline ??= this.#putInOrder(tool);
    const { ranks } = tool.timeline;
    const failing = [...places]
      .filter((place) => ranks.has(place))
      .map((place) => ({ rank: ranks.get(place) as number, time: tool.failures.get(place)?.time }))
      .sort((a, b) => a.rank - b.rank);
    const found = findOutageStretches(
      tool.timeline,
      failing.map(({ rank }) => rank),
    );
    const outages = found.map(({ from, to, ...counts }): ToolOutage => {
      const times = failing
        .filter(({ rank }) => rank >= from && rank < to)
        .map(({ time }) => time as number)
        .sort((a, b) => a - b);
      const iso = (at: number): string => new Date(times.at(at) as number).toISOString();
      const endedAt = to === tool.callers.length ? null : iso(-1);
      return { tool: name, beganAt: iso(0), endedAt, ...counts };
    });
    return outages.sort(byUrgency);
  }

  #putInOrder({
    callers,
    callCounts,
    failures,
  }: ToolHistory): NonNullable<ToolHistory["timeline"]> {
    const start = (at: number): number => this.#starts[callers[at] as number] as number;
    // Runs of one moment, as with a date for a time, are shuffled. The input may be sorted by outcome.
    const tieBreak = (at: number): number => hashText(String(callers[at]));
    const order = callers
      .map((_, at) => at)
      .sort((a, b) => start(a) - start(b) || tieBreak(a) - tieBreak(b));
    const agents = order.map((at) => this.#agents[callers[at] as number]);
    const ranks = new Map<number, number>();
    const totals = (): Int32Array => new Int32Array(order.length + 1);
    const [trials, calls, failedCalls, mostlyFailed] = [totals(), totals(), totals(), totals()];
    order.forEach((at, rank) => {
      const count = callCounts[at] as number;
      const { nth = count, failed = 0 } = failures.get(callers[at] as number) ?? {};
      if (failed > 0) ranks.set(callers[at] as number, rank);
      trials[rank + 1] = (trials[rank] as number) + nth;
      calls[rank + 1] = (calls[rank] as number) + count;
      failedCalls[rank + 1] = (failedCalls[rank] as number) + failed;
      mostlyFailed[rank + 1] = (mostlyFailed[rank] as number) + Number(failed > count / 2);
    });
    const mixed = agents.some((agent) => agent !== agents[0]) ? agents : undefined;
    return { ranks, trials, calls, failedCalls, mostlyFailed, agents: mixed };
  }
}

function emptyHistory(): ToolHistory {
  return { calls: 0, failed: 0, callers: [], callCounts: [], failures: new Map() };
}

function byUrgency(a: ToolOutage | undefined, b: ToolOutage | undefined): number {
  return (
    Number(b?.endedAt === null) - Number(a?.endedAt === null) ||
    (b?.runsFailed ?? 0) - (a?.runsFailed ?? 0)
  );
}
