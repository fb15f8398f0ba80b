import { maskError } from "../findings/mask-error";
import type { AgentEvent, AgentRun } from "../run/types";
import { startTimeOf, timeOf } from "../summary/start-time";
import { mapKey } from "../text/digest";
import { naturalOrder } from "../text/natural-order";
import { sighting } from "./detectors/detector";
import type { ErrorGroup } from "./report";

interface Group extends Pick<ErrorGroup, "tool" | "message" | "calls" | "example"> {
  /** The places of its runs in the input. */
  members: number[];
  first: number;
  last: number;
}

const LEAST_SHARE_BEFORE = 0.1;
const MOST_CHANCE = 0.001;

/** Failed calls, grouped by their tool and masked message. */
export class ErrorGroups {
  readonly #groups = new Map<string, Group>();
  /** When each run began, or `NaN`. */
  readonly #starts: number[] = [];

  add(run: AgentRun, calls: readonly AgentEvent[], runId: string): void {
    const start = startTimeOf(run);
    const place = this.#starts.push(start ?? Number.NaN) - 1;
    for (const call of calls) {
      if (call.error === undefined) continue;
      const message = maskError(call);
      const key = mapKey(`${call.name}\n${message}`);
      const group = this.#groups.get(key) ?? {
        tool: call.name,
        message,
        calls: 0,
        example: { runId, ...sighting(run, call, call.error) } as Group["example"],
        members: [],
        first: Number.POSITIVE_INFINITY,
        last: Number.NEGATIVE_INFINITY,
      };
      this.#groups.set(key, group);
      group.calls++;
      if (group.members.at(-1) !== place) group.members.push(place);
      const time = timeOf(call.timestamp) ?? start;
      if (time === undefined) continue;
      group.first = Math.min(group.first, time);
      group.last = Math.max(group.last, time);
    }
  }

  get size(): number {
    return this.#groups.size;
  }

  get calls(): number {
    return [...this.#groups.values()].reduce((sum, { calls }) => sum + calls, 0);
  }

  /** The largest groups, each with the places of its runs. */
  largest(count: number): { group: ErrorGroup; members: readonly number[] }[] {
    const iso = (time: number): string | null =>
      Number.isFinite(time) ? new Date(time).toISOString() : null;
    return [...this.#groups.values()]
      .sort(
        (a, b) =>
          b.calls - a.calls || naturalOrder(a.tool, b.tool) || naturalOrder(a.message, b.message),
      )
      .slice(0, count)
      .map(({ tool, message, calls, members, first, last, example }) => ({
        members,
        group: {
          tool,
          message,
          calls,
          runs: members.length,
          firstSeen: iso(first),
          lastSeen: iso(last),
          beganPartway: this.#beganPartway(members),
          example,
        },
      }));
  }

  /**
   * If an error were as likely in any run, all k runs that have it would miss the first share s of
   * the runs with a chance of (1 − s)^k. So a rare error that is first seen late is no news.
   */
  #beganPartway(members: readonly number[]): boolean {
    const own = members.map((place) => this.#starts[place] as number).filter(Number.isFinite);
    if (own.length < members.length) return false;
    const first = own.reduce((a, b) => Math.min(a, b));
    let [before, timed] = [0, 0];
    for (const start of this.#starts) {
      if (!Number.isNaN(start)) timed++;
      if (start < first) before++;
    }
    const share = before / timed;
    return share >= LEAST_SHARE_BEFORE && (1 - share) ** own.length < MOST_CHANCE;
  }
}
