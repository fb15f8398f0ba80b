import { InputError, isInputError, wrongValue } from "../errors/errors";
import { FORMAT_VERSIONS } from "../errors/format-version";
import { isObject } from "../json/json";
import type { RunRecord, Warning } from "../run/types";
import { collectTrials, compareLists } from "./compare";
import type { MultiComparison } from "./comparison";
import { GATES } from "./gates";
import { type CompareOptions, type CompareSettings, parseCompareOptions } from "./options";
import type { TrialList } from "./trials/trial-list";

/**
 * Compares several candidates with one baseline. The best of many looks good by chance, and the
 * worst looks bad, so the candidates share alpha equally (Bonferroni's correction).
 *
 * @example
 * const { candidates } = compareCandidates(main, { short: shortPrompt, mini: smallerModel });
 */
export function compareCandidates(
  baseline: Iterable<RunRecord>,
  candidates: Readonly<Record<string, Iterable<RunRecord>>>,
  options: CompareOptions = {},
): MultiComparison {
  const settings = parseCompareOptions(options);
  if (!isObject(candidates) || Object.keys(candidates).length === 0) {
    throw wrongValue("candidates: expected lists of runs by name", candidates);
  }
  const lists = Object.entries(candidates).map(
    ([name, runs]) => [name, collectTrials(runs, `candidates.${name}`, settings)] as const,
  );
  return compareCandidateLists(
    collectTrials(baseline, "baseline", settings),
    new Map(lists),
    settings,
  );
}

/** `compareCandidates` for runs that were read as a stream. */
export function compareCandidateLists(
  baseline: TrialList,
  lists: ReadonlyMap<string, TrialList>,
  settings: CompareSettings,
): MultiComparison {
  const shared = { ...settings, alpha: settings.alpha / lists.size };
  const candidates = Array.from(lists, ([name, candidate]) => {
    try {
      return { name, ...compareLists({ baseline, candidate }, shared) };
    } catch (error) {
      if (!isInputError(error)) throw error;
      throw new InputError(error.code, `${name}: ${error.message}`, { cause: error });
    }
  });
  return {
    kind: "multi_comparison",
    formatVersion: FORMAT_VERSIONS.report,
    alpha: settings.alpha,
    failedGates: GATES.filter((gate) => candidates.some((it) => it.failedGates.includes(gate))),
    candidates,
    warnings: joinWarnings(candidates),
  };
}

/** A warning that only some candidates have opens with their names. */
function joinWarnings(candidates: MultiComparison["candidates"]): Warning[] {
  const joined = new Map<string, { code: string; names: string[] }>();
  for (const { name, warnings } of candidates) {
    for (const { code, message } of warnings)
      joined.set(message, { code, names: [...(joined.get(message)?.names ?? []), name] });
  }
  return Array.from(joined, ([message, { code, names }]) => ({
    code,
    message: names.length === candidates.length ? message : `${names.join(", ")}: ${message}`,
  }));
}
