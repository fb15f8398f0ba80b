import type { Experiment, Gate } from "@eea/core";
import { isLeftOn } from "@eea/core/internal/compare";
import type { EvalSettings } from "../config/eval-config";

export type ExperimentGate = Experiment["gates"][number];
export type GateChoice = Pick<EvalSettings, "failOn" | "allow">;

/** The gates that the rounds are designed for. Any other would lose power on fewer runs, and pass. */
const SEQUENTIAL: readonly Gate[] = [
  "regressed",
  "task",
  "incomplete",
  "rules",
  "crashes",
  "inconclusive",
  "must_pass",
];

/** What decides which default gates have data. */
export interface Situation {
  compares: boolean;
  saves: boolean;
  hasRules: boolean;
  hasMustPass: boolean;
  hasTasksWithoutBaseline: boolean;
  hasMinPassRate: boolean;
}

/** The options add to the config's gates, and win where the two disagree. */
export function joinGateChoices(config: GateChoice, options: GateChoice): GateChoice {
  if (options.failOn?.length === 0) return options;
  const named = [
    ...(config.failOn ?? []).filter((gate) => !options.allow?.includes(gate)),
    ...(options.failOn ?? []),
  ];
  const isNone = config.failOn?.length === 0;
  const allowed = isNone
    ? ([...SEQUENTIAL, "cost", "min_pass_rate"] as const)
    : (config.allow ?? []);
  return {
    failOn: named.length > 0 ? [...new Set(named)] : undefined,
    allow: [...allowed.filter((gate) => !named.includes(gate as Gate)), ...(options.allow ?? [])],
  };
}

export function chooseGates(choice: GateChoice, situation: Situation): ExperimentGate[] {
  const { compares, saves, hasRules, hasMustPass, hasTasksWithoutBaseline } = situation;
  const defaults: [ExperimentGate, hasData: boolean][] = [
    ["regressed", compares],
    ["task", compares],
    ["incomplete", true],
    ["rules", hasRules],
    ["crashes", compares || saves],
    ["must_pass", hasMustPass],
    ["min_pass_rate", hasTasksWithoutBaseline && !saves],
  ];
  const gates = new Set([
    ...defaults.flatMap(([gate, hasData]) => (hasData && isLeftOn(gate, choice) ? gate : [])),
    ...(choice.failOn ?? []).filter((gate) => compares || gate === "incomplete"),
  ]);
  if (situation.hasMinPassRate && !choice.allow?.includes("min_pass_rate"))
    gates.add("min_pass_rate");
  if (!hasMustPass) gates.delete("must_pass");
  return [...gates];
}

export function allowsStoppingEarly({ failOn = [] }: GateChoice): boolean {
  return failOn.every((gate) => SEQUENTIAL.includes(gate));
}
