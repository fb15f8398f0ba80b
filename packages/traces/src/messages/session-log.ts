import type { AgentRun } from "@eea/core";
import type { Message } from "./message";
import { Transcript } from "./transcript";

/** The transcript of a coding agent's session, in which a person takes turns with the agent. */
export class SessionLog {
  readonly #transcript = new Transcript();
  #input: string | undefined;
  #lastTime: number | undefined;
  #latencyMs: number | undefined;

  add(message: Message): void {
    const isPrompt = message.role === "user" && message.text !== "" && message.results.length === 0;
    // Instructions, the environment and local commands come as user messages before the real one.
    if (isPrompt && !this.#transcript.hasBegun) this.#input = message.text;
    this.#transcript.add(message);

    if (message.timestamp === undefined) return;
    const time = Date.parse(message.timestamp);
    // The wait for a prompt is the person's time, not the agent's.
    if (!isPrompt && this.#lastTime !== undefined) {
      this.#latencyMs = (this.#latencyMs ?? 0) + Math.max(0, time - this.#lastTime);
    }
    this.#lastTime = Math.max(time, this.#lastTime ?? 0);
  }

  toRun(): Pick<AgentRun, "events" | "input" | "output" | "usage" | "latencyMs"> {
    return { ...this.#transcript.toRun(), input: this.#input, latencyMs: this.#latencyMs };
  }
}
