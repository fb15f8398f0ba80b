import type { KeyedCall } from "../../findings/call-keys";
import { findLoops, type Loop } from "../../findings/loops";
import { canonicalJson } from "../../json/canonical-json";
import { groupDigits } from "../../text/plural";
import { truncate } from "../../text/truncate";
import type { ExplainedTrial, FindingPlace, TaskFinding } from "./explanation";
import { listInWords, nameTrials } from "./list-in-words";

interface Cycle {
  /** A tool for each place in the cycle, as in "a failing pay". */
  names: string[];
  tools: string[];
  rounds: number[];
  evidence: FindingPlace[];
}

/** One finding for each cycle of calls, with the trials that repeat it and what it returns. */
export function loopFindings(
  trials: readonly ExplainedTrial[],
  calls: readonly KeyedCall[][],
): TaskFinding[] {
  const cycles = new Map<string, Cycle>();
  for (const [trial, own] of calls.entries()) {
    for (const loop of findLoops(own)) {
      const places = splitByPlace(own, loop);
      const tools = places.map((place) => (place[0] as KeyedCall).name);
      const names = places.map(
        (place, at) => `${isFailing(place) ? "a failing " : ""}${tools[at]}`,
      );
      const key = canonicalJson(names);
      const cycle = cycles.get(key) ?? { names, tools, rounds: [], evidence: [] };
      cycle.rounds.push(places[0]?.length ?? 0);
      cycle.evidence.push({
        trial,
        calls: Array.from({ length: loop.end - loop.start }, (_, at) => loop.start + at),
        detail: places.flatMap(describeResults).slice(0, 3).join("; "),
      });
      cycles.set(key, cycle);
    }
  }
  return Array.from(cycles.values(), (cycle) => ({
    kind: "loop",
    summary: summarize(cycle, trials),
    tools: [...new Set(cycle.tools)],
    evidence: cycle.evidence,
  }));
}

function summarize({ names, rounds, evidence }: Cycle, trials: readonly ExplainedTrial[]): string {
  const labels = [...new Set(evidence.map(({ trial }) => trials[trial]?.label ?? ""))];
  const subject = `${nameTrials(labels, "Trial")} ${labels.length === 1 ? "loops" : "loop"}`;
  const most = rounds.reduce((a, b) => Math.max(a, b));
  const times = `${rounds.every((count) => count === most) ? "" : "up to "}${groupDigits(most)} times`;
  if (names.length === 1) return `${subject}: ${names[0]} is called ${times} in a row.`;
  if (names.length === 2) return `${subject}: ${names[0]} alternates with ${names[1]}, ${times}.`;
  return `${subject}: ${listInWords(names)} come round ${times}.`;
}

/** For each place in the cycle, the calls made there. */
function splitByPlace(calls: readonly KeyedCall[], { start, end, period }: Loop): KeyedCall[][] {
  const places = Array.from({ length: period }, (): KeyedCall[] => []);
  for (const [at, call] of calls.slice(start, end).entries()) places[at % period]?.push(call);
  return places;
}

function isFailing(place: readonly KeyedCall[]): boolean {
  return place.every(({ error }) => error !== undefined);
}

function describeResults(place: readonly KeyedCall[]): string[] {
  const { name, result, error, resultKey } = place.at(-1) as KeyedCall;
  const outcome = error ?? result ?? "";
  if (outcome === "") return [];
  const when = place.every((call) => call.resultKey === resultKey) ? "always" : "finally";
  const verb = error === undefined ? "returns" : "fails with";
  return [`${name} ${when} ${verb} ${truncate(canonicalJson(outcome), 120)}`];
}
