/** A summary's state as one short line of JSON: lists in place of objects. It is never stored. */
import { packWords, unpackWords } from "../numeric/packed-words";
import { COUNT_NAMES, type Counts, type SummaryState } from "./state";

function toLists({ names, tasks, totals, modelCalls, ...rest }: SummaryState) {
  const { counts, cost, costSquared, gain, agents, errored } = totals;
  return [
    names.map(({ text, actions, calls, next }) => [text, actions, calls, next] as const),
    [tasks.ids, tasks.outcomes, tasks.loose, packWords(tasks.trajectories)],
    [COUNT_NAMES.map((name) => counts[name]), cost, costSquared, gain, agents, errored],
    modelCalls,
    rest,
  ] as const;
}

export function toCompactText(state: SummaryState): string {
  return JSON.stringify(toLists(state));
}

export function fromCompactText(line: string): SummaryState {
  const [names, tasks, totals, modelCalls, rest]: ReturnType<typeof toLists> = JSON.parse(line);
  const [ids, outcomes, loose, trajectories] = tasks;
  const [numbers, cost, costSquared, gain, agents, errored] = totals;
  const counts = Object.fromEntries(COUNT_NAMES.map((name, at) => [name, numbers[at]])) as Counts;
  return {
    names: names.map(([text, actions, calls, next]) => ({ text, actions, calls, next })),
    tasks: { ids, outcomes, loose, trajectories: unpackWords(trajectories) as Int32Array },
    totals: { counts, cost, costSquared, gain, agents, errored },
    modelCalls,
    ...rest,
  };
}
