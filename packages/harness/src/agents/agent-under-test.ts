import type { MemorySource } from "../memory/resolve-memory";
import type { AgentFault } from "./protocol/agent-fault";

/** An agent that the harness can start repeatedly, such as an `AgentSubprocess`. */
export interface AgentUnderTest {
  readonly name: string;
  /** What is started. It must match for a run to be resumed. */
  readonly command: string;
  readonly isolation: "process" | "sandbox";
  readonly memory: MemorySource;
  /** The time for one request. */
  readonly timeoutMs: number;
  /**
   * @param hidden Files and folders that the agent should not see.
   * @param memoryFolder A folder that it must be able to write to.
   */
  start(listener: AgentListener, hidden: readonly string[], memoryFolder?: string): RunningAgent;
}

export interface AgentListener {
  /** A line of standard output. */
  onLine(line: string): void;
  /** A piece of standard error. */
  onLog(text: string): void;
  /** The agent ended, or broke a limit. */
  onFault(fault: AgentFault): void;
}

export interface RunningAgent {
  /** Resolves once the agent has taken the line, or has ended. */
  send(line: string): Promise<void>;
  /** Ends the agent and everything that it started. */
  stop(): Promise<void>;
}
