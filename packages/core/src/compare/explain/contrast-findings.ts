import type { KeyedCall } from "./call-keys";
import { type Departure, departuresFrom } from "./departures";
import type { ExplainedTrial, TaskFinding } from "./explanation";
import { listOf } from "./list-of";

type Located = Departure & { trial: number };

/** Between equal leads, a wrong argument says more than a missing call, and that more than an extra one. */
const KINDS: readonly Departure["kind"][] = [
  "other_arguments",
  "failed_call",
  "missing_call",
  "extra_call",
  "other_order",
  "same_calls",
];

/**
 * How the failing trials depart from the passing ones or, for a task that lacks either, how the
 * others depart from the first. There is one finding for each tool and kind of departure.
 *
 * The likeliest leads come first: those that are more than rewording or a failed attempt, then
 * those about a tool that the task expects, then those that more trials share, and then the later
 * ones, since an agent looks things up first and changes them last.
 */
export function contrastFindings(
  trials: readonly ExplainedTrial[],
  calls: readonly KeyedCall[][],
  expectedTools: ReadonlySet<string>,
): TaskFinding[] {
  const all = [...trials.keys()];
  const passing = all.filter((trial) => trials[trial]?.success === true);
  const failing = all.filter((trial) => trials[trial]?.success === false);
  const isFlaky = passing.length > 0 && failing.length > 0;
  const [references, others] = isFlaky ? [passing, failing] : [[0], all.slice(1)];
  const departuresOf = departuresFrom(references.map((trial) => calls[trial] ?? []));

  const groups = new Map<string, Located[]>();
  for (const trial of others) {
    for (const departure of departuresOf(calls[trial] ?? [])) {
      if (departure.kind === "same_calls" && !isFlaky) continue;
      const key = `${departure.kind} ${departure.minor} ${departure.tool}`;
      const group = groups.get(key) ?? [];
      group.push({ ...departure, trial });
      groups.set(key, group);
    }
  }

  const rankOf = (group: readonly Located[]): number[] => {
    const { minor, tool, kind, position } = group[0] as Located;
    const isExpected = tool !== undefined && expectedTools.has(tool);
    return [Number(minor), -isExpected, -trialsOf(group).length, KINDS.indexOf(kind), -position];
  };
  const labelsOf = (indexes: number[]): string[] => indexes.map((at) => trials[at]?.label ?? "");
  return Array.from(groups.values(), (group) => ({ group, rank: rankOf(group) }))
    .sort((a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ group }) => {
      const { kind, tool } = group[0] as Located;
      const subject = labelsOf(trialsOf(group));
      return {
        kind,
        summary: summarize(group[0] as Located, subject, labelsOf(references), isFlaky),
        tools: tool === undefined ? [] : [tool],
        evidence: group
          .map(({ trial, calls, detail }) => ({ trial, calls, detail }))
          .sort((a, b) => a.trial - b.trial || (a.calls[0] ?? 0) - (b.calls[0] ?? 0)),
      };
    });
}

function trialsOf(group: readonly Located[]): number[] {
  return [...new Set(group.map(({ trial }) => trial))];
}

function summarize(
  { kind, tool }: Departure,
  labels: readonly string[],
  referenceLabels: readonly string[],
  isFlaky: boolean,
): string {
  const name = (items: readonly string[]): string =>
    `${items.length === 1 ? "trial" : "trials"} ${listOf(items)}`;
  const subject = isFlaky ? `Failing ${name(labels)}` : name(labels).replace("t", "T");
  const reference = `${isFlaky ? "passing " : ""}${name(referenceLabels)}`;
  const s = labels.length === 1 ? "s" : "";
  const isOne = referenceLabels.length === 1;
  switch (kind) {
    case "other_arguments":
      return `${subject} call${s} ${tool} with other arguments than ${reference}.`;
    case "failed_call":
      return `${subject} get${s} an error from a call to ${tool} that works in ${reference}.`;
    case "missing_call":
      return `${subject} skip${s} a call to ${tool} that ${reference} make${isOne ? "s" : ""}.`;
    case "extra_call":
      return `${subject} make${s} a call to ${tool} that ${reference} ${isOne ? "doesn't" : "don't"}.`;
    case "other_order":
      return `${subject} make${s} only calls seen in ${reference}, but in another order or combination.`;
    case "same_calls":
      return `${subject} make${s} the same calls as a passing trial. Look at the results and the replies.`;
  }
}
