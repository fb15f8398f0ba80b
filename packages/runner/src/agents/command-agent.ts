import { OperationError } from "@eea/core/internal/errors";
import { SupervisedProcess } from "@eea/runtime";
import getStream from "get-stream";
import type { Agent } from "./agent";
import type { Connect } from "./connection";
import { ProcessLog } from "./process-log";
import { checkIsJson, turnRequest } from "./turn-request";

export const LONGEST_ANSWER = 2 ** 24;
/** How long an interrupted agent gets to export its last spans. */
export const GRACE_MS = 1000;

/** An agent in any language, started for each turn: that goes in as JSON, and the reply comes out. */
export function commandAgent(command: string, cwd: string, connect: Connect): Agent {
  return {
    async start(setup) {
      checkIsJson(setup.env);
      const connection = await connect();
      const inbox = connection.begin(setup);
      const env = {
        ...connection.environment,
        EEA_TRIAL: String(setup.trial),
        EEA_NOW: setup.now.toISOString(),
        EEA_SEED: String(setup.seed),
      };
      const log = new ProcessLog();
      let child: SupervisedProcess | undefined;
      return {
        async send(turn) {
          const isPlain = !setup.isConversation && setup.env === undefined;
          child = new SupervisedProcess(["/bin/sh", "-c", command], { cwd, env, onLog: log.add });
          void child.writeLine(JSON.stringify(isPlain ? setup.task : turnRequest(setup, turn)));
          child.endInput();
          return readAnswer(child, log);
        },
        async close(turns) {
          const end = await child?.stop(GRACE_MS);
          const run = await inbox.close(turns);
          connection.close();
          if (end?.error) {
            const message = `The agent's command ${end.description}.`;
            throw new OperationError("agent_cannot_start", message, { cause: end.error });
          }
          return { run: { ...run, metadata: { ...run.metadata, stderr: log.text || undefined } } };
        },
      };
    },
  };
}

/** Its standard output. Rejects, with the end of its standard error, unless it exits with 0. */
async function readAnswer(child: SupervisedProcess, log: ProcessLog): Promise<string> {
  const text = getStream(child.stdout, { maxBuffer: LONGEST_ANSWER }).catch(() => {
    throw new Error(`The command wrote over ${LONGEST_ANSWER / 2 ** 20} MiB.`);
  });
  const [answer, { code, description }] = await Promise.all([text, child.ended]);
  if (code === 0) return answer.replace(/\r?\n$/, "");
  throw Object.assign(new Error(log.after(`The command ${description}`)), { exitCode: code });
}
