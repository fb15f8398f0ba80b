import type { AgentEvent, AgentRun } from "../../run/types";
import { remembered } from "../../text/remembered";
import { truncate } from "../../text/truncate";
import { soundsLikeEnding } from "../tool-names";
import type { Detection, Detector } from "./detector";

/** Runs that record their input, or runs that don't, and how many of them hold any answer or reply. */
interface Cohort {
  runs: number;
  withText: number;
}

type AnswerNote =
  | "clear"
  | { cohort: Cohort; hasText: boolean; isAnswered: boolean; events: number; last?: string };

const isEnding = remembered(soundsLikeEnding);

/**
 * The run has no final reply. A hand-off or a finishing tool is an answer.
 *
 * A run without any text may be one whose text wasn't recorded. It is judged only if most of the
 * runs like it have text.
 */
export function noAnswer(): Detector {
  const cohorts: [Cohort, Cohort] = [
    { runs: 0, withText: 0 },
    { runs: 0, withText: 0 },
  ];
  const notes: AnswerNote[] = [];
  return {
    add(run, calls) {
      const { input, output, events } = run;
      const cohort = cohorts[input === undefined ? 0 : 1];
      const hasText = isSaid(output) || events.some(({ reply }) => isSaid(reply));
      cohort.runs++;
      cohort.withText += Number(hasText);
      const isAnswered = hasAnswer(run, calls.at(-1));
      const last = events.at(-1)?.name;
      const note = { cohort, hasText, isAnswered, events: events.length, last };
      notes.push(isAnswered && hasText ? "clear" : note);
    },
    detections: () => notes.map(judge),
  };
}

function judge(note: AnswerNote): Detection {
  if (note === "clear") return note;
  const { cohort, hasText, isAnswered, events, last } = note;
  if (!hasText && cohort.withText <= cohort.runs / 2) return "not_measured";
  if (isAnswered) return "clear";
  if (last === undefined) return { event: null, detail: "events = 0" };
  return { event: events - 1, detail: `last event = ${truncate(last, 100)}` };
}

function hasAnswer({ events, output }: AgentRun, lastCall: AgentEvent | undefined): boolean {
  const after = events.slice(lastCall ? events.lastIndexOf(lastCall) + 1 : 0);
  if (after.some(({ reply }) => isSaid(reply))) return true;
  // A conversation's output is its last answer, which may be from an earlier turn.
  if (isSaid(output) && !events.some(({ reply }) => reply === output)) return true;
  return lastCall !== undefined && lastCall.error === undefined && isEnding(lastCall.name);
}

function isSaid(value: unknown): boolean {
  return typeof value === "string" ? /\S/.test(value) : value != null;
}
