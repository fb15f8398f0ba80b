import type { Comparison, Gate } from "@eea/core";
import type { JunitCase } from "../../formats/junit";
import { gateDetail } from "./gates";
import { behaviorHeadline, capitalized, outcome, reason, VERDICTS } from "./wording";

const FINDINGS_SHOWN = 6;

const OPTIONAL_CASES: [Gate, name: string][] = [
  ["incomplete", "no evidence is missing"],
  ["task", "no task is broken"],
  ["rules", "no rule is broken more often"],
  ["crashes", "no more runs crash"],
  ["must_pass", "the tasks that must pass do"],
  ["cost", "cost is no worse"],
  ["tokens", "tokens are no worse"],
  ["latency", "latency is no worse"],
  ["score", "scores are no worse"],
];

/**
 * A case fails exactly when a gate does. What is neither sound nor gated is skipped, never passed.
 * Outcomes and behavior always have a case, and another gate has one if it is in force or would fail.
 */
export function testCases(comparison: Comparison): JunitCase[] {
  const { verdict, failedGates, behavior, gates, wouldFail } = comparison;
  const judgeCase = (gate: string, isSound: boolean): JunitCase["status"] =>
    failedGates.includes(gate as Gate) ? "failed" : isSound ? "passed" : "skipped";
  const optional = OPTIONAL_CASES.flatMap(([gate, name]): JunitCase[] => {
    if (failedGates.includes(gate) || wouldFail.includes(gate)) {
      const message = `${capitalized(gateDetail(comparison, gate))}.`;
      return [{ name, status: judgeCase(gate, false), message }];
    }
    if (!gates.includes(gate)) return [];
    return gate === "task" && !comparison.canFindBrokenTasks
      ? [{ name, status: "skipped", message: "There are too few trials to show a broken task." }]
      : [{ name, status: "passed" }];
  });
  return [
    {
      name: "outcomes are no worse",
      status: judgeCase(verdict, verdict === "improved" || verdict === "no_worse"),
      message: `${VERDICTS[verdict].label}. ${capitalized(outcome(comparison))}. ${reason(comparison)}`,
    },
    {
      name: "behavior is unchanged",
      status: judgeCase("behavior", !behavior.changed),
      message: [
        behaviorHeadline(comparison),
        ...behavior.findings.slice(0, FINDINGS_SHOWN).map(({ summary }) => summary),
      ].join(" "),
    },
    ...optional,
  ];
}
