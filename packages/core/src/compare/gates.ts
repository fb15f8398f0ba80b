import { InputError } from "../errors/errors";
import type { Comparison, Gate, MeasureChange } from "./comparison";
import { isComplete } from "./outcomes/evidence";

type Findings = Omit<Comparison, "gates" | "failedGates" | "wouldFail" | "warnings">;

interface Rule {
  fails(comparison: Findings): boolean;
  /** Why the gate can't be judged, if it can't. */
  lacks?(comparison: Findings): [code: string, what: string] | false;
}

const lacksLabels: NonNullable<Rule["lacks"]> = ({ success }) =>
  success === null && [
    "no_success_labels",
    'success labels, and no task has one on both sides. The gate "behavior" needs none',
  ];

function measureRule(gate: MeasureChange["gate"], what: string): Rule {
  return {
    fails: ({ measures }) => measures.some((measure) => measure.gate === gate && measure.worse),
    lacks: ({ measures }) =>
      !measures.some((measure) => measure.gate === gate) && [
        "gate_without_data",
        `${what}, and no task has that on both sides`,
      ],
  };
}

const RULES: Record<Gate, Rule> = {
  regressed: { fails: ({ verdict }) => verdict === "regressed", lacks: lacksLabels },
  inconclusive: { fails: ({ verdict }) => verdict === "inconclusive", lacks: lacksLabels },
  incomplete: {
    fails: ({ allowMissing, missing, withheldVerdict }) =>
      !allowMissing && (!isComplete(missing) || withheldVerdict !== null),
  },
  task: {
    fails: ({ brokenTasks }) => brokenTasks.length > 0,
    lacks: (comparison) =>
      comparison.paired
        ? lacksLabels(comparison)
        : ["gate_without_data", "runs that are paired by task, and the sides share too few"],
  },
  must_pass: {
    fails: ({ mustPass }) => mustPass !== null && mustPass.failures.length > 0,
    lacks: ({ mustPass }) =>
      mustPass === null && ["gate_without_data", "tasks that must pass, and none is named"],
  },
  cost: measureRule("cost", "a cost"),
  tokens: measureRule("tokens", "token usage"),
  latency: measureRule("latency", "latency_ms"),
  score: measureRule("score", "a reward or metric_scores"),
  behavior: { fails: ({ behavior }) => behavior.changed },
};

export const GATES = Object.keys(RULES) as Gate[];

/** A gate that was asked for and can't be judged is an error: it must never look as if it held. */
export function applyGates(
  comparison: Findings,
  failOn: readonly Gate[] | undefined,
): Pick<Comparison, "gates" | "failedGates" | "wouldFail"> {
  for (const gate of failOn ?? []) {
    const lack = RULES[gate].lacks?.(comparison);
    if (lack) throw new InputError(lack[0], `The gate "${gate}" needs ${lack[1]}.`);
  }
  const gates = GATES.filter((gate) =>
    gate === "must_pass" ? comparison.mustPass !== null : (failOn ?? ["regressed"]).includes(gate),
  );
  const failing = GATES.filter(
    (gate) => RULES[gate].fails(comparison) && !RULES[gate].lacks?.(comparison),
  );
  return {
    gates,
    failedGates: failing.filter((gate) => gates.includes(gate)),
    wouldFail: failing.filter((gate) => !gates.includes(gate)),
  };
}
