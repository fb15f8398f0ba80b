/** The flags that `eea compare` and `eea run` share. */
import type { Gate } from "@eea/core";
import { GATES as ALL_GATES, DEFAULT_GATES } from "@eea/core/internal/compare";
import type { Command } from "commander";
import { commaList, number } from "./values";

/** `must_pass` can't be added, since naming tasks that must pass switches it on. */
const DEFAULTS = DEFAULT_GATES.filter((gate) => gate !== "must_pass");
const OTHERS = ALL_GATES.filter((gate) => !DEFAULT_GATES.includes(gate));
const GATES = [...DEFAULTS, ...OTHERS];

export interface GateFlags<Allowed> {
  failOn?: (Gate | "none")[];
  allow?: Allowed[];
}

/** @param more The other gates that the command has on by default. */
export function addGateOptions(command: Command, more: readonly string[] = []): Command {
  return command
    .option(
      "--fail-on <gates>",
      `gates to add to the default ones (${DEFAULTS.join(", ")}), or to make strict: ${OTHERS.join(", ")}; none turns every gate off`,
      commaList([...GATES, "none"]),
    )
    .option("--allow <gates>", "default gates to turn off", commaList([...GATES, ...more]))
    .option(
      "--margin <share>",
      "largest drop in success that you accept (default: 0.05)",
      number(0, 1),
    )
    .option(
      "--tolerance <share>",
      "how much worse cost, tokens, latency or a score may get (default: 0.1)",
      number(0),
    );
}

/** The options for those flags. Beside other names, `none` leaves only the named gates on. */
export function chooseGates<Allowed>({ failOn: given, allow }: GateFlags<Allowed>): {
  failOn: Gate[] | undefined;
  allow: (Allowed | Gate)[] | undefined;
} {
  const failOn = given?.filter((gate) => gate !== "none");
  if (!failOn?.length || failOn.length === given?.length) return { failOn, allow };
  return { failOn, allow: [...(allow ?? []), ...GATES.filter((gate) => !failOn.includes(gate))] };
}
