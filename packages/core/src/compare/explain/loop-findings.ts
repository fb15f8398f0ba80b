import { canonicalJson } from "../../json/canonical-json";
import { groupDigits } from "../../text/plural";
import { truncate } from "../../text/truncate";
import type { KeyedCall } from "./call-keys";
import type { TaskFinding } from "./explanation";
import { findLoops, roundsOf } from "./find-loops";
import { listOf } from "./list-of";

/** One finding for each loop of a trial, with what its calls returned. */
export function loopFindings(
  calls: readonly KeyedCall[],
  trial: number,
  label: string,
): TaskFinding[] {
  return findLoops(calls).map((loop) => {
    const places = roundsOf(calls, loop);
    const names = places.map((place) => `${isFailing(place) ? "a failing " : ""}${place[0]?.name}`);
    const times = `${groupDigits(places[0]?.length ?? 0)} times`;
    const cycle =
      loop.period === 1
        ? `it calls ${names[0]} ${times} in a row`
        : loop.period === 2
          ? `${names[0]} alternates with ${names[1]}, ${times}`
          : `it goes through ${listOf(names)}, ${times}`;
    return {
      kind: "loop",
      summary: `Trial ${label} loops: ${cycle}.`,
      tools: [...new Set(places.map((place) => (place[0] as KeyedCall).name))],
      evidence: [
        {
          trial,
          calls: Array.from({ length: loop.end - loop.start }, (_, at) => loop.start + at),
          detail: places.flatMap(describeResults).slice(0, 3).join("; "),
        },
      ],
    };
  });
}

function isFailing(place: readonly KeyedCall[]): boolean {
  return place.every(({ error }) => error !== undefined);
}

function describeResults(place: readonly KeyedCall[]): string[] {
  const { name, result, error, resultKey } = place.at(-1) as KeyedCall;
  const outcome = error ?? result ?? "";
  if (outcome === "") return [];
  const when = place.every((call) => call.resultKey === resultKey) ? "each time" : "at last";
  const verb = error === undefined ? "returns" : "fails with";
  return [`${name} ${when} ${verb} ${truncate(canonicalJson(outcome), 120)}`];
}
