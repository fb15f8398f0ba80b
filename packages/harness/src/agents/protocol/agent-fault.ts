import type { AgentError } from "@eea/core";

/** The agent failed a request. That costs it the unit, and the run continues. */
export class AgentFault extends Error {
  override readonly name = "AgentFault";
  readonly code: AgentError["code"];

  constructor(code: AgentError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** A fault as plain data. Any other error is not the agent's fault, and is rethrown. */
export function toAgentError(error: unknown): AgentError {
  const { name, code, message } = Object(error) as AgentFault;
  if (name !== "AgentFault") throw error;
  return { code, message };
}
