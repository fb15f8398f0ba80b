import { type KeyedCall, keyCalls } from "../../findings/call-keys";
import type { ExpectedTool } from "../../run/types";
import { type Departure, departuresFrom } from "./departures";
import type { ExplainedTrial } from "./explanation";

/** Some trials, set against the best reference that their task has. */
export interface Contrast {
  departures: (Departure & { trial: number })[];
  /** How the findings name the trials, and all those that they could name. */
  subject: { noun: string; trials: readonly number[] };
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

  if (passing.length > 0 && failing.length > 0) {
    const references = passing.map((trial) => calls[trial] ?? []);
    return {
      departures: findDepartures(failing, calls, references),
      subject: { noun: "Failing trial", trials: failing },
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
      subject: { noun: "Trial", trials: all },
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
    subject: { noun: "Trial", trials: all },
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
