/** The flags that `eea compare` and `eea run` share. */
import type { Gate } from "@eea/core";
import { Option } from "commander";
import { commaList, number } from "./values";

/** `must_pass` is not here, since naming tasks that must pass switches it on. */
const GATES = [
  "regressed",
  "task",
  "incomplete",
  "rules",
  "crashes",
  "inconclusive",
  "cost",
  "tokens",
  "latency",
  "score",
  "behavior",
] as const;

export interface GateFlags<Allowed> {
  failOn?: (Gate | "none")[];
  allow?: Allowed[];
}

export const failOnOption = (): Option =>
  new Option(
    "--fail-on <gates>",
    `gates to add to the default ones (${GATES.slice(0, 5).join(", ")}), or to make strict: ${GATES.slice(5).join(", ")}; none turns every gate off`,
  ).argParser(commaList([...GATES, "none"]));

export const allowOption = (more: readonly string[] = []): Option =>
  new Option("--allow <gates>", "default gates to turn off").argParser(
    commaList([...GATES, ...more]),
  );

/** The options for those flags. Beside other names, `none` leaves only the named gates on. */
export function chooseGates<Allowed>({ failOn: given, allow }: GateFlags<Allowed>): {
  failOn: Gate[] | undefined;
  allow: (Allowed | Gate)[] | undefined;
} {
  const failOn = given?.filter((gate) => gate !== "none");
  if (!failOn?.length || failOn.length === given?.length) return { failOn, allow };
  return { failOn, allow: [...(allow ?? []), ...GATES.filter((gate) => !failOn.includes(gate))] };
}

export const marginOption = (): Option =>
  new Option(
    "--margin <share>",
    "largest drop in success that you accept (default: 0.05)",
  ).argParser(number(0, 1));

export const toleranceOption = (): Option =>
  new Option(
    "--tolerance <share>",
    "how much worse cost, tokens, latency or a score may get (default: 0.1)",
  ).argParser(number(0));
