import type { AgentRun } from "@eea/core";
import type { ProbeResult } from "./context/probes";
import type { Unit } from "./context/unit";
import type { JobOutcome } from "./suite";

interface RunLabels {
  /** Two runs must get the same id only if they were set the same task, since `compare` pairs by it. */
  taskId(id: string, task: { question: string; expected: unknown }): string;
  trial?: number;
  metadata: Record<string, unknown>;
}

/** A run for each unit and each probe. Only the units that count have `success`. */
export function toRuns(outcome: JobOutcome, labels: RunLabels): AgentRun[] {
  const { agentName: agent, units, unscored = [], probes } = outcome;
  const { trial = 1 } = labels;
  const choice = {
    bundled_agent: outcome.bundledAgent,
    reader_by_default: outcome.isChosenReader,
    memory_faults: outcome.memoryFaults,
  };
  const named = (taskId: string, run: AgentRun): AgentRun => {
    const metadata = { ...labels.metadata, ...choice, ...run.metadata };
    return { taskId, runId: `${taskId}#${trial}`, trial, agent, ...run, metadata };
  };
  return [
    ...units.map((unit) =>
      named(labels.taskId(unit.id, unit), {
        success: unit.score === 1,
        reward: unit.score,
        outcome: resultLabel(unit),
        ...unitToRun(unit),
      }),
    ),
    ...unscored.map((unit) => named(labels.taskId(unit.id, unit), unitToRun(unit))),
    ...probes.map((probe) => named(labels.taskId(`probe/${probe.id}`, probe), probeToRun(probe))),
  ];
}

function resultLabel({ score, error }: Unit): string {
  if (error) return error.code;
  if (score === 0) return "wrong";
  return score === 1 ? "right" : "partial";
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
