/** The flags that `eea compare` and `eea run` share. */
import type { Gate } from "@eea/core";
import { Option } from "commander";
import { commaList, number } from "./values";

/** `must_pass` is not here, since `--must-pass` switches it on. */
export const GATES = [
  "regressed",
  "inconclusive",
  "behavior",
  "incomplete",
  "task",
  "cost",
  "tokens",
  "latency",
  "score",
] as const;

export const parseGates = commaList<Gate | "none">([...GATES, "none"]);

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
