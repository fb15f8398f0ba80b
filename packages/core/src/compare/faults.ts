/** Crashes and broken rules. The success rate hides them where a trial would have failed anyway. */
import { forbiddenTool, UNNAMED_RULE } from "../grading/rules/broken-rules";
import { Random } from "../numeric/random";
import { naturalOrder } from "../text/natural-order";
import type { FaultChange, RuleChange, Sides } from "./comparison";
import { filterTrials, isEmpty, listTasks, type TrialDesign } from "./design";
import { type Features, readShift, tabulate } from "./feature-table";
import { permutationTest } from "./permutation-test";
import { bothSides, SIDES } from "./sides";
import type { Trial } from "./trials/trial";

type Settings = { alpha: number; seed: number };

/**
 * The share of alpha that each of the two tests gets. They are two-sided and only a rise fails, so
 * at an alpha of 0.05 each adds at most 1% of false alarms to those of the outcome.
 */
const SHARE_OF_ALPHA = 0.4;

/** Do more runs crash? A candidate whose every run crashed is worse, however few they are. */
export function compareCrashes(design: TrialDesign, settings: Settings): FaultChange {
  const finished = filterTrials(design, ({ isOutage }) => !isOutage);
  const crashed = ({ error }: Trial): boolean => error !== undefined;
  const [change] = testFaults(finished, [crashed], "crashes", settings) as [FaultChange];
  const trials = listTasks(finished, "candidate").flat();
  return { ...change, worse: change.worse || (trials.length > 0 && trials.every(crashed)) };
}

/**
 * Is a rule broken more often? Calling a forbidden tool that the baseline never called takes no
 * test, and counts in any run, whether or not its task is compared.
 *
 * @returns The rules that either side broke, or `null` if a side was not checked against rules.
 */
export function compareRules(
  design: TrialDesign,
  all: Sides<readonly Trial[]>,
  settings: Settings,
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
  const changes = testFaults(filterTrials(design, isChecked), breakers, "rules", settings);
  return rules.map((rule, index) => {
    const breaks = breakers[index] as (trial: Trial) => boolean;
    const { pValue, worse } = changes[index] as FaultChange;
    const runs = bothSides(all, (trials) => trials.filter(breaks).length);
    const isNewlyCalled = forbiddenTool(rule) !== undefined && runs.baseline === 0;
    return { rule, ...runs, pValue, worse: worse || isNewlyCalled };
  });
}

/** One test for all the faults together, so that many rules raise no more false alarms than one. */
function testFaults(
  design: TrialDesign,
  faults: readonly ((trial: Trial) => boolean)[],
  name: string,
  { alpha, seed }: Settings,
): FaultChange[] {
  const trials = bothSides({ baseline: 0, candidate: 0 }, (_, side) =>
    listTasks(design, side).flat(),
  );
  const counts = faults.map((has) => bothSides(trials, (own) => own.filter(has).length));
  if (isEmpty(design) || counts.every(({ baseline, candidate }) => baseline + candidate === 0))
    return counts.map((count) => ({ ...count, pValue: 1, worse: false }));
  const table = tabulate(
    design,
    (trial): Features => new Map(faults.flatMap((has, id) => (has(trial) ? [[id, 1]] : []))),
  );
  const level = SHARE_OF_ALPHA * alpha;
  const findPValue = permutationTest(table, level, new Random(seed).fork(name));
  return counts.map((count, id) => {
    const { z } = readShift(table, id);
    // The shuffles look in both directions, and a fall is no fault.
    const pValue = z > 0 ? findPValue(z) : 1;
    return { ...count, pValue, worse: pValue <= level };
  });
}
