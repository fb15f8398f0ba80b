import { invalidOption } from "@eea/core/internal/errors";
import type { AgentOptions } from "@eea/harness";
import type { Command } from "commander";
import { number } from "../../options/values";

export interface AgentFlags {
  agent?: string;
  promptAgent?: string;
  model?: string;
  name?: string;
  memory?: string;
  /** In seconds. */
  timeout?: number;
  passEnv?: string[];
  sandbox?: boolean;
  mount?: string[];
  allowNetwork?: boolean;
}

/** The flags of every command that tests an agent. */
export function addAgentFlags(command: Command): Command {
  return addAgentCommandFlags(command)
    .optionsGroup("Agent:")
    .option(
      "--memory <backend>",
      "sqlite (the default), cognitive, none, folder or a module's path",
    )
    .option("--timeout <seconds>", "the time for one request (default: 60)", number(0.001, 86_400))
    .optionsGroup("Options:");
}

/** The flags that describe the agent itself, and not the test. A queue's worker takes only these. */
export function addAgentCommandFlags(command: Command): Command {
  return command
    .optionsGroup("Agent:")
    .option(
      "--agent <command>",
      "a command in quotes, a module, baseline (the default), reader or llm",
    )
    .option("--prompt-agent <command>", "a program that takes a prompt and prints a reply")
    .option("--model <provider:name>", "the model of the llm agent")
    .option("--name <name>", "the agent's name in reports")
    .option("--pass-env <name...>", "environment variables that the agent gets")
    .option("--sandbox", "run each phase in bubblewrap (Linux)")
    .option("--mount <dir...>", "with --sandbox: further folders that the agent may read")
    .option("--allow-network", "with --sandbox: leave the network on")
    .optionsGroup("Options:");
}

/** For `new AgentSubprocess`. */
export function agentOptions(flags: AgentFlags): AgentOptions {
  const { agent, model, name, memory, timeout, passEnv, sandbox, mount, allowNetwork } = flags;
  if (!sandbox && (mount || allowNetwork)) {
    const flag = mount ? "--mount" : "--allow-network";
    throw invalidOption(`${flag} needs --sandbox.`);
  }
  return {
    command: agent,
    promptCommand: flags.promptAgent,
    model,
    name,
    memory,
    timeoutMs: timeout && Math.round(timeout * 1000),
    passEnv,
    sandbox: sandbox && { mount, allowNetwork },
  };
}
