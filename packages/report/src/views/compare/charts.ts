import type { Comparison } from "@eea/core";
import type { Block } from "../../document/block";
import { percent } from "../../document/numbers";
import type { RunSample } from "../../sample/run-sample";
import { section } from "../blocks";
import { entropyCurves, passKChart } from "../charts";
import { intervalName, VERDICTS } from "./wording";

const TOOLS_SHOWN = 8;
/** Tools that didn't move fill the table up to here. */
const FEWEST_TOOLS = 5;

const BASELINE = { name: "Baseline", color: "neutral", dashed: true } as const;
const CANDIDATE = { name: "Candidate", color: "accent" } as const;

/** The change in success with its interval, against no change and against the margin. */
export function differenceChart(comparison: Comparison): Block[] {
  const { success, margin, verdict, paired, pairedTrials, alpha } = comparison;
  if (success === null) return [];
  const method = pairedTrials
    ? "compare each trial with the one that it replayed"
    : `shuffle ${paired ? "the trials of each task" : "whole tasks"} between the sides`;
  const note = `Change in success, in points, with its ${intervalName(comparison)}. The tests ${method}, and each raises a false alarm at most ${percent(alpha, alpha < 0.01 ? 1 : 0)} of the time.`;
  const { tone } = VERDICTS[verdict];
  return [{ type: "chart", chart: { kind: "difference", ...success, margin, tone }, note }];
}

export function toolUseChart(comparison: Comparison): Block[] {
  const rows = comparison.toolUse
    .slice(0, TOOLS_SHOWN)
    .filter(({ difference }, place) => difference !== 0 || place < FEWEST_TOOLS)
    .map((use) => ({
      ...use,
      label: use.tool,
      value: `${percent(use.baseline)} → ${percent(use.candidate)}`,
    }));
  if (rows.length === 0) return [];
  const note = `The share of runs that use a tool, where it moved most. Each line is the ${intervalName(comparison)} of that one change.`;
  const titles = ["Tool", "Change", "Runs"];
  return [{ type: "chart", chart: { kind: "differences", titles, rows }, note }];
}

/** Each side's reliability and entropy curves. */
export function sideCharts({ passHatK }: Comparison, sample: RunSample | undefined): Block[] {
  const passK = passKChart(
    [
      { ...BASELINE, byK: passHatK.baseline },
      { ...CANDIDATE, byK: passHatK.candidate },
    ],
    "The chance that k tries at one task all pass, which is what someone who relies on the agent sees. The steeper a line falls, the flakier the agent.",
  );
  return [
    ...section("Reliability (pass^k)", passK),
    ...entropyCurves([
      { ...BASELINE, curves: sample?.curves.get("baseline") },
      { ...CANDIDATE, curves: sample?.curves.get("candidate") },
    ]),
  ];
}
