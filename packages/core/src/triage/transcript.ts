import type { AgentRun, Warning } from "../run/types";
import type { RunFinding } from "./report";

/** One run, to be read from start to end, with what triage found in it. */
export interface Transcript {
  kind: "conversation";
  formatVersion: 1;
  run: AgentRun;
  findings: RunFinding[];
  warnings: Warning[];
}
