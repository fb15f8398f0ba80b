import { groupBy } from "../../collections/group-by";
import { maskError } from "../../findings/mask-error";
import type { Random } from "../../numeric/random";
import { truncate } from "../../text/truncate";
import type { BehaviorFinding } from "../comparison";
import { listTasks, type TrialDesign } from "../design";
import { testShares } from "../permutation-test";
import { isShortDigest } from "../trials/digest-arguments";
import type { Trial } from "../trials/trial";
import { share } from "./describe-finding";

const KINDS = [
  { subject: "Ends in an error", readMessage: ({ error }: Trial) => error },
  { subject: "Has a failed model request", readMessage: ({ modelError }: Trial) => modelError },
];

const LONGEST_MESSAGE = 160;

export function hasError({ error, modelError }: Trial): boolean {
  return error !== undefined || modelError !== undefined;
}

/** Whether the run was stopped, or gave up after a model request failed. A retry that worked is neither. */
export function wasCutShort({ error, events }: Trial): boolean {
  return error !== undefined || events.findLast(({ kind }) => kind === "llm")?.error !== undefined;
}

/**
 * How the shares of runs that end in an error, and of those with a failed model request, changed.
 * Every change is given with its p-value, significant or not.
 *
 * @param level The smallest p-value that the shuffles must be able to reach.
 */
export function findErrorChanges(
  design: TrialDesign,
  level: number,
  random: Random,
): BehaviorFinding[] {
  const traits = KINDS.map((kind) => (trial: Trial) => kind.readMessage(trial) !== undefined);
  const tests = testShares(design, traits, level, random);
  return tests.flatMap(({ baseline, candidate, z, pValue }, id): BehaviorFinding[] => {
    const { subject, readMessage } = KINDS[id] as (typeof KINDS)[0];
    // Where the failed request is what ended the runs, once is enough.
    const isSaid = id > 0 && baseline === tests[0]?.baseline && candidate === tests[0].candidate;
    if (z === 0 || isSaid) return [];
    const trials = listTasks(design)[z > 0 ? "candidate" : "baseline"].flat();
    const message = commonest(trials.flatMap((trial) => readMessage(trial) ?? []));
    const shares = `in ${share(candidate)} of runs, ${z > 0 ? "up" : "down"} from ${share(baseline)}`;
    const example = isShortDigest(message)
      ? ""
      : ` The commonest message ${z > 0 ? "is" : "was"} "${message}".`;
    const summary = `${subject} ${z > 0 ? "more" : "less"} often: ${shares}.${example}`;
    return [{ summary, kind: "errors", tools: [], baseline, candidate, pValue, message }];
  });
}

/** Messages that differ only in ids and numbers are one. The first of them is shown, for its status code. */
function commonest(messages: readonly string[]): string {
  const groups = [...groupBy(messages, (error) => maskError({ error }))];
  const [masked = "", [first = ""] = []] =
    groups.sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  return truncate(first.includes("\n") ? masked : first, LONGEST_MESSAGE);
}
