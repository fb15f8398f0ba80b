import { OperationError } from "@eea/core/internal/errors";
import { SupervisedProcess } from "@eea/runtime";
import getStream from "get-stream";
import type { Agent } from "./agent";
import type { OtlpReceiver } from "./otlp-receiver";

const LONGEST_ANSWER = 2 ** 24;
/** How long an interrupted agent gets to export its last spans. */
const GRACE_MS = 1000;

/** An agent in any language: the task goes in as JSON, the answer comes out, and spans tell the rest. */
export function commandAgent(command: string, cwd: string, receiver: OtlpReceiver): Agent {
  return {
    async start({ task, trial }) {
      const inbox = await receiver.openInbox();
      const env = { ...inbox.environment(), EEA_TRIAL: String(trial) };
      let child: SupervisedProcess | undefined;
      return {
        async send({ input }) {
          child = new SupervisedProcess(["/bin/sh", "-c", command], { cwd, env });
          void child.writeLine(JSON.stringify({ ...task, input }));
          child.endInput();
          return readAnswer(child);
        },
        async close() {
          const end = await child?.stop(GRACE_MS);
          if (end?.error) {
            const message = `The agent's command ${end.description}.`;
            throw new OperationError("agent_cannot_start", message, { cause: end.error });
          }
          const run = await inbox.close();
          return { ...run, metadata: { ...run.metadata, stderr: child?.log.trim() || undefined } };
        },
      };
    },
  };
}

/** Its standard output. Rejects, with the end of its standard error, unless it exits with 0. */
async function readAnswer(child: SupervisedProcess): Promise<string> {
  const text = getStream(child.stdout, { maxBuffer: LONGEST_ANSWER }).catch(() => {
    throw new Error(`The command wrote over ${LONGEST_ANSWER / 2 ** 20} MiB.`);
  });
  const [answer, { code, description }] = await Promise.all([text, child.ended]);
  if (code === 0) return answer.replace(/\r?\n$/, "");
  const log = child.log.trim();
  const error = new Error(`The command ${description}${log ? `: ${log}` : "."}`);
  throw Object.assign(error, { exitCode: code });
}
