import { type Message, SUBAGENT_ELSEWHERE } from "./message";
import { type LoggedFields, MessageLog, parseTime } from "./message-log";

/** The tools with which Claude Code, Codex, Gemini CLI, OpenCode, Amp and Cursor start a sub-agent. */
const DELEGATING_TOOL =
  /^([Tt]ask|Agent|(\w+\.)?spawn_agent\w*|(invoke|delegate_to)_agent|codebase_investigator|generalist)$/;

/** The transcript of a coding agent's session, in which a person takes turns with the agent. */
export class SessionLog extends MessageLog {
  /** The sub-agents whose own messages are in this log, by any key that tells them apart. */
  readonly inlineSubagents = new Set<unknown>();
  #input: string | undefined;
  #lastTime: number | undefined;
  #latencyMs: number | undefined;
  /** An inherited prompt that the parent session has not answered, so that this one may. */
  #unanswered: Message | undefined;
  #hasPrompt = false;

  /** Whether nothing happened in it, as in a fork that was never continued. */
  get isEmpty(): boolean {
    return !this.hasBegun && !this.#hasPrompt && this.gaps.length === 0;
  }

  override add(message: Message): void {
    const { role, text, results, isNested } = message;
    const isPrompt = role === "user" && text !== "" && results.length === 0 && !isNested;
    if (isPrompt || role === "assistant") {
      const earlier = this.#unanswered;
      this.#unanswered = isPrompt && message.isInherited ? message : undefined;
      if (earlier && !isPrompt && !message.isInherited) {
        this.add({ ...earlier, isInherited: false, timestamp: message.timestamp });
      }
    }
    // Instructions, the environment and local commands come as user messages before the real one.
    if (isPrompt && !message.isInherited) {
      this.#hasPrompt = true;
      if (!this.hasBegun) this.#input = text;
    }
    const time = parseTime(message);
    super.add(message, time);
    if (message.timestamp === undefined || message.isInherited) return;

    // The wait for a prompt, or for what comes with one, is the person's time and not the agent's.
    const isAgents = role === "assistant" || results.length > 0 || isNested;
    if (isAgents && this.#lastTime !== undefined) {
      this.#latencyMs = (this.#latencyMs ?? 0) + Math.max(0, time - this.#lastTime);
    }
    this.#lastTime = Math.max(time, this.#lastTime ?? 0);
  }

  override toRun(options?: Parameters<MessageLog["toRun"]>[0]): LoggedFields {
    // Claude Code wraps its refusal of a call's arguments in a tag. No sub-agent began then.
    const started = this.events.filter(
      ({ kind, name, error }) =>
        kind === "tool" && DELEGATING_TOOL.test(name) && !error?.startsWith("<tool_use_error>"),
    );
    const count = started.length - this.inlineSubagents.size;
    if (count > 0) this.gaps.push({ ...SUBAGENT_ELSEWHERE, count });
    const run = super.toRun(options);
    run.input = this.#input;
    if (this.#latencyMs !== undefined) run.latencyMs = this.#latencyMs;
    return run;
  }
}
