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
  const known = new Map<string, IdCounts>();
  const notes: (Suspect[] | "clear" | "not_measured")[] = [];
  const findArgument = (tool: string, key: string): IdCounts =>
    getOrAdd(known, mapKey(`${tool}\n${key}`), () => ({ runs: 0, unseen: 0 }));
  return {
    add(run, calls) {
      if (!recordsSources(run, calls)) return void notes.push("not_measured");
      const sent = new Map<IdCounts, Sighting | undefined>();
      for (const { call, key, id, isSeen } of idsSent(run)) {
        const argument = findArgument(call.name, key);
        if (sent.get(argument) !== undefined) continue;
        sent.set(
          argument,
          isSeen() ? undefined : sighting(run, call, `${call.name}: ${key} = ${id}`),
        );
      }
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

interface SentId {
  call: AgentEvent;
  key: string;
  id: string;
  isSeen(): boolean;
}

function* idsSent({ input, metadata = {}, events, userTurns = [] }: AgentRun): Generator<SentId> {
  // The system prompt is in the metadata, as may be the user's or the session's id.
  const sources = [input, ...Object.values(metadata).filter((value) => typeof value === "string")];
  const texts: string[] = [];
  const lowerCaseText = (at: number): string => (texts[at] ??= asText(sources[at]).toLowerCase());
  const seen = new Set<string>();
  let turn = 0;
  for (const [index, call] of events.entries()) {
    for (; (userTurns[turn]?.before ?? events.length) <= index; turn++)
      sources.push(userTurns[turn]?.text);
    for (const { key, id } of idArguments(call.args)) {
      if (call.kind === "llm" || !LOOKS_LIKE_ID.test(id)) continue;
      // A user may type an order's number without its sign, or in lower case.
      const wanted = id.toLowerCase().replace(/^#/, "");
      const isSeen = (): boolean => {
        const holdsIt = (_: unknown, at: number): boolean => lowerCaseText(at).includes(wanted);
        // An id is most often from the input, or else from a recent result.
        if (!seen.has(wanted) && (holdsIt(input, 0) || sources.findLastIndex(holdsIt) >= 0))
          seen.add(wanted);
        return seen.has(wanted);
      };
      yield { call, key, id, isSeen };
    }
    const told = call.result ?? call.error;
    if (told !== undefined) sources.push(told);
  }
}
