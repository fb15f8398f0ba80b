import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Sandbox, SupervisedProcess, temporaryFolder } from "@eea/runtime";
import type { AgentListener, RunningAgent } from "../agent-under-test";
import { AgentFault } from "../protocol/agent-fault";
import { LIMITS, mebibytes } from "../protocol/limits";

/** Starts an agent with a new working folder, `HOME` and `TMPDIR`, which go away with it. */
export function startProcess(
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
