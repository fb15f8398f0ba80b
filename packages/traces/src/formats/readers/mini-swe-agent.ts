import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { readError, readObject } from "@eea/core/internal/record";
import { readObjects, requireList, requireObject } from "../../bytes/json/fields";
import { type CallResult, type Message, messageFrom } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readMessage } from "../messages/read-message";
import { isFailingExit, toResult } from "../messages/read-result";
import { responseIn } from "../spans/payload";
import type { RecordFormat } from "../trace-format";

const COMMAND_BLOCK = /```(?:bash|mswea_bash_command)\s*\n(.*?)\n```/gs;
const EXIT_CODE = /^\s*(?:<returncode>|\{\s*"returncode":\s*)(-?\d+)/;

/** A trajectory of mini-swe-agent: `{trajectory_format, info, messages}`. Its one tool is `bash`. */
export const miniSweAgent: RecordFormat = {
  name: "mini-swe-agent",
  unit: "record",
  detect: (value) => String(value.trajectory_format).startsWith("mini-swe-agent"),
  read({ value }) {
    const record = requireObject(value);
    const log = new MessageLog();
    let awaitsOutput = false;
    readObjects(requireList(record.messages, "messages"), "messages", (item) => {
      if (item.role === "exit") return;
      const message = readTurn(item, awaitsOutput);
      awaitsOutput = message.calls.length > 0;
      log.add(message);
    });
    const info = readObject(record.info, "info") ?? {};
    const run = log.toRun({ withoutResults: true });
    return {
      ...run,
      taskId: record.instance_id,
      output: info.submission || run.output,
      cost: valueAt(info, "model_stats.instance_cost"),
      exit_status: info.exit_status,
      error: info.exit_status === "Submitted" ? undefined : info.exit_status || undefined,
    };
  },
};

function readTurn(item: JsonObject, awaitsOutput: boolean): Message {
  const { extra: given, ...fields } = item;
  const message = item.object === "response" ? responseIn(item) : readMessage(fields);
  const extra = readObject(given, "extra") ?? {};
  if (message.role !== "assistant") {
    // Without function calling, the user's turn holds the output of the command.
    const isOutput = message.role === "user" && awaitsOutput && message.results.length === 0;
    const results = isOutput ? [{ result: message.text }] : message.results;
    if (results.length === 0) return message;
    const marked = results.map((it) => withExitCode(it, extra));
    return messageFrom("tool", { results: marked, gaps: message.gaps });
  }
  if (message.calls.length === 0) {
    message.calls = findCommands(message.text, extra).map((command) => ({
      name: "bash",
      args: { command },
    }));
  }
  message.usage ??= responseIn(extra.response).usage;
  return message;
}

/** Version 2 notes the commands that it parsed. Version 1 runs a block only if there is just one. */
function findCommands(text: string, { actions }: JsonObject): unknown[] {
  if (Array.isArray(actions)) return actions.map((action) => valueAt(action, "command"));
  const blocks = [...text.matchAll(COMMAND_BLOCK)].map(([, command = ""]) => command.trim());
  return blocks.length === 1 ? blocks : [];
}

/** Version 2 notes the exit code. In version 1 it opens the output. */
function withExitCode(outcome: CallResult, extra: JsonObject): CallResult {
  const { id, result } = outcome;
  const exception = readError(extra.exception_info);
  if (exception !== undefined) return { id, error: exception };
  const written = typeof result === "string" ? EXIT_CODE.exec(result)?.[1] : undefined;
  const code = extra.returncode ?? (written && Number(written));
  if (code == null || outcome.error !== undefined) return { hidesFailure: true, ...outcome };
  return { id, ...toResult(result, isFailingExit(code)) };
}
