/** Real runs with a known truth: one agent's trials dealt to two sides, one of them then altered. */
import { readFileSync } from "node:fs";
import { type AgentRun, type Comparison, compare } from "@eea/core";
import { listCalls } from "@eea/core/internal/compare";
import type { Random } from "@eea/core/internal/numeric";
import { publicData } from "@eea/tooling/requirements";
import { readRuns } from "@eea/traces";

export type Tasks = readonly (readonly AgentRun[])[];

interface Message {
  role: string;
  content?: string | null;
  tool_calls?: { function: { arguments: string } }[] | null;
}

const CHARACTERS_A_TOKEN = 4;

/** The 50 tasks with their 4 trials: calls, success, reward and an estimate of the tokens. */
export async function readTauBench(): Promise<Tasks> {
  const path = publicData("traces/tau-bench/gpt-4o-airline.json");
  const records: { traj: Message[] }[] = JSON.parse(readFileSync(path, "utf8"));
  const byTask = new Map<string | undefined, AgentRun[]>();
  for await (const run of readRuns([path])) {
    const { taskId, success, reward } = run;
    const events = listCalls(run).map((call) => ({ ...call, result: undefined }));
    const usage = { inputTokens: estimateTokens(records.shift()?.traj ?? []), outputTokens: 0 };
    byTask.set(taskId, [...(byTask.get(taskId) ?? []), { taskId, success, reward, usage, events }]);
  }
  return [...byTask.values()];
}

/** The file has no token counts. Each reply is charged for its own text and all that came before. */
function estimateTokens(messages: readonly Message[]): number {
  let [context, total] = [0, 0];
  for (const { role, content, tool_calls } of messages) {
    context += content?.length ?? 0;
    for (const call of tool_calls ?? []) context += call.function.arguments.length;
    if (role === "assistant") total += context;
  }
  return Math.round(total / CHARACTERS_A_TOKEN);
}

/** Deals each task's four trials out at random, two a side, and alters the candidate's. */
export function compareSplit(
  tasks: Tasks,
  random: Random,
  alter: (run: AgentRun) => AgentRun = (run) => run,
): Comparison {
  const dealt = tasks.map((trials) => random.shuffle(trials));
  const candidate = dealt.flatMap((trials) => trials.slice(2)).map(alter);
  const baseline = dealt.flatMap((trials) => trials.slice(0, 2));
  return compare(baseline, candidate, { seed: random.int(0, 2 ** 30) });
}

/** The same tasks with only some fields of their runs, so that the other tests take no time. */
export function keepOnly(tasks: Tasks, ...fields: (keyof AgentRun)[]): Tasks {
  return tasks.map((trials) =>
    trials.map((run) => ({
      taskId: run.taskId,
      events: [],
      ...Object.fromEntries(fields.map((field) => [field, run[field]])),
    })),
  );
}
