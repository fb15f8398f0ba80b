import type { TaskExplanation, TaskFinding } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";
import { asText, mapKey, plural, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { STATUS_GLYPHS, trialStatus } from "../../document/trials";
import { list, note, paragraph, section } from "../blocks";
import { type AlignOptions, alignTrials } from "./align-trials";

type ExplainedTrials = TaskExplanation["trials"];

const FINDINGS_SHOWN = 4;
const TEXTS_SHOWN = 6;

export const TRIALS_ON_PAGE = { mostSteps: 150, longestText: 800 };

/**
 * What the trials were asked, what stands out, their calls side by side, and what they answered.
 *
 * @param options.restAt Where the reader finds the leads that are left out.
 * @param options.userTurns All that the user said in each trial, to show in place of its input.
 */
export function trialSections(
  explanation: TaskExplanation,
  {
    longestText,
    restAt = "eea explain --format json",
    userTurns,
    ...options
  }: AlignOptions & { longestText: number; restAt?: string; userTurns?: string[][] },
): Block[] {
  const { trials } = explanation;
  const asParts = (value: unknown): string[] => (value === undefined ? [] : [asText(value)]);
  const inputs = userTurns ?? trials.map(({ input }) => asParts(input));
  const answers = trials.map(({ output }) => asParts(output));
  return [
    ...textSection("Input", trials, inputs, longestText),
    ...section("What stands out", findingBlocks(explanation, restAt)),
    { type: "heading", text: "The trials side by side" },
    explanation.alignment.length === 0
      ? paragraph("No trial makes a call.")
      : { type: "trials", ...alignTrials(explanation, options) },
    ...textSection("Answer", trials, answers, longestText),
  ];
}

/** The different inputs or answers of some trials, each with the trials that had it. */
function textSection(
  noun: string,
  all: ExplainedTrials,
  partsByTrial: readonly string[][],
  longest: number,
): Block[] {
  const spoken = [...all.entries()].filter(([at]) => partsByTrial[at]?.length);
  const texts = [...groupBy(spoken, ([at]) => mapKey(JSON.stringify(partsByTrial[at]))).values()];
  const cut = (at: number, length: number): string[] =>
    (partsByTrial[at] ?? []).map((part) => truncate(part, length));
  if (texts[0]?.length === all.length)
    return section(
      noun,
      cut(0, 2 * longest).map((part) => paragraph(part)),
    );
  const items = texts.map((alike) => {
    const labels = alike.map(([, trial]) => `${trial.label} ${STATUS_GLYPHS[trialStatus(trial)]}`);
    return `${nameTrials(labels)}: ${cut(alike[0][0], longest).join(" → ")}`;
  });
  return section(`${noun}s`, list(keepFirst(items, TEXTS_SHOWN)));
}

function keepFirst(items: string[], count: number): string[] {
  const rest = items.length - count;
  return rest > 0 ? [...items.slice(0, count), `And ${plural(rest, "other")}.`] : items;
}

function nameTrials(labels: readonly string[]): string {
  return `${labels.length === 1 ? "Trial" : "Trials"} ${truncate(labels.join(", "), 40)}`;
}

function findingBlocks({ findings, trials }: TaskExplanation, restAt: string): Block[] {
  if (findings.length === 0) {
    const text = trials.length > 1 ? "Nothing: every trial makes the same calls." : "No loop.";
    return [paragraph(text)];
  }
  const rest = findings.length - FINDINGS_SHOWN;
  return [
    ...findings
      .slice(0, FINDINGS_SHOWN)
      .flatMap((finding): Block[] => [
        paragraph(finding.summary, "caution"),
        ...list(evidenceLines(finding, trials)),
      ]),
    ...note(rest > 0 && `${restAt} has ${plural(rest, "weaker lead")} too.`),
  ];
}

/** The particulars of a finding, each with the trials that it holds for, unless that is all. */
function evidenceLines(finding: TaskFinding, trials: ExplainedTrials): string[] {
  const labelsByDetail = new Map<string, Set<string>>();
  for (const { trial, detail } of finding.evidence) {
    if (detail === "") continue;
    const labels = labelsByDetail.get(detail) ?? new Set();
    labelsByDetail.set(detail, labels.add(trials[trial]?.label ?? ""));
  }
  const trialCount = new Set(finding.evidence.map(({ trial }) => trial)).size;
  const lines = Array.from(labelsByDetail, ([detail, labels]) =>
    labels.size === trialCount ? detail : `${nameTrials([...labels])}: ${detail}`,
  );
  return lines.length > 4 ? keepFirst(lines, 3) : lines;
}
