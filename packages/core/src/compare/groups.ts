import { groupBy } from "../collections/group-by";
import { invalidOption } from "../errors/errors";
import { describeValue } from "../text/describe-value";
import { naturalOrder } from "../text/natural-order";
import type { ComparedGroup, Sides } from "./comparison";
import type { CompareSettings } from "./options";
import { compareOutcomes } from "./outcomes/compare-outcomes";
import { countOutcomes, type Owed, trialsOwed } from "./outcomes/count-outcomes";
import { type Pairing, pairByTask } from "./pairing";
import { bothSides, SIDES } from "./sides";
import type { Trial } from "./trials/trial";

/**
 * The outcome in each group of runs. Among many groups one would always look bad by chance, so
 * they share alpha equally.
 */
export function compareGroups(
  trials: Sides<readonly Trial[]>,
  whole: Pairing,
  owed: Owed,
  settings: CompareSettings,
): ComparedGroup[] {
  const byGroup = bothSides(trials, (own) => groupBy(own, ({ group }) => group));
  const keys = new Set([...byGroup.baseline.keys(), ...byGroup.candidate.keys()]);
  if (keys.size === 1 && keys.has(null)) {
    throw invalidOption(
      `No run has a value for ${describeValue(settings.by)}. Group by task or a key of the runs' metadata.`,
    );
  }

  // A group that has only a part of a task's trials doesn't owe it all of them.
  const splitsTasks = SIDES.some((side) =>
    [...whole.byTask[side].values()].some((own) => own.some((it) => it.group !== own[0]?.group)),
  );
  const alpha = settings.alpha / keys.size;
  return Array.from(keys, (key): ComparedGroup => {
    const group = bothSides(byGroup, (groups) => groups.get(key) ?? []);
    const pairing = pairByTask(group, whole.design.paired);
    const { design } = pairing;
    const outcomes = countOutcomes(
      pairing,
      splitsTasks && !settings.unevenTrials ? trialsOwed(pairing) : owed,
      settings.pairedNumbers,
    );
    const { verdict, success } = compareOutcomes(outcomes, { ...settings, alpha });
    return {
      key,
      runs: bothSides(group, ({ length }) => length),
      tasks: design.paired ? design.tasks.length : 0,
      verdict,
      success,
      missing: outcomes.missing.candidate,
    };
  }).sort((a, b) => (a.key === null ? 1 : b.key === null ? -1 : naturalOrder(a.key, b.key)));
}
