import type { TaskExplanation, TaskFinding } from "@eea/core";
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
  const byText = new Map<string, { parts: string[]; labels: string[] }>();
  for (const [at, trial] of all.entries()) {
    const parts = partsByTrial[at] ?? [];
    if (parts.length === 0) continue;
    const key = mapKey(JSON.stringify(parts));
    const entry = byText.get(key) ?? { parts, labels: [] };
    entry.labels.push(`${trial.label} ${STATUS_GLYPHS[trialStatus(trial)]}`);
    byText.set(key, entry);
  }
  const texts = [...byText.values()];
  if (texts[0]?.labels.length === all.length)
    return section(
      noun,
      texts[0].parts.map((part) => paragraph(truncate(part, 2 * longest))),
    );
  const items = texts
    .slice(0, TEXTS_SHOWN)
    .map(
      ({ parts, labels }) =>
        `${nameTrials(labels)}: ${parts.map((part) => truncate(part, longest)).join(" → ")}`,
    );
  if (texts.length > items.length)
    items.push(`And ${plural(texts.length - items.length, "other")}.`);
  return section(`${noun}s`, list(items));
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
  return lines.length > 4
    ? [...lines.slice(0, 3), `And ${plural(lines.length - 3, "other")}.`]
    : lines;
}
