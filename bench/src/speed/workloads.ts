/** The inputs of the speed benchmark, made from a seed. */
import { createWriteStream, readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Random } from "@eea/core/internal/numeric";

export const TOOLS =
  "search read_file write_file run_tests list_dir grep python browse lookup_user calculate plan answer".split(
    " ",
  );
const WORDS =
  "the flight order refund is was please confirm reservation payment customer policy and to of your".split(
    " ",
  );
const TASKS = 5000;

export type Records = Iterable<unknown>;

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
export const prose = (random: Random, words: number): string =>
  times(words, () => random.pick(WORDS)).join(" ");

function outcome(random: Random): object {
  return {
    task_id: `task-${random.int(1, TASKS)}`,
    success: random.chance(0.6),
    cost: random.int(1, 9999) / 1e4,
  };
}

/** Runs of 8 to 16 names, with `before` and `after`. Nearly every trajectory is unique. */
export function* smallRuns(count: number): Records {
  const random = new Random("small");
  const weights = (): object =>
    Object.fromEntries([..."ABCD"].map((key) => [key, random.int(1, 999) / 1000]));
  for (let run = 0; run < count; run++) {
    yield {
      ...outcome(random),
      trajectory: times(random.int(8, 16), () => random.pick(TOOLS)),
      before: weights(),
      after: weights(),
    };
  }
}

/** Runs of 8 to 16 tool calls with arguments, or of `length` each. */
export function* eventRuns(count: number, length?: number): Records {
  const random = new Random("events");
  const event = (): object => ({
    kind: "tool",
    name: random.pick(TOOLS),
    args: { query: prose(random, 2), limit: random.int(1, 5) },
    duration_ms: random.int(1, 900),
    ...(random.chance(0.05) && { error: "timed out" }),
  });
  for (let run = 0; run < count; run++)
    yield { ...outcome(random), events: times(length ?? random.int(8, 16), event) };
}

/** The same with ids, and with three calls to expect. Most fail, and so have a reason to report. */
export function* runsWithExpectedTools(count: number): Records {
  const random = new Random("expected");
  let index = 0;
  for (const run of eventRuns(count)) {
    const expected = times(3, () => random.pick(TOOLS));
    yield { ...(run as object), run_id: `run-${index++}`, expected_tools: expected };
  }
}

/** Runs of three names, each of a task of its own. */
export function* distinctTasks(count: number): Records {
  const random = new Random("tasks");
  for (let run = 0; run < count; run++)
    yield {
      ...outcome(random),
      task_id: `task-${run}`,
      trajectory: times(3, () => random.pick(TOOLS)),
    };
}

/** The lines of a Claude Code session: a prompt, 4 to 12 calls with their results, and an answer. */
export function claudeSession(session: number): object[] {
  const random = new Random(`session ${session}`);
  let line = 0;
  const entry = (type: string, message: object): object => ({
    parentUuid: line === 0 ? null : `${session}-${line}`,
    uuid: `${session}-${++line}`,
    isSidechain: false,
    sessionId: `session-${session}`,
    cwd: "/home/me/project",
    timestamp: new Date(1.7e12 + 1000 * line).toISOString(),
    type,
    message: { role: type, ...message },
  });
  const response = (block: object): object =>
    entry("assistant", {
      id: `msg_${session}_${line}`,
      model: "model-1",
      content: [block],
      usage: { input_tokens: 4, cache_read_input_tokens: 900 * line, output_tokens: 60 },
    });
  const call = (index: number): object[] => {
    const id = `toolu_${session}_${index}`;
    const result = { type: "tool_result", tool_use_id: id, content: prose(random, 200) };
    return [
      response({
        type: "tool_use",
        id,
        name: random.pick(TOOLS),
        input: { query: prose(random, 4) },
      }),
      entry("user", { content: [result] }),
    ];
  };
  return [
    entry("user", { content: prose(random, 30) }),
    ...times(random.int(4, 12), call).flat(),
    response({ type: "text", text: prose(random, 60) }),
  ];
}

/** tau-bench results, repeated to a size: those of a real file if one is given, else invented ones. */
export function* transcripts(bytes: number, realFile?: string): Records {
  const given = realFile ? JSON.parse(readFileSync(realFile, "utf8")) : inventedResults();
  const results: object[] = given.map(withTokens);
  const rounds = Math.ceil(bytes / JSON.stringify(results).length);
  for (let round = 0; round < rounds; round++) yield* results;
}

/** tau-bench stores no tokens. With these, at four characters each, every response has a price. */
function withTokens(result: { traj: { role: string }[] }): object {
  let history = 0;
  const traj = result.traj.map((message) => {
    const tokens = Math.ceil(JSON.stringify(message).length / 4);
    const usage = { prompt_tokens: history, completion_tokens: tokens };
    history += tokens;
    return message.role === "assistant" ? { ...message, model: "gpt-4o", usage } : message;
  });
  return { ...result, traj };
}

function inventedResults(): object[] {
  const random = new Random("transcripts");
  const policy = prose(random, 1000);
  const turn = (index: number): object[] => {
    const call = {
      id: `call_${index}`,
      type: "function",
      function: {
        name: random.pick(TOOLS),
        arguments: JSON.stringify({ query: prose(random, 4) }),
      },
    };
    const rows = times(10, () => ({ id: random.int(1, 9999), note: prose(random, 6) }));
    return [
      { role: "user", content: prose(random, 20) },
      { role: "assistant", content: null, tool_calls: [call] },
      { role: "tool", tool_call_id: call.id, content: JSON.stringify(rows) },
      { role: "assistant", content: prose(random, 60) },
    ];
  };
  return times(200, (run) => ({
    task_id: run % 50,
    trial: Math.floor(run / 50),
    reward: Number(random.chance(0.4)),
    info: { task: { instruction: prose(random, 80), actions: [] } },
    traj: [{ role: "system", content: policy }, ...times(random.int(2, 10), turn).flat()],
  }));
}

/** @param records Values, or their JSON text. */
export function writeRecords(
  path: string,
  records: Records,
  layout: "lines" | "array" = "lines",
): Promise<void> {
  const [open, between, close] = layout === "lines" ? ["", "\n", "\n"] : ["[", ",", "]"];
  function* blocks(): Iterable<string> {
    let [block, lead] = ["", open];
    for (const record of records) {
      block += lead + (typeof record === "string" ? record : JSON.stringify(record));
      lead = between;
      if (block.length < 2 ** 20) continue;
      yield block;
      block = "";
    }
    yield block + close;
  }
  // Flushed, or the kernel would still be writing it out on one of the cores that are being timed.
  return pipeline(blocks, createWriteStream(path, { flush: true }));
}
