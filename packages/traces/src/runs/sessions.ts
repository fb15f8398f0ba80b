/** Many tracers write a trace for each turn of a conversation, and tie them together with a session id. */
import type { AgentEvent, AgentRun, UserTurn } from "@eea/core";
import { isObject } from "@eea/core/internal/json";
import { totalUsage } from "@eea/core/internal/record";
import { findStartTime, gapFields, readGaps } from "@eea/core/internal/summary";
import { asText } from "@eea/core/internal/text";

/** The session key that keeps traces apart. */
export const NO_SESSIONS = "none";

/** What tracers call the id: `session.id`, `gen_ai.conversation.id`, `thread_id`, `sessionId`, `group_id`. */
const SESSION_ID = /(?:^|[._])(?:session|conversation|thread|chat)[._]?id$|^group_id$/i;
/** The operating system's thread, which OpenTelemetry notes on spans. */
const SYSTEM_THREAD = "thread.id";

/** The session ids in a run's metadata, each with its path. */
export function findSessionIds(metadata: unknown, depth = 1): [path: string, id: string][] {
  return Object.entries(isObject(metadata) ? metadata : {}).flatMap(([key, value]) => {
    if (isObject(value) && depth > 0)
      return findSessionIds(value, depth - 1).map(([path, id]): [string, string] => [
        `${key}.${path}`,
        id,
      ]);
    const isId = (typeof value === "string" && value !== "") || typeof value === "number";
    return isId && key !== SYSTEM_THREAD && SESSION_ID.test(key) ? [[key, String(value)]] : [];
  });
}

/** One run of a session's traces: in order of time if all have one, or else in the order given. */
export function joinSession(id: string, traces: readonly AgentRun[]): AgentRun {
  const time = (run: AgentRun): number => findStartTime(run) ?? Number.NaN;
  const isTimed = traces.every((run) => !Number.isNaN(time(run)));
  const ordered = isTimed ? traces.toSorted((a, b) => time(a) - time(b)) : traces;
  const turns = ordered.filter((run, at) => !isRestatedBy(run, ordered[at + 1]));
  const [first, last] = [turns[0], turns.at(-1)] as [AgentRun, AgentRun];
  if (turns.length === 1) return { ...first, runId: id };

  const events: AgentEvent[] = [];
  const userTurns: UserTurn[] = [];
  for (const run of turns) {
    const asked = run.input == null ? [] : [{ text: asText(run.input), before: 0 }];
    for (const { text, before } of run.userTurns ?? asked)
      userTurns.push({ text, before: events.length + before });
    const offset = events.length;
    for (const event of run.events) {
      const { parentEvent } = event;
      events.push(
        parentEvent === undefined ? event : { ...event, parentEvent: parentEvent + offset },
      );
    }
    // The run has one output, so an earlier answer that no event holds needs an event of its own.
    const reply = run === last ? "" : asText(run.output ?? "");
    if (reply && !run.events.some((event) => event.reply === reply))
      events.push({ kind: "reply", name: "reply", reply });
  }
  const known = <Key extends keyof AgentRun>(key: Key): NonNullable<AgentRun[Key]>[] =>
    turns.map((run) => run[key]).filter((value) => value != null);
  const sum = (values: number[]): number | undefined =>
    values.length > 0 ? values.reduce((a, b) => a + b) : undefined;
  return {
    runId: id,
    taskId: known("taskId")[0],
    trial: first.trial,
    agent: known("agent")[0],
    events,
    userTurns: userTurns.length > 0 ? userTurns : undefined,
    input: known("input")[0],
    output: last.output,
    success: known("success").includes(false) ? false : last.success,
    reward: last.reward,
    outcome: last.outcome,
    cost: sum(known("cost")),
    latencyMs: sum(known("latencyMs")),
    usage: totalUsage(turns.map((run) => ({ usage: run.usage ?? totalUsage(run.events) }))),
    expectedTools: known("expectedTools").length > 0 ? known("expectedTools").flat() : undefined,
    metadata: Object.assign({}, ...known("metadata"), gapFields(turns.flatMap(readGaps))),
  };
}

/** A log of chat requests has the whole conversation so far in each record. */
function isRestatedBy({ events, userTurns = [] }: AgentRun, next: AgentRun | undefined): boolean {
  return (
    next?.userTurns !== undefined &&
    userTurns.length > 0 &&
    next.userTurns.length > userTurns.length &&
    userTurns.every(({ text }, at) => next.userTurns?.[at]?.text === text) &&
    events.every(({ name }, at) => next.events[at]?.name === name)
  );
}
