import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { type ProcessEnd, SupervisedProcess } from "@eea/runtime";
import { GRACE_MS, LONGEST_ANSWER } from "./command-agent";
import type { Connection } from "./connection";
import { ProcessLog } from "./process-log";

/** A process that stays up. It reads one line of JSON for each turn, and answers with one. */
export class Worker {
  readonly connection: Connection;
  readonly ended: Promise<ProcessEnd>;
  /** What it has written since its present trial began. */
  log = new ProcessLog();
  /** Whether it has ended, or still owes the answer to a turn that timed out. */
  isBroken = false;
  hasServed = false;
  readonly #process: SupervisedProcess;
  #requests = 0;
  #waiting: { id: string; resolve(answer: JsonObject): void } | undefined;
  #fault: string | undefined;

  constructor(command: readonly string[], cwd: string, connection: Connection) {
    this.connection = connection;
    // Without this, Python holds back the answers of a worker that forgets to flush.
    const env = { ...connection.environment, PYTHONUNBUFFERED: "1" };
    this.#process = new SupervisedProcess(command, {
      cwd,
      env,
      onLog: (text) => this.log.add(text),
    });
    this.#process.readLines({
      onLine: (line) => this.#take(line),
      longestLine: LONGEST_ANSWER,
      onLongLine: () => {
        this.#fault = `wrote a line of over ${LONGEST_ANSWER / 2 ** 20} MiB`;
        void this.#process.stop();
      },
    });
    this.ended = this.#process.ended.finally(() => {
      this.isBroken = true;
    });
  }

  /** Gives the answer with this request's id. It rejects if the process ends first. */
  async ask(request: JsonObject): Promise<JsonObject> {
    const id = String(++this.#requests);
    const answered = new Promise<JsonObject>((resolve) => {
      this.#waiting = { id, resolve };
    });
    void this.#process.writeLine(JSON.stringify({ request_id: id, ...request }));
    const answer = await Promise.race([answered, this.ended.then((end) => ({ end }) as const)]);
    if (!("request_id" in answer)) throw this.describeEnd(answer.end as ProcessEnd);
    return answer;
  }

  get isBusy(): boolean {
    return this.#waiting !== undefined;
  }

  describeEnd({ code, description }: ProcessEnd): Error {
    const message = this.log.after(`The agent's process ${this.#fault ?? description}`);
    return Object.assign(new Error(message), { exitCode: code });
  }

  /** An idle worker ends when its input does, and any other is interrupted. */
  async stop(): Promise<void> {
    this.isBroken = true;
    this.#process.endInput();
    await this.#process.stop(GRACE_MS);
  }

  /** Returns false for a line that is no answer, and so belongs in the log. */
  #take(line: string): boolean {
    // A print without a line break leaves its text before the answer.
    const start = line.startsWith("{") ? 0 : line.search(/\{\s*"(request_id|output|error)"/);
    const answer =
      start === -1 || !line.includes("request_id") ? undefined : decodeJsonText(line.slice(start));
    const waiting = this.#waiting;
    if (!isObject(answer) || String(answer.request_id) !== waiting?.id) return false;
    if (!("output" in answer || "error" in answer)) return false;
    this.log.add(line.slice(0, start));
    this.#waiting = undefined;
    waiting.resolve(answer);
    return true;
  }
}
