import type { AgentRun } from "@eea/core";
import type { ProbeResult } from "./context/probes";
import type { Task, Unit } from "./context/unit";
import type { JobOutcome } from "./suite";

/**
 * A run for each unit and each probe. Only the units that count have `success`.
 *
 * @param toTaskId Must give two runs the same id only if they were set the same task, since `compare` pairs by it.
 */
export function toRuns(
  outcome: JobOutcome & { trial?: number },
  toTaskId: (task: Omit<Task, "kind">) => string,
  common: Record<string, unknown>,
): AgentRun[] {
  const { agentName: agent, units, unscored = [], probes, trial = 1 } = outcome;
  const choice = {
    bundled_agent: outcome.bundledAgent,
    reader_by_default: outcome.isChosenReader,
    memory_faults: outcome.memoryFaults,
  };
  const named = (task: Omit<Task, "kind">, run: AgentRun): AgentRun => {
    const [taskId, metadata] = [toTaskId(task), { ...common, ...choice, ...run.metadata }];
    return { taskId, runId: `${taskId}#${trial}`, trial, agent, ...run, metadata };
  };
  return [
    ...units.map((unit) => named(unit, { ...labelUnit(unit), ...unitToRun(unit) })),
    ...unscored.map((unit) => named(unit, unitToRun(unit))),
    ...probes.map((probe) => named({ ...probe, id: `probe/${probe.id}` }, probeToRun(probe))),
  ];
}

function labelUnit({ score, error }: Unit): Partial<AgentRun> {
  const graded = score === 0 ? "wrong" : score === 1 ? "right" : "partial";
  return { success: score === 1, reward: score, outcome: error?.code ?? graded };
}

function unitToRun(unit: Unit): AgentRun {
  const { kind, expected, score, reasoning, confidence, error, diagnosis, cost } = unit;
  const grade = { kind, expected, score, reasoning, confidence, error, diagnosis };
  return {
    latencyMs: unit.latencyMs,
    usage: cost?.usage,
    input: unit.question,
    output: unit.answer,
    events: unit.events,
    metadata: { ...unit.metadata, ...grade, characters_retrieved: cost?.charactersRetrieved },
  };
}

function probeToRun({ question, options, expected, before, after }: ProbeResult): AgentRun {
  return {
    ...(before.weights && after.weights && { before: before.weights, after: after.weights }),
    input: question,
    events: after.events,
    metadata: { kind: "probe", options, expected },
  };
}
