import type { AgentRun, Model } from "@eea/core";
import { OperationError } from "@eea/core/internal/errors";
import {
  type CaseGrade,
  type GradedCase,
  type Grader,
  readBrokenRules,
  readStoredGrades,
} from "@eea/core/internal/grading";
import { canonicalJson } from "@eea/core/internal/json";
import { findLabel } from "@eea/core/internal/labels";
import { findCrash } from "@eea/core/internal/record";
import { digestJson } from "@eea/runtime";
import type { Suite } from "../config/load-suite";
import { hasMasks } from "../secrets/secrets";
import { readStamp, type Stamp, withStamp } from "./stamp";

export interface GradeRunOptions {
  signal?: AbortSignal;
  /** Called before a judge is asked something that it has not answered for this run. It may throw. */
  beforeJudging?(): void;
  /** What the judge replied for the trial that this one replays. */
  replayed?: Stamp["judge_replies"];
}

/**
 * Grades a run, for the first time or again, and gives it with its secrets masked. A run succeeds if
 * every metric passes it, unless it crashed or the agent itself says that it failed.
 */
export async function gradeRun(
  run: AgentRun,
  { grader, secrets }: Suite,
  { signal, beforeJudging, replayed }: GradeRunOptions = {},
): Promise<AgentRun> {
  const masked = secrets.maskRun(run);
  if (grader === undefined) return masked;
  const stamp = readStamp(run);
  const replies = { ...stamp?.judge_replies };
  const kept = { ...stamp?.unmasked_grades };
  const graded = await grader.grade(run, {
    signal,
    known: grader.fingerprints.map((metric) => kept[metric]),
    wrapJudge: (judge) => remembering(judge, replies, { beforeJudging, replayed }),
  });
  if (masked !== run) {
    const again = await gradeMasked(masked, graded, grader, signal);
    graded.grades = graded.grades.map((grade, column) => {
      if (again[column]) return again[column];
      const safe = { ...grade, reason: secrets.mask(grade.reason) };
      const sawMasks = grader.metrics[column]?.needsModel && hasMasks(run);
      if (grade.status !== "error" && !sawMasks)
        kept[grader.fingerprints[column] as string] = {
          ...safe,
          metric: grader.metrics[column]?.name as string,
        };
      return safe;
    });
  } else {
    // A metric may quote a secret that it has from elsewhere, such as its own key.
    graded.grades = graded.grades.map((it) => ({ ...it, reason: secrets.mask(it.reason) }));
  }
  const labelled = grader.label(masked, graded);
  if (labelled.metadata?.label === false) labelled.success = false;
  const unlessEmpty = <Fields extends object>(fields: Fields): Fields | undefined =>
    Object.keys(fields).length > 0 ? fields : undefined;
  return withStamp(labelled, {
    judge_replies: unlessEmpty(secrets.mask(replies)),
    unmasked_grades: unlessEmpty(kept),
  });
}

/**
 * The grades that come out the same on the masked run. Their reasons are the safe ones to keep, since
 * a reason that shortens a secret could not be masked afterwards. No judge is asked twice.
 */
async function gradeMasked(
  masked: AgentRun,
  { grades }: GradedCase,
  grader: Grader,
  signal: AbortSignal | undefined,
): Promise<(CaseGrade | undefined)[]> {
  const known = grades.map((grade, column) =>
    grader.metrics[column]?.needsModel ? grade : undefined,
  );
  const again = await grader.grade(masked, { signal, known });
  return again.grades.map((grade, column) =>
    !known[column] && grade.score === grades[column]?.score ? grade : undefined,
  );
}

/** A judge that answers from `replies` where it can, and adds its new replies to them. */
function remembering(
  judge: Model,
  replies: Record<string, unknown>,
  { beforeJudging, replayed }: GradeRunOptions,
): Model {
  const { id, settings } = judge;
  return {
    id,
    settings,
    async generate(request) {
      const { system, prompt, schema } = request;
      const key = digestJson([
        id,
        canonicalJson({ ...settings, baseUrl: undefined }),
        system,
        prompt,
      ]);
      if (replayed && key in replayed) replies[key] ??= replayed[key];
      const stored = key in replies ? schema.safeParse(replies[key]) : undefined;
      if (stored?.success) return { value: stored.data, cached: true };
      beforeJudging?.();
      const response = await judge.generate(request);
      replies[key] = response.value;
      return response;
    },
  };
}

export function refuseJudging(): never {
  throw new OperationError(
    "model_unreachable",
    "The judge has not been asked this before. Run it with a key, and without --offline.",
  );
}

/** Adds the rules that were broken in a trial's discarded attempts, since a forbidden call was made all the same. */
export function withRetriedRules(run: AgentRun, rules: string[] | undefined): AgentRun {
  if (rules === undefined) return run;
  const broken_rules = [...new Set([...(readBrokenRules(run) ?? []), ...rules])];
  return withStamp(
    { ...run, metadata: { ...run.metadata, broken_rules } },
    { broken_in_retries: rules },
  );
}

/** How a run was graded, without saying which run it is. */
export type Grading = Omit<GradedCase, "taskId" | "trial" | "runId">;

/** What the report on grades needs of a run that `gradeRun` gave. */
export function readGrading(run: AgentRun): Grading {
  const label = findLabel({ run, metadata: run.metadata });
  return {
    grades: readStoredGrades(run).map(({ metric: _metric, ...grade }) => grade),
    // The runner's own mark on a crash is no second opinion.
    label: label?.source === "crash" ? undefined : label,
    crashed: findCrash(run) !== undefined,
  };
}
