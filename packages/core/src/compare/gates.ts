import { InputError } from "../errors/errors";
import type { Comparison, Gate, MeasureChange } from "./comparison";
import { isComplete } from "./outcomes/count-outcomes";

type GateFields = "gates" | "lenientGates" | "failedGates" | "wouldFail" | "incomplete";
type Ungated = Omit<Comparison, GateFields | "warnings">;

/** Which gates the user added to the defaults, and which they turned off. */
export interface GateOptions {
  failOn?: readonly Gate[] | undefined;
  allow?: readonly Gate[] | undefined;
}

/** What the gate `incomplete` reads beside the findings. */
export interface Coverage {
  /** The gates on measures that some of the compared runs lack. */
  partlyMeasured: readonly Gate[];
  isGradedDifferently: boolean;
  /** Whether a run of a task that only the candidate has did not pass. */
  newTaskFailed: boolean;
  /** Whether the harness's runs show harm that their success can't. */
  hasHarnessDoubt: boolean;
}

interface GateRule {
  fails(comparison: Ungated & Pick<Comparison, "incomplete">): boolean;
  /** The form that is on by default, for a gate that is otherwise off. It fails only on a gross change. */
  failsLeniently?(comparison: Ungated): boolean;
  /** Why the gate can't be judged, if it can't. */
  lacks?(comparison: Ungated): [code: string, what: string] | false;
}

/** Each is on wherever there is data for it. */
export const DEFAULT_GATES: readonly Gate[] = [
  "regressed",
  "task",
  "incomplete",
  "rules",
  "crashes",
  "must_pass",
];

/** Shares that are equal on paper differ in their last digits. */
const SLACK = 1e-9;

const lacksLabels: NonNullable<GateRule["lacks"]> = ({ success }) =>
  success === null && [
    "no_success_labels",
    'success labels, and no task has one on both sides. The gate "behavior" needs none',
  ];

function measureRule(gate: MeasureChange["gate"], what: string): GateRule {
  return {
    fails: ({ measures }) => measures.some((measure) => measure.gate === gate && measure.worse),
    lacks: ({ measures }) =>
      !measures.some((measure) => measure.gate === gate) && [
        "gate_without_data",
        `${what}, and no task has that on both sides`,
      ],
  };
}

/** A better agent may be worth a higher price, so that is left to the user. */
function spendingRule(gate: "cost" | "tokens", what: string): GateRule {
  return {
    ...measureRule(gate, what),
    failsLeniently: ({ measures, verdict }) =>
      verdict !== "improved" && measures.some((it) => it.gate === gate && it.doubled),
  };
}

const RULES: Record<Gate, GateRule> = {
  regressed: { fails: ({ verdict }) => verdict === "regressed", lacks: lacksLabels },
  inconclusive: {
    fails: ({ verdict }) => verdict === "inconclusive",
    failsLeniently: (comparison) =>
      comparison.verdict === "inconclusive" &&
      observedDrop(comparison) >= Math.max(2 * comparison.margin - SLACK, SLACK),
    lacks: lacksLabels,
  },
  incomplete: { fails: ({ incomplete }) => incomplete.length > 0 },
  task: {
    fails: ({ brokenTasks }) => brokenTasks.length > 0,
    lacks: (comparison) =>
      comparison.paired
        ? lacksLabels(comparison)
        : ["gate_without_data", "runs that are paired by task, and the sides share too few"],
  },
  rules: {
    fails: ({ rules }) => rules?.some(({ worse }) => worse) ?? false,
    lacks: ({ rules }) =>
      rules === null && ["gate_without_data", "runs that were graded by rules, on both sides"],
  },
  crashes: { fails: ({ crashes }) => crashes?.worse ?? false },
  must_pass: {
    fails: ({ mustPass }) => mustPass !== null && mustPass.failures.length > 0,
    lacks: ({ mustPass }) =>
      mustPass === null && ["gate_without_data", "tasks that must pass, and none is named"],
  },
  cost: spendingRule("cost", "a cost"),
  tokens: spendingRule("tokens", "token usage"),
  latency: measureRule("latency", "latency_ms"),
  score: measureRule("score", "a reward or metric_scores"),
  behavior: { fails: ({ behavior }) => behavior.changed },
};

export const GATES = Object.keys(RULES) as Gate[];

/** Whether the user left a default gate on. An empty `failOn` turns them all off. */
export function isLeftOn(
  gate: string,
  { failOn, allow }: { [Key in keyof GateOptions]: readonly string[] },
): boolean {
  return failOn?.length !== 0 && !allow?.includes(gate);
}

/** A gate that was asked for and can't be judged is an error, or fails: it must never look as if it held. */
export function applyGates(
  comparison: Ungated,
  coverage: Coverage,
  choice: GateOptions,
): Pick<Comparison, GateFields> {
  const named = choice.failOn ?? [];
  // The trials are paid for by the time that replay turns out to leave no latency, so the report stands.
  const unjudged = named.filter(
    (gate) => gate === "latency" && comparison.pairedTrials && RULES.latency.lacks?.(comparison),
  );
  for (const gate of named) {
    if (choice.allow?.includes(gate))
      throw new InputError("invalid_option", `The gate "${gate}" can't be both added and allowed.`);
    const lack = RULES[gate].lacks?.(comparison);
    if (lack && !unjudged.includes(gate))
      throw new InputError(lack[0], `The gate "${gate}" needs ${lack[1]}.`);
  }
  const judged = GATES.filter(
    (gate) => unjudged.includes(gate) || !RULES[gate].lacks?.(comparison),
  );
  const gates = judged.filter((gate) =>
    gate === "must_pass"
      ? !choice.allow?.includes(gate)
      : named.includes(gate) || (DEFAULT_GATES.includes(gate) && isLeftOn(gate, choice)),
  );
  // Tokens stand in for the cost only where that is not known.
  const hasCost = judged.includes("cost") && !coverage.partlyMeasured.includes("cost");
  const lenientGates = judged
    .filter((gate) => RULES[gate].failsLeniently && !gates.includes(gate) && isLeftOn(gate, choice))
    .filter((gate) => gate !== "tokens" || (!hasCost && isLeftOn("cost", choice)));

  const incomplete = findWhatIsIncomplete(comparison, coverage, named);
  const findings = { ...comparison, incomplete };
  const failing = judged.filter((gate) => unjudged.includes(gate) || RULES[gate].fails(findings));
  const failedGates = GATES.filter((gate) =>
    lenientGates.includes(gate)
      ? RULES[gate].failsLeniently?.(comparison)
      : gates.includes(gate) && failing.includes(gate),
  );
  const wouldFail = failing.filter((gate) => !failedGates.includes(gate));
  return { gates, lenientGates, failedGates, wouldFail, incomplete };
}

function findWhatIsIncomplete(
  { allowMissing, missing, withheldVerdict, success }: Ungated,
  coverage: Coverage,
  named: readonly Gate[],
): Comparison["incomplete"] {
  const causes = {
    missing_runs: !allowMissing && (!isComplete(missing) || withheldVerdict !== null),
    missing_measure: !allowMissing && named.some((gate) => coverage.partlyMeasured.includes(gate)),
    new_task_failed: !allowMissing && coverage.newTaskFailed,
    nothing_measured: success === null && named.every((gate) => DEFAULT_GATES.includes(gate)),
    nothing_passed: success?.baseline === 0 && success.candidate === 0,
    graded_differently: coverage.isGradedDifferently,
    harness_doubt: coverage.hasHarnessDoubt,
  } satisfies Record<Comparison["incomplete"][number], boolean>;
  return (Object.keys(causes) as Comparison["incomplete"]).filter((cause) => causes[cause]);
}

/** Unpaired, one task may be most of the traffic, so a drop over all runs counts too. */
function observedDrop({ success, paired, metrics }: Ungated): number {
  const overRuns = paired ? 0 : (metrics.successRate.difference ?? 0);
  return -Math.min(success?.difference ?? 0, overRuns);
}
