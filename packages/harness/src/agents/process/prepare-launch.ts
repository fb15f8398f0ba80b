import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { invalidOption } from "@eea/core/internal/errors";
import { resolveModel } from "@eea/models";
import { modelVariables } from "@eea/models/internal";
import { type Sandbox, SupervisedProcess, temporaryFolder } from "@eea/runtime";
import { programPath } from "../../programs";
import type { AgentListener, AgentUnderTest, RunningAgent } from "../agent-under-test";
import { AgentFault } from "../protocol/agent-fault";
import { LIMITS, mebibytes } from "../protocol/limits";
import type { ParsedAgentOptions } from "./agent-options";
import { locateCommand } from "./command";

const BUNDLED = ["baseline", "reader", "llm"] as const;

/** One of the harness's own programs, if any, and the user's command or file that goes with it. */
interface Program {
  own?: (typeof BUNDLED)[number] | "prompt" | "module";
  args: string[];
  /** The user's executable, and the files that their command names. */
  programs?: string[];
  files?: string[];
}

/** Finds the agent's program and files, and settles its environment and its sandbox. Returns the way to start it. */
export function prepareLaunch(options: ParsedAgentOptions, cwd: string): AgentUnderTest["start"] {
  const { model, passEnv, sandbox, timeoutMs } = options;
  const unset = passEnv.find((name) => process.env[name] === undefined);
  if (unset) throw invalidOption(`Can't pass on ${unset}: it is not set.`);
  const names = ["PATH", "LANG", ...passEnv];
  const { own, args, programs, files } = chooseProgram(options, cwd);
  const command = own ? [process.execPath, programPath(`${own}-agent`), ...args] : args;
  if (model) {
    // Refuses a missing key here, where the message reaches the user.
    resolveModel(model);
    const { keys, baseUrl } = modelVariables(model);
    names.push(...keys, baseUrl);
    command.push(model, String(timeoutMs));
  }
  const passed = Object.entries(process.env).filter(([name]) => names.includes(name));
  const env = Object.fromEntries(passed) as Record<string, string>;
  if (!sandbox) return (listener) => startProcess(command, env, listener);

  const { mount: given = [], allowNetwork } = sandbox === true ? {} : sandbox;
  const mount = [...given.map((path) => resolve(cwd, path)), ...(own ? ownFolders() : [])];
  return (listener, hidden, memoryFolder) => {
    const writable = memoryFolder ? [memoryFolder] : [];
    return startProcess(command, env, listener, {
      programs,
      files,
      mount,
      hidden,
      writable,
      allowNetwork,
    });
  };
}

function chooseProgram({ words, takesPrompt }: ParsedAgentOptions, cwd: string): Program {
  const [only = ""] = words.length === 1 && !takesPrompt ? words : [];
  const bundled = BUNDLED.find((name) => name === only);
  if (bundled) return { own: bundled, args: [] };
  const file = resolve(cwd, only);
  if (isModule(file)) return { own: "module", args: [file], files: [file] };
  const { program, args, paths: files } = locateCommand(words, cwd);
  const own = takesPrompt ? "prompt" : undefined;
  return { own, args: [program, ...args], programs: [program], files };
}

/** A script that names its interpreter is a program. */
function isModule(path: string): boolean {
  if (!/\.[cm]?[jt]s$/.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile())
    return false;
  return !readFileSync(path, "latin1").startsWith("#!");
}

/**
 * What the harness's own programs must read in the sandbox: their package, and the places where Node
 * looks for what that imports. In a workspace, those link to the package's siblings.
 */
function ownFolders(): string[] {
  const ownPackage = dirname(dirname(programPath("baseline-agent")));
  const folders = [ownPackage];
  for (let folder = ownPackage; folder !== dirname(folder); folder = dirname(folder)) {
    folders.push(join(dirname(folder), "node_modules"));
  }
  const siblings = ["core", "runtime", "models"].map((name) => join(dirname(ownPackage), name));
  return [...folders, ...siblings].filter(existsSync);
}

/** Starts an agent with a new working folder, `HOME` and `TMPDIR`, which go away with it. */
function startProcess(
  command: readonly string[],
  env: Record<string, string>,
  listener: AgentListener,
  sandbox?: Sandbox,
): RunningAgent {
  const folder = temporaryFolder();
  const make = (name: string): string =>
    mkdirSync(join(folder.path, name), { recursive: true }) as string;
  let child: SupervisedProcess;
  try {
    child = new SupervisedProcess(command, {
      cwd: make("work"),
      env: { HOME: make("home"), TMPDIR: make("tmp"), ...env },
      sandbox: sandbox && { ...sandbox, writable: [...sandbox.writable, folder.path] },
      onLog: listener.onLog,
    });
  } catch (error) {
    folder.remove();
    throw error;
  }
  child.readLines({
    onLine: (line) => void listener.onLine(line),
    longestLine: LIMITS.lineBytes,
    onLongLine: () =>
      listener.onFault(
        new AgentFault("limit", `wrote a line of over ${mebibytes(LIMITS.lineBytes)}`),
      ),
  });
  const ended = child.ended.then(({ description }) => {
    folder.remove();
    listener.onFault(new AgentFault("crash", description));
  });
  return { send: (line) => child.writeLine(line), stop: () => child.stop().then(() => ended) };
}
