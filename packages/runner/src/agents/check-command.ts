import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { findProgram } from "@eea/runtime";
import type { EvalAgent } from "../config/eval-config";
import { findPython } from "./python-worker";

/** A program and its first argument, where the command is too plain for the shell to change them. */
const PLAIN_START = /^\s*([\w./+-]+)(?:\s+([\w./+-]+))?(?:\s|$)/;
const SCRIPT = /\.(py|[cm]?[jt]s|rb|sh|php|jar|go)$/;
/** What the shell does by itself, with no program of that name. */
const SHELL_WORDS =
  /^(\.|case|cd|command|eval|exec|exit|export|for|if|read|set|source|trap|ulimit|umask|unset|until|wait|while)$/;

/** Finds the typos that would make every trial crash: a program or a script that isn't there. */
export function findAgentProblem(agent: EvalAgent, cwd: string): string | undefined {
  if ("command" in agent) return checkCommand(agent.command, cwd)?.replace(/^/, "command: ");
  if (!("python" in agent)) return undefined;
  const file = agent.python.replace(/:\w+$/, "");
  if (findPython(cwd) === undefined) return "python: there is no python on PATH.";
  return file.endsWith(".py") && !existsSync(resolve(cwd, file))
    ? `python: there is no ${file} in ${cwd}.`
    : undefined;
}

function checkCommand(command: string, cwd: string): string | undefined {
  const [, program, script = ""] = PLAIN_START.exec(command) ?? [];
  if (program === undefined || SHELL_WORDS.test(program)) return undefined;
  if (findProgram(program, cwd) === undefined) {
    return program.includes("/") || existsSync(resolve(cwd, program))
      ? `"${program}" is not a program that can be run from ${cwd}. Name its interpreter first, or give the path of an executable file.`
      : `the program "${program}" is not on PATH. Install it, or give its path.`;
  }
  if (SCRIPT.test(script) && !existsSync(resolve(cwd, script)))
    return `there is no ${script} in ${cwd}. The command runs in the config's folder.`;
  return undefined;
}
