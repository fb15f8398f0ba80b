import { Random } from "../../numeric/random";
import type { BehaviorFinding, Comparison } from "../comparison";
import { filterTrials, isEmpty, listAllTasks, mapDesign, type TrialDesign } from "../design";
import type { ShuffleSettings } from "../permutation-test";
import { bothSides } from "../sides";
import { findArgumentChanges } from "./argument-findings";
import { sampleArguments } from "./argument-samples";
import { compareToolUse, findCallChanges } from "./call-findings";
import { findErrorChanges, hasError, wasCutShort } from "./error-findings";

/**
 * Did behavior change, and how? The test of calls has all of alpha. The tests of arguments and of
 * errors share a fifth more, which goes to one alone if the other has nothing to test.
 */
export function compareBehavior(
  design: TrialDesign,
  settings: ShuffleSettings,
): Pick<Comparison, "behavior" | "toolUse"> {
  const { alpha, seed } = settings;
  const random = new Random(seed);
  const balanced = withAsManyTrials(design, random.fork("trials"));
  const calls = findCallChanges(balanced, settings);
  const samples = sampleArguments(design, random.fork("sample"));
  const hasErrors = listAllTasks(design).some((trials) => trials.some(hasError));
  const level = alpha / 5 / (hasErrors && samples.length > 0 ? 2 : 1);

  const errors = hasErrors ? findErrorChanges(design, level, random.fork("errors")) : [];
  const outage = errors.find(({ pValue }) => pValue <= alpha);
  const kept = outage ? notCausedBy(outage, calls.findings, balanced, settings) : calls.findings;
  // Errors that explain a finding take its place, so they add no false alarm even at all of alpha.
  const errorLevel = kept.length < calls.findings.length ? alpha : level;
  const findings = [
    ...errors.filter(({ pValue }) => pValue <= errorLevel),
    ...kept,
    ...findArgumentChanges(samples, level, random.fork("arguments")),
  ];
  return {
    behavior: { changed: findings.length > 0, pValue: calls.pValue, findings },
    toolUse: calls.tools.map((tool) => compareToolUse(design, tool, alpha)),
  };
}

/**
 * Unpaired, a task with more trials has more chances to show a rare call, so whole tasks are not
 * interchangeable. Each keeps no more trials than the other side's largest task has.
 */
function withAsManyTrials(design: TrialDesign, random: Random): TrialDesign {
  if (design.paired) return design;
  const largest = bothSides(design.tasks, (tasks) =>
    tasks.reduce((most, it) => Math.max(most, it.length), 0),
  );
  const most = Math.min(largest.baseline, largest.candidate);
  return mapDesign(design, (trials) =>
    trials.length > most ? random.sample(trials, most) : trials,
  );
}

/**
 * A run that is cut short does less of everything. So where the side with more errors does less of
 * something, that is a finding only if the runs that finished show it too. Doing more, such as a
 * loop that runs into a step limit, may be the cause of the errors, and stays.
 */
function notCausedBy(
  errors: BehaviorFinding,
  findings: readonly BehaviorFinding[],
  design: TrialDesign,
  settings: ShuffleSettings,
): BehaviorFinding[] {
  const rose = ({ baseline, candidate }: BehaviorFinding): boolean => candidate > baseline;
  if (findings.every((finding) => rose(finding) === rose(errors))) return [...findings];
  const finished = filterTrials(design, (trial) => !wasCutShort(trial));
  const remaining = isEmpty(finished) ? [] : findCallChanges(finished, settings).findings;
  const toKey = (finding: BehaviorFinding): string =>
    JSON.stringify([finding.kind, finding.tools, rose(finding)]);
  const confirmed = new Set(remaining.map(toKey));
  return findings.filter((it) => rose(it) === rose(errors) || confirmed.has(toKey(it)));
}
