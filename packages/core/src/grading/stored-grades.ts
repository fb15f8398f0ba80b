/** What grading leaves on a run, beside its `success`. */
import { isObject } from "../json/json";
import { readUsage } from "../run/fields";
import type { AgentRun } from "../run/types";
import { type JsonOf, toJSON } from "../serialization/to-json";
import type { CaseGrade } from "./grade-case";
import { wasGraded } from "./labels/label";

/** One of `metadata.eea.grades`, which are in the order of the metrics. */
type StoredGrade = JsonOf<CaseGrade & { metric: string }>;

export function readStoredGrades({ metadata }: AgentRun): (CaseGrade & { metric: string })[] {
  const stored = isObject(metadata?.eea) ? metadata.eea.grades : undefined;
  return (Array.isArray(stored) ? (stored as StoredGrade[]) : []).map(
    ({ usage, broken_rules: brokenRules, ...grade }) =>
      ({
        ...grade,
        ...(usage && { usage: readUsage(usage, "usage") }),
        ...(brokenRules && { brokenRules }),
      }) as CaseGrade & { metric: string },
  );
}

/**
 * A copy of a run with these grades in the place of any earlier ones. The scores that the run had
 * before it was first graded are its own, and stay.
 *
 * @param grading The fingerprint of the metrics.
 */
export function withGrades(
  run: AgentRun,
  grades: readonly (CaseGrade & { metric: string })[],
  grading: string,
): AgentRun {
  const {
    metricScores: earlier = {},
    metadata: { broken_rules: _, ...metadata } = {},
    ...rest
  } = run;
  const eea = isObject(metadata.eea) ? metadata.eea : {};
  const ownScores = (wasGraded(run) ? [eea.own_scores ?? []].flat() : Object.keys(earlier))
    .map(String)
    .filter((name) => name in earlier && !grades.some(({ metric }) => metric === name));
  const scores = [
    ...ownScores.map((name) => [name, earlier[name]]),
    ...grades.flatMap(({ metric, score }) => (score === null ? [] : [[metric, score]])),
  ];
  if (grades.some(({ brokenRules }) => brokenRules))
    metadata.broken_rules = [...new Set(grades.flatMap(({ brokenRules }) => brokenRules ?? []))];
  metadata.eea = {
    ...eea,
    grading,
    grades: grades.map(({ brokenRules, ...grade }) =>
      toJSON(brokenRules?.length ? { ...grade, brokenRules } : grade),
    ),
    own_scores: ownScores.length > 0 ? ownScores : undefined,
  };
  return {
    ...rest,
    ...(scores.length > 0 && { metricScores: Object.fromEntries(scores) }),
    metadata,
  };
}
