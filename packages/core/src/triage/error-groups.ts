import { groupBy } from "../collections/group-by";
import { maskError } from "../findings/mask-error";
import type { AgentEvent, AgentRun } from "../run/types";
import { toMilliseconds } from "../summary/start-time";
import { mapKey } from "../text/digest";
import { naturalOrder } from "../text/natural-order";
import { sighting } from "./detectors/detector";
import type { ErrorGroup } from "./report";
import type { ToolFailures } from "./tool-failures";

export interface FailureGroup extends Pick<ErrorGroup, "tool" | "message" | "calls" | "example"> {
  /** The places of its runs in the input. */
  members: number[];
  first: number;
  last: number;
}

const FEWEST_VARIANTS = 5;
/** A quoted text, a capitalized word with any particle of a surname, or a word in a script without case. */
const NAME =
  /"[^"]*"|(?<!\p{L})'[^']*'|(?<!\p{L})(?:(?:van|von|de|der|da|di|la|al) )*\p{Lu}[\p{L}\p{M}'’-]*|\p{Lo}+/gu;

/** Failed calls, grouped by their tool and masked message. */
export class ErrorGroups {
  readonly #groups = new Map<string, FailureGroup>();
  #runs = 0;

  add(run: AgentRun, calls: readonly AgentEvent[], runId: string, start: number | undefined): void {
    const place = this.#runs++;
    for (const call of calls) {
      if (call.error === undefined) continue;
      const message = maskError(call);
      const key = mapKey(`${call.name}\n${message}`);
      const group = this.#groups.get(key) ?? {
        tool: call.name,
        message,
        calls: 0,
        example: { runId, ...sighting(run, call, call.error) } as FailureGroup["example"],
        members: [],
        first: Number.POSITIVE_INFINITY,
        last: Number.NEGATIVE_INFINITY,
      };
      this.#groups.set(key, group);
      group.calls++;
      if (group.members.at(-1) !== place) group.members.push(place);
      const time = toMilliseconds(call.timestamp) ?? start;
      if (time === undefined) continue;
      group.first = Math.min(group.first, time);
      group.last = Math.max(group.last, time);
    }
  }

  get calls(): number {
    return [...this.#groups.values()].reduce((sum, { calls }) => sum + calls, 0);
  }

  /** The groups from the largest on, each with the places of its runs. */
  finish(): FailureGroup[] {
    return joinVariants(this.#groups.values()).sort(
      (a, b) =>
        b.calls - a.calls || naturalOrder(a.tool, b.tool) || naturalOrder(a.message, b.message),
    );
  }
}

/** Testing for an outage is slow, so this is only for the groups that a report lists. */
export function describeGroup(
  { tool, message, calls, members, first, last, example }: FailureGroup,
  tools: ToolFailures,
): ErrorGroup {
  const iso = (time: number): string | null =>
    Number.isFinite(time) ? new Date(time).toISOString() : null;
  const beganAt = tools.findOutages(tool, members)[0]?.beganAt ?? null;
  const times = {
    firstSeen: iso(first),
    lastSeen: iso(last),
    beganPartway: beganAt !== null,
    beganAt,
  };
  return { tool, message, calls, runs: members.length, ...times, example };
}

/**
 * Joins the groups whose messages differ only in a name or a quoted text, where there are enough of
 * them to show that it varies. A few such groups more likely have different causes.
 */
function joinVariants(groups: Iterable<FailureGroup>): FailureGroup[] {
  const byPattern = groupBy(groups, ({ tool, message }) => `${tool}\n${maskNames(message)}`);
  return [...byPattern.values()].flatMap((variants) => {
    const [earliest] = variants;
    if (variants.length < FEWEST_VARIANTS) return variants;
    return {
      ...earliest,
      message: maskDifferences(variants.map(({ message }) => message)),
      calls: variants.reduce((sum, { calls }) => sum + calls, 0),
      members: [...new Set(variants.flatMap(({ members }) => members))].sort((a, b) => a - b),
      first: variants.reduce((time, { first }) => Math.min(time, first), earliest.first),
      last: variants.reduce((time, { last }) => Math.max(time, last), earliest.last),
    };
  });
}

function maskNames(message: string): string {
  return message.replace(NAME, "…").replace(/…( …)+/g, "…");
}

/** The words that all the messages start and end with, around a mask. */
function maskDifferences(messages: readonly string[]): string {
  const [first = [], ...others] = messages.map((message) => message.split(/(?=[\s:,.;)])/));
  const shared = (pick: (words: string[], at: number) => string | undefined): number =>
    first.findIndex((_, at) => others.some((words) => pick(words, at) !== pick(first, at)));
  const [start, end] = [shared((words, at) => words[at]), shared((words, at) => words.at(-1 - at))];
  if (start < 0 || end < 0 || start + end >= first.length) return maskNames(first.join(""));
  return `${first.slice(0, start).join("")} …${first.slice(first.length - end).join("")}`.trim();
}
