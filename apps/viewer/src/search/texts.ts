/** The texts that a run's page shows, which are those that a search looks at. */
import type { AgentEvent, AgentRun } from "@eea/core";
import { isAction } from "@eea/core/internal/record";

/** Every key and value in a value. A key and its plain value are one text, as on the page. */
export function listTexts(value: unknown, texts: string[] = []): string[] {
  if (Array.isArray(value)) for (const item of value) listTexts(item, texts);
  else if (typeof value === "object" && value !== null) {
    for (const [key, member] of Object.entries(value)) {
      if (typeof member === "object" && member !== null) {
        texts.push(key);
        listTexts(member, texts);
      } else if (member !== undefined) texts.push(`${key}: ${member}`);
    }
  } else if (value !== undefined) texts.push(String(value));
  return texts;
}

export function listEventTexts(event: AgentEvent, texts: string[] = []): string[] {
  const { kind, name, thinking, reply, error, args, result, metadata, agent, model } = event;
  const names = [isAction(event) ? undefined : kind, name === "llm" ? undefined : name];
  return listTexts([names, thinking, reply, error, args, result, metadata, agent, model], texts);
}

/** The fields of a run that its conversation doesn't show. */
export function pickDetails(run: AgentRun): Record<string, unknown> {
  const { system_prompt: prompt, ...others } = run.metadata ?? {};
  const metadata = typeof prompt === "string" ? others : { ...run.metadata };
  const fields = {
    run_id: run.runId,
    task_id: run.taskId,
    agent: run.agent,
    outcome: run.outcome,
    reward: run.reward,
    metric_scores: run.metricScores,
    expected_tools: run.expectedTools,
    before: run.before,
    after: run.after,
    metadata: Object.keys(metadata).length > 0 ? metadata : undefined,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** All but the system prompt, which many runs share, and which is indexed once. */
export function listRunTexts(run: AgentRun): string[] {
  const texts = listTexts([run.input, run.userTurns?.map(({ text }) => text), run.output]);
  for (const event of run.events) listEventTexts(event, texts);
  return listTexts(Object.values(pickDetails(run)), texts);
}

export function readSystemPrompt({ metadata }: AgentRun): string | undefined {
  return typeof metadata?.system_prompt === "string" ? metadata.system_prompt : undefined;
}
