import { type KeyedCall, keyCalls } from "../../findings/call-keys";
import type { ExpectedTool } from "../../run/types";
import { type Departure, departuresFrom } from "./departures";
import type { ExplainedTrial } from "./explanation";
import { nameTrials } from "./list-in-words";

/** Some trials, set against the best reference that their task has. */
export interface Contrast {
  departures: (Departure & { trial: number })[];
  /** Names those of the trials that share a finding, and says if the verb takes an s. */
  subject(trials: readonly number[]): { text: string; isOne: boolean };
  /** How sentences about the reference end: "a call that …", "other arguments than …". */
  words: { has: string; lacks: string; than: string; works: string };
}

/**
 * Failing trials are set against the passing ones. If none passed, they are set against the calls
 * that the task expects. Where neither tells anything, the others are set against the first trial.
 */
export function contrastTrials(
  trials: readonly ExplainedTrial[],
  calls: readonly KeyedCall[][],
  expected: readonly ExpectedTool[],
): Contrast {
  const all = [...trials.keys()];
  const passing = all.filter((trial) => trials[trial]?.success === true);
  const failing = all.filter((trial) => trials[trial]?.success === false);
  const naming =
    (noun: string, whole: readonly number[]): Contrast["subject"] =>
    (some) =>
      some.length === whole.length && some.length > 1
        ? { text: `Every ${noun.toLowerCase()}`, isOne: true }
        : {
            text: nameTrials(
              some.map((at) => trials[at]?.label ?? ""),
              noun,
            ),
            isOne: some.length === 1,
          };

  if (passing.length > 0 && failing.length > 0) {
    return {
      departures: findDepartures(
        failing,
        calls,
        passing.map((trial) => calls[trial] ?? []),
      ),
      subject: naming("Failing trial", failing),
      words: {
        has: "every passing trial makes",
        lacks: "no passing trial makes",
        than: "any passing trial",
        works: "works in a passing trial",
      },
    };
  }
  const unmet = unmetExpectations(failing, trials, expected);
  if (unmet.length > 0) {
    return {
      departures: unmet,
      subject: naming("Trial", all),
      words: {
        has: "the task expects",
        lacks: "the task doesn't expect",
        than: "the task expects",
        works: "the task expects",
      },
    };
  }
  const first = `trial ${trials[0]?.label}`;
  return {
    departures: findDepartures(all.slice(1), calls, calls.slice(0, 1)).filter(
      ({ kind }) => kind !== "same_calls",
    ),
    subject: naming("Trial", all),
    words: {
      has: `${first} makes`,
      lacks: `${first} doesn't`,
      than: first,
      works: `works in ${first}`,
    },
  };
}

function findDepartures(
  trials: readonly number[],
  calls: readonly KeyedCall[][],
  references: readonly KeyedCall[][],
): Contrast["departures"] {
  const find = departuresFrom(references);
  return trials.flatMap((trial) => find(calls[trial] ?? []).map((found) => ({ ...found, trial })));
}

/** A list of expected calls seldom has the look-ups, so a call beyond it is no departure. */
function unmetExpectations(
  failing: readonly number[],
  trials: readonly ExplainedTrial[],
  expected: readonly ExpectedTool[],
): Contrast["departures"] {
  const byNameAlone = new Set(
    expected.flatMap(({ name, args }) => (args === undefined ? name : [])),
  );
  const [reference = [], ...calls] = keyCalls(
    [expected, ...trials.map((trial) => trial.calls)].map((list) =>
      list.map((call) => (byNameAlone.has(call.name) ? { ...call, args: undefined } : call)),
    ),
  );
  return findDepartures(failing, calls, [reference]).filter(({ kind }) =>
    ["other_arguments", "failed_call", "missing_call"].includes(kind),
  );
}
