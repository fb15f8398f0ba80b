import type { KeyedCall } from "../../findings/call-keys";
import {
  type ArgumentDifference,
  argumentDifferences,
  describeDifferences,
} from "../../grading/tools/argument-differences";
import { canonicalJson } from "../../json/canonical-json";
import { truncate } from "../../text/truncate";
import type { TaskFinding } from "./explanation";

/** One way in which a trial does what none of the reference trials does. */
export interface Departure {
  kind: Exclude<TaskFinding["kind"], "loop">;
  tool?: string;
  calls: number[];
  detail: string;
  /** It concerns only free text, or an attempt that came to nothing, and so seldom changes an outcome. */
  minor: boolean;
  /** How far into the trial it lies, from 0 to 1. */
  position: number;
}

/** A call, told apart from the same call made earlier in its trial: booking twice is not booking once. */
interface Occurrence {
  id: string;
  call: KeyedCall;
  index: number;
  position: number;
}

interface Pair<Twin = Occurrence> {
  twin: Twin;
  differences: ArgumentDifference[];
}

/** Pairing calls by their arguments takes quadratic time, so only so many are tried for each. */
const MOST_CANDIDATES = 50;

/**
 * Gives a function that lists how a trial departs from the reference trials. Whatever varies among
 * those can't be what sets the trial apart. So a call is missing only if all of them make it, and
 * unusual only if none does. An unusual call is paired, where it can be, with the most alike call
 * of the same tool that a reference trial made and this one didn't.
 */
export function departuresFrom(
  references: readonly (readonly KeyedCall[])[],
): (calls: readonly KeyedCall[]) => Departure[] {
  const known = new Map<string, Occurrence & { trials: number }>();
  for (const occurrence of references.flatMap(numberOccurrences)) {
    const trials = (known.get(occurrence.id)?.trials ?? 0) + 1;
    known.set(occurrence.id, { ...occurrence, trials });
  }
  const orders = new Set(references.map(describeOrder));
  const toolsByReference = references.map(collectTools);

  return (calls) => {
    const own = numberOccurrences(calls);
    const ownIds = new Set(own.map(({ id }) => id));
    const unmade = new Set([...known.values()].filter(({ id }) => !ownIds.has(id)));
    const departures: Departure[] = [];

    // Calls that went through get the first pick, and of those the later ones, which are the retries.
    const unusual = own.filter(({ id }) => !known.has(id)).reverse();
    for (const { call, index, position } of unusual.sort((a, b) => failed(a) - failed(b))) {
      const departure = { tool: call.name, calls: [index], position };
      const closest = closestTo(call, unmade);
      if (closest) {
        unmade.delete(closest.twin);
        departures.push({ ...departure, ...describePair(call, closest) });
      } else {
        departures.push({ ...departure, kind: "extra_call", ...describeCall(call) });
      }
    }

    const missing = [...unmade].filter(({ trials }) => trials === references.length);
    for (const occurrence of missing) departures.push(toMissingCall(occurrence));
    // A tool that they all use is missing too, though each sends it arguments of its own.
    const accounted = collectTools([...calls, ...missing.map(({ call }) => call)]);
    for (const occurrence of unmade) {
      const { toolKey } = occurrence.call;
      if (accounted.has(toolKey) || !toolsByReference.every((it) => it.has(toolKey))) continue;
      accounted.add(toolKey);
      departures.push({ ...toMissingCall(occurrence), detail: "" });
    }

    if (departures.length > 0) return departures;
    const kind = orders.has(describeOrder(calls)) ? "same_calls" : "other_order";
    return [{ kind, calls: [], detail: "", minor: false, position: 0 }];
  };
}

function numberOccurrences(calls: readonly KeyedCall[]): Occurrence[] {
  const seen = new Map<string, number>();
  return calls.map((call, index) => {
    const key = `${call.callKey}${call.error === undefined ? "" : "!"}`;
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return { id: `${key}#${count}`, call, index, position: (index + 1) / calls.length };
  });
}

/** A call that went through has no twin among failed ones: what it did, the others never did. */
function closestTo<Twin extends Occurrence>(
  call: KeyedCall,
  candidates: Iterable<Twin>,
): Pair<Twin> | undefined {
  const tried: Pair<Twin>[] = [];
  for (const twin of candidates) {
    const { toolKey, args, error } = twin.call;
    if (toolKey !== call.toolKey) continue;
    if (error !== undefined && call.error === undefined) continue;
    tried.push({ twin, differences: argumentDifferences(args, call.args) });
    if (tried.length === MOST_CANDIDATES) break;
  }
  return tried.sort((a, b) => a.differences.length - b.differences.length)[0];
}

function describePair(
  call: KeyedCall,
  { twin, differences }: Pair,
): Pick<Departure, "kind" | "detail" | "minor"> {
  if (differences.length === 0) {
    return { kind: "failed_call", detail: truncate(call.error ?? "", 120), minor: false };
  }
  const minor = twin.call.error !== undefined || differences.every(isRewording);
  return { kind: "other_arguments", detail: describeDifferences(differences), minor };
}

function toMissingCall({ call, position }: Occurrence): Departure {
  return { kind: "missing_call", tool: call.name, calls: [], position, ...describeCall(call) };
}

function describeCall({ args, error }: KeyedCall): Pick<Departure, "detail" | "minor"> {
  const values = typeof args === "object" && args !== null ? Object.values(args) : [args];
  return {
    detail: args === undefined ? "" : truncate(canonicalJson(args), 120),
    minor: error !== undefined || (values.length > 0 && values.every(isProse)),
  };
}

function isRewording({ expected, actual }: ArgumentDifference): boolean {
  return isProse(expected) && isProse(actual);
}

/** A thought or a message, as opposed to an id, a date or a short query. */
function isProse(value: unknown): boolean {
  return typeof value === "string" && value.length > 60 && value.split(" ", 10).length === 10;
}

function failed({ call }: Occurrence): number {
  return Number(call.error !== undefined);
}

function collectTools(calls: readonly KeyedCall[]): Set<number> {
  return new Set(calls.map(({ toolKey }) => toolKey));
}

function describeOrder(calls: readonly KeyedCall[]): string {
  return calls.map(({ callKey }) => callKey).join();
}
