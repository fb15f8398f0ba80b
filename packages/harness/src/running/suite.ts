import type { AgentCost, AgentError, LevelId } from "@eea/core";
import type * as z from "zod";
import type { AgentUnderTest } from "../agents/agent-under-test";
import type { MemoryFault } from "../memory/find-faults";
import type { LevelContext, Unit } from "./context/level-context";
import type { ProbeResult } from "./context/probes";

/** What the harness can run: the levels, an evaluator or a benchmark. `Spec` and `Found` are plain JSON. */
export interface HarnessSuite<Spec, Found extends Findings = Findings> {
  /** Jobs on a queue name their suite by this. */
  name: string;
  /** Checks a job that comes from a queue. It must name no command and no path. */
  spec: z.ZodType<Spec>;
  run(spec: Spec, context: LevelContext): Promise<Found>;
}

export interface Findings {
  /** The units that count. */
  units: Unit[];
  /** Units outside the score, such as a control. They are written as runs without `success`. */
  unscored?: Unit[];
}

/** A part of a run that shares nothing with the others, such as one trial of one level. */
export interface Job<Spec> {
  /** Unique in the run. It names the job's log and its entries in the journal. */
  name: string;
  /** The level that it is a trial of, if any. */
  level?: LevelId;
  /** Whether it tests memory on generated text, whose wordings the agent `reader` knows. */
  suitsReader?: boolean;
  seed: string;
  spec: Spec;
}

export type JobOutcome<Found extends Findings = Findings> = Found & {
  agentName: string;
  bundledAgent?: "baseline" | "reader";
  /** The agent is `reader` because a memory was named and no agent. */
  isChosenReader?: true;
  /** The promises of a backend that the user's own was found to break. */
  memoryFaults?: MemoryFault[];
  isolation: AgentUnderTest["isolation"];
  judgeModel?: string;
  probes: ProbeResult[];
  stepErrors: AgentError[];
  cost?: AgentCost;
};
