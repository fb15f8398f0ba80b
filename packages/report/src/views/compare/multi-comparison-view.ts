import type { MeasureChange, MultiComparison } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { percent } from "../../document/numbers";
import { list, paragraph, section, table } from "../blocks";
import type { View } from "../view";
import { alertTexts, chooseTone } from "./gates";
import { measureValue } from "./measures";
import { groupBlocks, successCells } from "./tables";
import { testCases } from "./test-cases";
import { intervalName, joined, VERDICTS } from "./wording";

type Candidate = MultiComparison["candidates"][number];

export const multiComparisonView: View<MultiComparison> = {
  name: "Comparison",
  blocks(report) {
    const { candidates, failedGates } = report;
    const counts = Object.entries(VERDICTS).flatMap(([verdict, { label }]) => {
      const count = candidates.filter((candidate) => candidate.verdict === verdict).length;
      return count > 0 ? `${count} ${label.toLowerCase()}` : [];
    });
    const isSound = candidates.every((candidate) => chooseTone(candidate) === "good");
    const alerts = candidates.flatMap((candidate) =>
      alertTexts(candidate).map((text) => `${shortName(candidate)}: ${text}`),
    );
    return [
      {
        type: "title",
        text: `${plural(candidates.length, "candidate")}: ${joined(counts)}`,
        tone: failedGates.length > 0 ? "bad" : isSound ? "good" : "caution",
      },
      ...list(alerts),
      candidateTable(candidates),
      paragraph(
        `Changes are in points, against the baseline. Each ${intervalName(report)} and each test is corrected for the number of candidates.`,
        "quiet",
      ),
      ...candidates.flatMap(candidateDetails),
    ];
  },
  suites: ({ candidates }) =>
    candidates.map((candidate) => ({
      name: `compare ${candidate.name}`,
      cases: testCases(candidate),
    })),
};

/** The end of a long path is what tells it from the others. */
function shortName({ name }: Candidate): string {
  return name.length > 60 ? `…${[...name].slice(-59).join("")}` : name;
}

export function candidateTable(candidates: readonly Candidate[]): Block {
  const findMeasure = (candidate: Candidate, gate: string): MeasureChange | undefined =>
    candidate.measures.find((measure) => measure.gate === gate);
  const has = (gate: string): boolean => candidates.some((it) => findMeasure(it, gate));
  const shown = [has("cost") ? "Cost" : "Tokens", "Latency"].filter((it) => has(it.toLowerCase()));
  const amounts = (candidate: Candidate, side: "baseline" | "candidate"): string[] =>
    shown.map((title) => {
      const measure = findMeasure(candidate, title.toLowerCase());
      return measure ? measureValue(measure, measure[side]) : "";
    });
  // The baseline's figures are over the tasks that it shares, so take them where it shares most.
  const fullest = candidates.reduce((best, it) => (it.tasks > best.tasks ? it : best));
  const pairTitles = candidates.some((it) => it.pairedTrials)
    ? ["Paired trials", "Gained", "Lost"]
    : [];
  const pairCells = ({ pairedTrials: counts }: Partial<Candidate>): string[] =>
    counts
      ? [counts.pairs, counts.gained, counts.lost].map((count) => groupDigits(count))
      : pairTitles.map(() => "");
  const rate = fullest.success ? percent(fullest.success.baseline) : "";
  const baseline = [
    "(baseline)",
    "",
    rate,
    "",
    "",
    ...pairCells({}),
    ...amounts(fullest, "baseline"),
  ];
  const rows = candidates.map((candidate) => [
    shortName(candidate),
    VERDICTS[candidate.verdict].label,
    ...successCells(candidate.success),
    ...pairCells(candidate),
    ...amounts(candidate, "candidate"),
  ]);
  const titles = ["Verdict", "Success", "Change", "Interval", ...pairTitles, ...shown];
  return table([{ title: "Candidate" }, ...titles], [baseline, ...rows]);
}

export function candidateDetails(candidate: Candidate): Block[] {
  const { findings } = candidate.behavior;
  return section(shortName(candidate), [
    ...(findings.length > 0 ? [{ type: "behavior", findings, mostInText: 3 } as const] : []),
    ...(candidate.groups ? groupBlocks(candidate) : []),
  ]);
}
