import { getOrAdd } from "../../collections/group-by";
import { idArguments } from "../../findings/id-arguments";
import type { AgentEvent, AgentRun } from "../../run/types";
import { asText } from "../../text/as-text";
import { mapKey } from "../../text/digest";
import { type Detector, type Sighting, sighting } from "./detector";

/** One argument of one tool: how many runs sent an id in it, and how many an unseen one. */
interface IdCounts {
  runs: number;
  unseen: number;
}

interface Suspect {
  argument: IdCounts;
  sighting: Sighting;
}

const LOOKS_LIKE_ID = /^(?=.*[A-Za-z])(?=.*\d).{5,200}$/;
const FEWEST_FOR_A_HABIT = 5;

/**
 * A call sends an id that is in no earlier input, user turn, system prompt or result.
 *
 * Where most runs send an unseen id in some argument, the agent is meant to make it up, or gets it
 * from somewhere that the trace leaves out. That argument is not held against any run.
 */
export function unseenId(): Detector {
  const byTool = new Map<string, Map<string, IdCounts>>();
  const notes: (Suspect[] | "clear" | "not_measured")[] = [];
  const findArgument = (tool: string, key: string): IdCounts => {
    const byKey = getOrAdd(byTool, mapKey(tool), () => new Map<string, IdCounts>());
    return getOrAdd(byKey, mapKey(key), () => ({ runs: 0, unseen: 0 }));
  };
  return {
    add(run, calls) {
      if (!recordsSources(run, calls)) return void notes.push("not_measured");
      const sent = new Map<IdCounts, Sighting | undefined>();
      visitIds(run, (call, key, id, isSeen) => {
        const argument = findArgument(call.name, key);
        if (sent.get(argument) !== undefined) return;
        sent.set(
          argument,
          isSeen(id) ? undefined : sighting(run, call, `${call.name}: ${key} = ${id}`),
        );
      });
      const suspects: Suspect[] = [];
      for (const [argument, found] of sent) {
        argument.runs++;
        if (found === undefined) continue;
        argument.unseen++;
        suspects.push({ argument, sighting: found });
      }
      notes.push(suspects.length > 0 ? suspects : "clear");
    },
    detections: () =>
      notes.map((note) =>
        typeof note === "string"
          ? note
          : (note.find(({ argument }) => !isHabit(argument))?.sighting ?? "not_measured"),
      ),
  };
}

function isHabit({ runs, unseen }: IdCounts): boolean {
  return unseen >= FEWEST_FOR_A_HABIT && unseen > runs / 2;
}

/** Whether the trace holds what the agent was told: the input, the later turns and the results. */
function recordsSources(run: AgentRun, calls: readonly AgentEvent[]): boolean {
  const { input, events, userTurns } = run;
  if (input === undefined || !calls.some(({ args }) => args !== undefined)) return false;
  if (calls.length > 1 && calls.every(({ result }) => result === undefined)) return false;
  // A model that speaks twice with no call between was answered by someone.
  const isDialogue = events.some(
    ({ kind }, at) => kind === "llm" && events[at + 1]?.kind === "llm",
  );
  return userTurns !== undefined || !isDialogue;
}

/** Visits each id that a call sends. `isSeen` is slow, and holds only during the visit. */
function visitIds(
  { input, metadata = {}, events, userTurns = [] }: AgentRun,
  visit: (call: AgentEvent, key: string, id: string, isSeen: (id: string) => boolean) => void,
): void {
  // The system prompt is in the metadata, as may be the user's or the session's id.
  const sources = [input, ...Object.values(metadata).filter((value) => typeof value === "string")];
  const texts: string[] = [];
  const lowerCaseText = (at: number): string => (texts[at] ??= asText(sources[at]).toLowerCase());
  const seen = new Set<string>();
  const isSeen = (id: string): boolean => {
    if (seen.has(id)) return true;
    // A user may type an order's number without its sign, or in lower case.
    const wanted = id.slice(Number(id.startsWith("#"))).toLowerCase();
    const holdsIt = (_: unknown, at: number): boolean => lowerCaseText(at).includes(wanted);
    // An id is most often from the input, or else from a recent result.
    if (holdsIt(input, 0) || sources.findLastIndex(holdsIt) >= 0) seen.add(id);
    return seen.has(id);
  };
  let turn = 0;
  events.forEach((call, index) => {
    for (; (userTurns[turn]?.before ?? events.length) <= index; turn++)
      sources.push(userTurns[turn]?.text);
    if (call.kind !== "llm")
      for (const { key, id } of idArguments(call.args))
        if (LOOKS_LIKE_ID.test(id)) visit(call, key, id, isSeen);
    const told = call.result ?? call.error;
    if (told !== undefined) sources.push(told);
  });
}
