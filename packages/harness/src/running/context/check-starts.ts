import { OperationError } from "@eea/core/internal/errors";
import { toAgentError } from "../../agents/protocol/agent-fault";
import { AgentStore } from "../../memory/agent-store";
import type { Surroundings } from "./connection";
import { Session } from "./session";

/** Starts the agent and its memory once. One that can't start is an error, and not a score of 0. */
export async function checkStarts(surroundings: Surroundings): Promise<void> {
  const { agent } = surroundings;
  const store = new AgentStore(agent.memory);
  const phase = new Session(surroundings, { phase: "test", store });
  try {
    await phase.start();
    await store.items.use(() => {});
  } catch (error) {
    const { code, message } = toAgentError(error);
    const hints = [
      agent.isolation === "sandbox"
        ? "In the sandbox it sees only its own folder and the runtime; add others with the option `mount`."
        : "It starts in an empty folder with few environment variables, and must reply to initialize.",
      // Such a program waits for its input to end, or replies in prose and exits.
      (code === "timeout" || message.startsWith("exited with code 0")) &&
        "For a program that takes a prompt and prints a reply, use the option `promptCommand` in place of the option `command`.",
    ];
    throw new OperationError(
      "agent_cannot_start",
      [`The agent "${agent.command}" can't start: it ${message}`, ...hints]
        .filter(Boolean)
        .join("\n"),
    );
  } finally {
    await phase.close();
  }
}
