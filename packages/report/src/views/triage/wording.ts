/** The words for triage's findings, which the text, the pages and the viewer share. */
import type { ErrorGroup, FindingKind, QueueEntry, TriageReport } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import { bits, percent } from "../../document/numbers";

export const FINDING_WORDS: Record<FindingKind, { name: string; meaning: string; needs: string }> =
  {
    crashed: {
      name: "Crashed",
      meaning: "Ended by an error or a limit.",
      needs: "Needs to know how the runs ended.",
    },
    no_answer: {
      name: "No answer",
      meaning: "No final reply, hand-off or finishing tool.",
      needs: "Needs the agent's replies or output.",
    },
    last_call_failed: {
      name: "Last call failed",
      meaning: "The run ended after a call that failed.",
      needs: "Needs tool calls that record failure.",
    },
    loop: {
      name: "Loop",
      meaning: "The same calls, three times running.",
      needs: "Needs the calls' arguments.",
    },
    repeated_failure: {
      name: "Repeated failure",
      meaning: "The same call failed twice.",
      needs: "Needs the calls' arguments and failures.",
    },
    errors_in_a_row: {
      name: "Errors in a row",
      meaning: "Three calls in a row failed.",
      needs: "Needs tool calls that record failure.",
    },
    unseen_id: {
      name: "Unseen id",
      meaning: "Sent an id that it was never given.",
      needs: "Needs the input, user turns and results.",
    },
    outlier: {
      name: "Outlier",
      meaning: "Far more tokens, cost or time than usual.",
      needs: "Needs tokens, cost or latency for 20 runs.",
    },
  };

export const TRIAGE_CAVEAT =
  "Most failures leave no mark in a trace, so a run with no finding may still have failed.";

export function summarizeFindings({
  runs,
  flagged,
  probablyFailed,
  failedCalls,
}: TriageReport): string {
  if (flagged === 0)
    return `No findings in ${plural(runs, "run")}${failedCalls ? `, but ${plural(failedCalls, "failed call")}` : ""}`;
  const failed = probablyFailed > 0 ? `, and ${groupDigits(probablyFailed)} probably failed` : "";
  return `${groupDigits(flagged)} of ${plural(runs, "run")} ${flagged === 1 ? "has" : "have"} findings${failed}`;
}

/** Why a run is in the queue, as in "loop" and "23 calls". */
export function reasonWords({ reasons, calls, disagreement }: QueueEntry): string[] {
  return reasons.map((reason) => {
    if (reason === "many_calls") return plural(calls, "call");
    if (reason !== "different_effects") return FINDING_WORDS[reason].name.toLowerCase();
    return `effects unlike ${disagreement === 1 ? "all" : `${percent(disagreement ?? 0)} of`} other trials`;
  });
}

/** When a group became commoner, if it did. */
export function describeOnset({ beganAt }: ErrorGroup): string | undefined {
  return beganAt === null ? undefined : `Began on ${dayAtTime(beganAt)}.`;
}

/** The most pressing outage or, without one, the findings. */
export function triageHeadline(report: TriageReport): string {
  const [outage] = report.outages;
  if (outage) return `${truncate(outage.tool, 60)} began to fail on ${dayAtTime(outage.beganAt)}`;
  return summarizeFindings(report);
}

export function describeOutage(outage: TriageReport["outages"][number]): string {
  const { tool, beganAt, endedAt, runs, runsFailed, otherRuns, otherRunsFailed } = outage;
  const period =
    endedAt === null
      ? `Since ${dayAtTime(beganAt)}`
      : `From ${dayAtTime(beganAt)} to ${dayAtTime(endedAt)}`;
  // Where most runs always meet a failure, the counts of runs hardly show the change.
  const calls =
    otherRunsFailed > otherRuns / 2
      ? ` Of its calls, ${percent(outage.callFailureRate)} failed, against ${percent(outage.otherCallFailureRate)}.`
      : "";
  const cause = outage.newAgent
    ? ` The failures came with the agent ${truncate(outage.newAgent, 60)}, so the tool may not be at fault.`
    : "";
  return `${period}, ${truncate(tool, 60)} failed in ${groupDigits(runsFailed)} of the ${plural(runs, "run")} that called it. Outside its outages it failed in ${groupDigits(otherRunsFailed)} of ${groupDigits(otherRuns)}.${calls}${cause}`;
}

function dayAtTime(iso: string): string {
  return `${iso.slice(0, 10)} at ${iso.slice(11, 16)} UTC`;
}

export function effectSentence({ effectEntropy, effectTasks }: TriageReport): string | undefined {
  if (effectEntropy === null) return undefined;
  const tasks = `${groupDigits(effectTasks.varied)} of the ${plural(effectTasks.measured, "task")} with several runs`;
  return `In ${tasks}, the runs changed different things. The mean entropy of a task's effects is ${bits(effectEntropy)}.`;
}
