import { InputError } from "../errors/errors";
import type { Comparison, Gate } from "./comparison";

export const GATES: readonly Gate[] = ["regressed", "inconclusive", "behavior"];

/** A gate that was asked for and can't be judged is an error: it must never look as if it held. */
export function failedGates(
  { verdict, success, behavior }: Pick<Comparison, "verdict" | "success" | "behavior">,
  failOn: readonly Gate[] | undefined,
): Gate[] {
  const outcomeGate = failOn?.find((gate) => gate !== "behavior");
  if (outcomeGate !== undefined && success === null) {
    throw new InputError(
      "no_success_labels",
      `--fail-on ${outcomeGate} needs success labels, and no task has one on both sides. Set success, join it with --labels, or use --fail-on behavior.`,
    );
  }
  return GATES.filter((gate) => (failOn ?? ["regressed"]).includes(gate)).filter((gate) =>
    gate === "behavior" ? behavior.changed : gate === verdict,
  );
}
