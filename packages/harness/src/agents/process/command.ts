import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, OperationError, toMessage } from "@eea/core/internal/errors";
import { findProgram } from "@eea/runtime";
import { split } from "shlex";

export interface Command {
  /** An absolute path. */
  program: string;
  args: string[];
  /** The files and folders that the arguments name. */
  paths: string[];
}

const SHELL_SYNTAX = /^(?:\|\|?|&&?|;|\d?>.*|<.*)$/;
/** After these comes the name of a module or a script, which a folder of that name must not replace. */
const NAMES_NO_PATH = new Set(["-m", "run"]);

/** Splits a command by the shell's rules of quoting. Nothing is expanded. */
export function splitCommand(command: string): string[] {
  const invalid = (problem: string): InputError =>
    new InputError("invalid_agent", `The agent's command ${JSON.stringify(command)} ${problem}`);
  let words: string[];
  try {
    words = split(command);
  } catch (error) {
    throw invalid(`can't be split into words: ${toMessage(error)}`);
  }
  if (words.length === 0) throw invalid("is empty.");
  const bare = command.replace(/"(?:[^"\\]|\\.)*"|'[^']*'|\\./gs, "_").split(/\s+/);
  if (bare.some((word) => SHELL_SYNTAX.test(word)) || /^\w+=/.test(words[0] as string)) {
    throw invalid("needs a shell, and is run without one. Put it in a script, and name that.");
  }
  return words;
}

/** Makes a command independent of the working folder, since the agent starts in an empty one. */
export function locateCommand([name = "", ...words]: readonly string[], cwd: string): Command {
  const program = findProgram(name, cwd);
  if (program === undefined) {
    const problem = existsSync(resolve(cwd, name))
      ? `can't be run as it is. Name its interpreter first, such as node or python3, or make it executable and give its path.`
      : `was not found${name.includes("/") ? "" : " on PATH"}. Give a command, a module, baseline, reader or llm.`;
    throw new OperationError("agent_cannot_start", `The agent can't start: "${name}" ${problem}`);
  }
  const paths: string[] = [];
  const args = words.map((word, index) => {
    const [, flag = "", value = word] = /^(--[\w-]+=)(.*)$/s.exec(word) ?? [];
    const path = resolve(cwd, value);
    if (value === "" || !existsSync(path)) return word;
    const isName = NAMES_NO_PATH.has(words[index - 1] ?? "") && /^[\w:-]+$/.test(word);
    if (isName) return word;
    paths.push(path);
    return flag + path;
  });
  return { program, args, paths };
}
