/** Crashes and broken rules. The success rate hides them where a trial would have failed anyway. */

import { forbiddenTool, UNNAMED_RULE } from "../grading/rules/broken-rules";
import { Random } from "../numeric/random";
import { naturalOrder } from "../text/natural-order";
import type { FaultChange, RuleChange, Sides } from "./comparison";
import { filterTrials, isEmpty, listTasks, type TrialDesign } from "./design";
import type { ShuffleSettings } from "./permutation-test";
import { testShares } from "./permutation-test";
import { bothSides, SIDES } from "./sides";
import type { Trial } from "./trials/trial";

type Fault = (trial: Trial) => boolean;
type FaultTest = Pick<FaultChange, "pValue" | "worse">;

/** The trials by task and, under replay, in pairs. */
interface Designs {
  design: TrialDesign;
  pairs: TrialDesign | undefined;
}

/**
 * The share of alpha that each of the two tests gets. They are two-sided and only a rise fails, so
 * at an alpha of 0.05 each adds at most 1% of false alarms to those of the outcome.
 */
const SHARE_OF_ALPHA = 0.4;

/**
 * Do more runs crash? A candidate whose every run crashed is worse, however few they are.
 *
 * @param shown The trials whose crashes the report counts.
 */
export function compareCrashes(
  designs: Designs,
  shown: TrialDesign,
  settings: ShuffleSettings,
): FaultChange {
  const isFinished = ({ isOutage }: Trial): boolean => !isOutage;
  const crashed = ({ error }: Trial): boolean => error !== undefined;
  const [test] = testFaults(designs, isFinished, [crashed], "crashes", settings) as [FaultTest];
  const trials = bothSides(listTasks(filterTrials(shown, isFinished)), (tasks) => tasks.flat());
  const counts = bothSides(trials, (own) => own.filter(crashed).length);
  const allCrashed = counts.candidate > 0 && counts.candidate === trials.candidate.length;
  return { ...counts, pValue: test.pValue, worse: test.worse || allCrashed };
}

/**
 * Is a rule broken more often? Calling a forbidden tool that the baseline never called takes no
 * test, and counts in any run, whether or not its task is compared.
 *
 * @returns The rules that either side broke, or `null` if a side was not checked against rules.
 */
export function compareRules(
  designs: Designs,
  all: Sides<readonly Trial[]>,
  settings: ShuffleSettings,
): RuleChange[] | null {
  const isChecked = ({ brokenRules }: Trial): boolean => brokenRules !== undefined;
  if (!SIDES.every((side) => all[side].some(isChecked))) return null;
  const names = new Set(SIDES.flatMap((side) => all[side].flatMap((it) => it.brokenRules ?? [])));
  const rules = names.has(UNNAMED_RULE) ? [UNNAMED_RULE] : [...names].sort(naturalOrder);
  const breakers = rules.map(
    (rule) =>
      ({ brokenRules = [] }: Trial): boolean =>
        rule === UNNAMED_RULE ? brokenRules.length > 0 : brokenRules.includes(rule),
  );
  const changes = testFaults(designs, isChecked, breakers, "rules", settings);
  return rules.map((rule, index) => {
    const breaks = breakers[index] as Fault;
    const { pValue, worse } = changes[index] as FaultTest;
    const runs = bothSides(all, (trials) => trials.filter(breaks).length);
    const isNewlyCalled = forbiddenTool(rule) !== undefined && runs.baseline === 0;
    return { rule, ...runs, pValue, worse: worse || isNewlyCalled };
  });
}

/**
 * The test by pairs is the sharper where both sides have the same trials, and the test by task where
 * the baseline has more. So under replay both run, and share alpha.
 */
function testFaults(
  { design, pairs }: Designs,
  keeps: (trial: Trial) => boolean,
  faults: readonly Fault[],
  name: string,
  { alpha, seed }: ShuffleSettings,
): FaultTest[] {
  const level = SHARE_OF_ALPHA * alpha;
  const designs = pairs ? [design, pairs] : [design];
  const hasFault = (trial: Trial): boolean => faults.some((has) => has(trial));
  const tests = designs.map((whole) => {
    const kept = filterTrials(whole, keeps);
    if (isEmpty(kept) || !listTasks(kept).candidate.some((own) => own.some(hasFault))) return [];
    const shares = testShares(kept, faults, level / designs.length, new Random(seed).fork(name));
    // The shuffles look in both directions, and a fall is no fault.
    return shares.map(({ z, pValue }) => (z > 0 ? pValue : 1));
  });
  return faults.map((_, id) => {
    const pValue = Math.min(1, ...tests.map((pValues) => tests.length * (pValues[id] ?? 1)));
    return { pValue, worse: pValue <= level };
  });
}
