import { groupBy } from "../../collections/group-by";
import type { Contrast } from "./contrast";
import type { Departure } from "./departures";
import type { TaskFinding } from "./explanation";
import { nameTrials } from "./list-in-words";

type Located = Contrast["departures"][number];

/** Between equal leads, a wrong argument says more than a missing call, and that more than an extra one. */
const KINDS: readonly Departure["kind"][] = [
  "other_arguments",
  "missing_call",
  "failed_call",
  "extra_call",
  "other_order",
  "same_calls",
];

/**
 * One finding for each tool and kind of departure.
 *
 * The likeliest leads come first: those that are more than rewording or a failed attempt, then
 * those about a tool that the task expects, then those that more trials share, and then the later
 * ones, since an agent looks things up first and changes them last.
 */
export function contrastFindings(
  contrast: Contrast,
  labels: readonly string[],
  expectedTools: ReadonlySet<string>,
): TaskFinding[] {
  const groups = groupBy(contrast.departures, (it) => `${it.kind} ${it.minor} ${it.tool}`);

  const rankGroup = (group: readonly Located[]): number[] => {
    const { minor, tool, kind, position } = group[0] as Located;
    const isExpected = tool !== undefined && expectedTools.has(tool);
    return [Number(minor), -isExpected, -listTrials(group).length, KINDS.indexOf(kind), -position];
  };
  return Array.from(groups.values(), (group) => ({ group, rank: rankGroup(group) }))
    .sort((a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ group }) => {
      const { kind, tool } = group[0];
      return {
        kind,
        summary: summarize(group, contrast, labels),
        tools: tool === undefined ? [] : [tool],
        evidence: group
          .map(({ trial, calls, detail }) => ({ trial, calls, detail }))
          .sort((a, b) => a.trial - b.trial || (a.calls[0] ?? 0) - (b.calls[0] ?? 0)),
      };
    });
}

function listTrials(group: readonly Located[]): number[] {
  return [...new Set(group.map(({ trial }) => trial))];
}

function summarize(
  group: readonly Located[],
  contrast: Contrast,
  labels: readonly string[],
): string {
  const { kind, tool } = group[0] as Located;
  const { subject, words } = contrast;
  const named = listTrials(group).map((trial) => labels[trial] ?? "");
  const isEvery = named.length === subject.trials.length && named.length > 1;
  const text = isEvery ? `Every ${subject.noun.toLowerCase()}` : nameTrials(named, subject.noun);
  const s = isEvery || named.length === 1 ? "s" : "";
  switch (kind) {
    case "other_arguments":
      return `${text} call${s} ${tool} with other arguments than ${words.than}.`;
    case "missing_call":
      return `${text} skip${s} a call to ${tool} that ${words.has}.`;
    case "failed_call":
      return `${text} get${s} an error from a call to ${tool} that ${words.works}.`;
    case "extra_call":
      return `${text} make${s} a call to ${tool} that ${words.lacks}.`;
    case "other_order":
      return `${text} make${s} no unusual call, but put${s} the calls in another order than ${words.than}.`;
    case "same_calls":
      return `${text} make${s} the same calls as a passing trial. Look at the results and the replies.`;
  }
}
