import { describe, expect, test } from "vitest";
import { MESSAGE_SAMPLES } from "../../../fixtures/message-samples";
import { callsIn, gapsIn, namesIn, onlyRun, toRuns } from "../../../fixtures/read";
import { at } from "../../../fixtures/story";

const sample = (name) => structuredClone(MESSAGE_SAMPLES[name].documents);
const tokensOf = ({ usage }) => [usage.inputTokens, usage.outputTokens];
const usage = (input_tokens, output_tokens) => ({ input_tokens, output_tokens });

describe("claude-code", () => {
  const lines = sample("claude-code").slice(1);
  const stream = (type, message, parent = null) => ({
    type,
    message,
    session_id: "s",
    parent_tool_use_id: parent,
  });
  const uses = (id, name, tokens, parent) =>
    stream("assistant", { id, content: [{ type: "tool_use", id, name }], usage: tokens }, parent);
  const turn = [uses("1", "Agent", usage(10, 1)), uses("2", "Grep", usage(500, 50), "1")];

  test("thinking is kept apart from the reply, and a sub-agent names its call", async () => {
    const says = (block) => stream("assistant", { id: "1", content: [block] });
    const thought = says({ type: "thinking", thinking: "Ask a helper." });
    const { events } = await onlyRun([thought, says({ type: "text", text: "On it." }), ...turn]);
    expect(events[0]).toMatchObject({ thinking: "Ask a helper.", reply: "On it." });
    expect(events.map(({ parentEvent }) => parentEvent)).toEqual([undefined, undefined, 1, 1]);
  });

  test("a fork has only what happened after it", async () => {
    const copy = lines.map((line) => ({ ...line, forkedFrom: { sessionId: "s0" } }));
    const own = [
      { ...lines[0], uuid: "x", parentUuid: "u5", message: { content: "And Bergen?" } },
      { ...lines[5], uuid: "y", message: { id: "m3", content: "Rain", usage: usage(50, 2) } },
    ];
    const run = await onlyRun([...copy, ...own]);
    expect([namesIn(run), run.input, tokensOf(run), run.metadata.forked_from]).toEqual([
      "llm",
      "And Bergen?",
      [50, 2],
      "s0",
    ]);
    await expect(toRuns(copy)).rejects.toMatchObject({ code: "no_runs" });
  });

  test("bookkeeping and local commands are no calls, turns or runs", async () => {
    const typed = (content, uuid) => ({ ...lines[0], uuid, message: { role: "user", content } });
    const noise = [
      { type: "tools-used", tools: ["Bash"] },
      { type: "api-request", querySource: "sdk", params: { model: "m", tool_choice: "auto" } },
      { type: "api-request-blob", message: { content: [{ type: "tool_use", name: "Bash" }] } },
      typed("<command-name>/usage</command-name>", "c1"),
      typed("<local-command-stdout>$0.10</local-command-stdout>", "c2"),
    ].map((line) => ({ sessionId: lines[0].sessionId, ...line }));
    const [run, plain] = [await onlyRun([...lines, ...noise]), await onlyRun(lines)];
    expect([run.events, run.userTurns, gapsIn(run)]).toEqual([plain.events, plain.userTurns, []]);
    await expect(toRuns(noise)).rejects.toMatchObject({ code: "no_runs" });
  });

  test("a resumed stream has only its own tokens and cost", async () => {
    const spent = (inputTokens, costUSD) => ({ m: { inputTokens, outputTokens: 1, costUSD } });
    const totals = { modelUsage: spent(900, 9), total_cost_usd: 9 };
    const result = { type: "result", ...totals, model_usage_since_last_result: spent(200, 2) };
    const run = await onlyRun([...turn, result, result]);
    expect([tokensOf(run), run.cost]).toEqual([[400, 2], 4]);
  });

  test("a stream that fails before the model speaks is an errored run", async () => {
    const failed = (session_id) => [
      { type: "system", subtype: "init", session_id },
      { type: "result", subtype: "error_during_execution", session_id },
    ];
    expect(await toRuns([...failed("a"), ...failed("b")])).toMatchObject([
      { runId: "a", metadata: { error: "error_during_execution" } },
      { runId: "b" },
    ]);
  });

  test("a stream's tokens are those of every turn and sub-agent", async () => {
    const result = (more) => ({ type: "result", duration_ms: 5, usage: usage(10, 1), ...more });
    const older = await onlyRun([...turn, result(), result()]);
    expect([tokensOf(older), older.latencyMs]).toEqual([[520, 52], 10]);

    const modelUsage = {
      large: { inputTokens: 2, cacheReadInputTokens: 8, outputTokens: 1 },
      small: { inputTokens: 600, outputTokens: 60 },
    };
    const crash = { subtype: "error_max_turns", total_cost_usd: 0, modelUsage: {} };
    const run = await onlyRun([...turn, result({ modelUsage, total_cost_usd: 2 }), result(crash)]);
    expect(run).toMatchObject({
      usage: { inputTokens: 610, outputTokens: 61, cachedInputTokens: 8 },
      cost: 2,
      metadata: { error: "error_max_turns" },
    });
  });
});

describe("codex", () => {
  const line = (second, type, payload) => ({ timestamp: at(second), type, payload });
  const said = (second, role, content) => line(second, "response_item", { role, content });
  const ran = (second, output) => [
    line(second, "response_item", { type: "function_call", call_id: "c", name: "shell" }),
    line(second, "response_item", { type: "function_call_output", call_id: "c", output }),
  ];
  const count = (second, total, last = total) =>
    line(second, "event_msg", {
      type: "token_count",
      info: {
        total_token_usage: usage(total, total / 10),
        last_token_usage: usage(last, last / 10),
      },
    });
  const header = (more) => line(0, "session_meta", { id: "child", ...more });

  test.each([
    ["Chunk ID: 7\nWall time: 0.1 seconds\nProcess exited with code 1\nOutput:\n", "shell!"],
    ['{"output":"no","metadata":{"exit_code":127}}', "shell!"],
    ["apply_patch verification failed: no such file", "shell!"],
    ["Exit code: 0\nWall time: 1 seconds\nOutput:\nProcess exited with code 1", "shell"],
    ["Wall time: 1 seconds\nProcess running with session ID 3", "shell"],
  ])("the output %j is %s", async (output, calls) => {
    const run = await onlyRun([header(), ...ran(1, output)]);
    expect([callsIn(run), gapsIn(run)]).toEqual([calls, []]);
  });

  const completed = (item) => line(2, "event_msg", { type: "item_completed", item });
  const [call, output] = ran(1, "Wall time: 1 seconds\nProcess running with session ID 31");
  const exit = completed({ type: "CommandExecution", id: "c", process_id: "31", exit_code: 2 });
  const poll = ran(3, "Process exited with code 2").map((it) => ({
    ...it,
    payload: { ...it.payload, call_id: "p", name: "write_stdin", arguments: '{"session_id":31}' },
  }));
  const mcp = { type: "McpToolCall", server: "depot", tool: "find", status: "failed" };
  test.each([
    ["an MCP tool's isError", [call, completed({ ...mcp, id: "c" }), output], "shell!"],
    ["a command that fails after its call", [call, output, exit], "shell!"],
    ["that failure once, if it was polled", [call, output, exit, ...poll], "shell write_stdin!"],
    [
      "a script's call",
      [call, completed({ ...mcp, id: "exec-1" }), output],
      "shell mcp__depot.find!",
    ],
    ["a script that throws", ran(1, "Script failed\nWall time 0.0 seconds"), "shell!"],
  ])("it shows %s", async (_, lines, calls) => {
    const run = await onlyRun([header(), ...lines]);
    expect([callsIn(run), gapsIn(run)]).toEqual([calls, []]);
  });

  test("a sub-agent leaves out the lines from before it was spawned", async () => {
    const spawned = header({ timestamp: at(5), source: { subagent: { thread_spawn: {} } } });
    const own = [...ran(6, "b"), count(6, 1000, 100)];
    const run = await onlyRun([spawned, ...ran(1, "a"), count(1, 900), ...own]);
    expect([callsIn(run), tokensOf(run)]).toEqual(["shell", [100, 10]]);
  });

  const copy = [said(0, "user", "List"), ...ran(0, "a"), count(0, 900), said(0, "user", "Sort")];
  test.each([
    ["continues", [count(1, 900), count(3, 1000, 100), count(3, 1000, 100)]],
    ["restarts", [count(3, 100)]],
  ])("a fork whose total %s leaves out its copy of the parent", async (_, counts) => {
    const own = [said(2, "assistant", "Sorted"), ...counts];
    const run = await onlyRun([header({ forked_from_id: "parent" }), ...copy, ...own]);
    expect([namesIn(run), run.input, tokensOf(run)]).toEqual(["llm", "Sort", [100, 10]]);
  });

  test("a fork that points to its parent's history has no copy", async () => {
    const fork = header({ forked_from_id: "parent", history_base: { thread_id: "parent" } });
    const run = await onlyRun([fork, ...ran(0, "a"), count(0, 1000, 100)]);
    expect([callsIn(run), tokensOf(run)]).toEqual(["shell", [100, 10]]);
  });

  test("a numbered rollout says where the copy ends", async () => {
    const lines = [header({ subagent_history_start_ordinal: 5 }), ...copy, ...ran(0, "b")];
    const run = await onlyRun(lines.map((it, ordinal) => ({ ...it, ordinal })));
    expect(run.events).toMatchObject([{ name: "llm" }, { result: "b" }]);
  });

  test("a total that restarts is added, and a turn that is stopped says so", async () => {
    const stop = line(4, "event_msg", { type: "turn_aborted", reason: "interrupted" });
    const run = await onlyRun([header(), ...ran(1, "a"), count(1, 900), count(2, 100), stop]);
    expect([tokensOf(run), run.metadata.error]).toEqual([[1000, 100], "interrupted"]);
  });
});

test("codex-exec has a run for each thread, whose total continues when it is resumed", async () => {
  const item = { id: "item_0", type: "command_execution", command: "make", exit_code: 2 };
  const turn = (thread_id, end) => [
    { type: "thread.started", thread_id },
    { type: "item.started", item: { ...item, exit_code: null } },
    { type: "item.completed", item },
    { type: "item.completed", item: { id: "item_1", type: "todo_list", items: [] } },
    end,
  ];
  const [resumed, failed] = await toRuns([
    ...turn("a", { type: "turn.completed", usage: usage(70, 7) }),
    ...turn("a", { type: "turn.completed", usage: usage(200, 9) }),
    ...turn("b", { type: "turn.failed", error: { message: "Quota" } }),
  ]);
  expect([callsIn(resumed), tokensOf(resumed), gapsIn(resumed)]).toEqual([
    "command_execution! command_execution!",
    [200, 9],
    [],
  ]);
  expect([failed.events[1].args, failed.metadata.error]).toEqual([{ command: "make" }, "Quota"]);
});

describe("gemini-cli", () => {
  test("writes a message again as it grows, and keeps a failing command's status as success", async () => {
    const response = { output: "Output: no\nExit Code: 2\nProcess Group PGID: 9" };
    const call = { id: "c", name: "run_shell_command", args: {}, status: "success" };
    const record = { id: "m", type: "gemini", content: "", tokens: { input: 5, output: 1 } };
    const grown = {
      ...record,
      toolCalls: [{ ...call, result: [{ functionResponse: { response } }] }],
    };
    const run = await onlyRun([
      { sessionId: "s", projectHash: "p" },
      record,
      grown,
      { $set: { messages: [record] } },
      { $rewindTo: "m" },
      { $patch: { updates: [{ id: "m", content: [{ functionCall: call }] }] } },
    ]);
    expect([namesIn(run), callsIn(run), tokensOf(run), gapsIn(run)]).toEqual([
      "llm run_shell_command",
      "run_shell_command!",
      [5, 1],
      [],
    ]);
  });

  test("streams an exit code where a command printed nothing", async () => {
    const run = await onlyRun([
      { type: "init", session_id: "s", model: "m" },
      { type: "tool_use", tool_id: "1", tool_name: "sh", parameters: {} },
      {
        type: "tool_result",
        tool_id: "1",
        status: "success",
        output: "Command exited with code: 3",
      },
    ]);
    expect(callsIn(run)).toBe("sh!");
  });

  test("streams its answer in pieces", async () => {
    const run = await onlyRun([
      { type: "init", session_id: "s", model: "m" },
      { type: "message", role: "user", content: "Read it" },
      { type: "tool_use", tool_id: "1", tool_name: "read_file", parameters: {} },
      { type: "tool_result", tool_id: "1", status: "error", error: { message: "Gone" } },
      ...["It is ", "gone."].map((content) => ({ type: "message", role: "assistant", content })),
      { type: "result", status: "success", stats: { ...usage(20, 3), total_tokens: 30 } },
    ]);
    expect([namesIn(run), callsIn(run), run.output, tokensOf(run)]).toEqual([
      "llm read_file llm",
      "read_file!",
      "It is gone.",
      [20, 10],
    ]);
  });
});

test("a fork of pi or OpenCode leaves out what is older than itself", async () => {
  const [header, ...entries] = sample("pi");
  const [session] = sample("opencode");
  session.info.time.created = Date.parse(at(1.5));
  for (const fork of [
    [{ ...header, parentSession: "p", timestamp: at(3.5) }, ...entries],
    [session],
  ]) {
    const run = await onlyRun(fork);
    expect([namesIn(run), tokensOf(run), gapsIn(run)]).toEqual(["llm", [30, 7], []]);
  }
});

test("a command's exit code is a failure in OpenCode, Amp and mini-swe-agent", async () => {
  const state = { status: "completed", input: {}, output: "no", metadata: { exit: "1" } };
  const part = { type: "tool", messageID: "m", callID: "1", tool: "bash", state };
  const run = { status: "done", result: { output: "no", exitCode: 1 } };
  const amp = [
    { role: "assistant", messageId: "0", content: [{ type: "tool_use", id: "1", name: "bash" }] },
    { role: "user", messageId: 1, content: [{ type: "tool_result", toolUseID: "1", run }] },
  ];
  const messages = [
    { role: "assistant", content: "```bash\nfalse\n```" },
    { role: "user", content: "<returncode>1</returncode>\n<output>\n</output>" },
  ];
  for (const document of [
    { type: "tool_use", sessionID: "s", part },
    { messages: amp },
    { trajectory_format: "mini-swe-agent-1", messages },
  ]) {
    expect(callsIn(await onlyRun([document]))).toBe("bash!");
  }
});

describe("inspect", () => {
  test("counts a sub-agent's calls and a provider's, but not a scorer's", async () => {
    const [log] = sample("inspect");
    const tool = (id, name, error) => ({ event: "tool", id, function: name, arguments: {}, error });
    log.samples[0].events = [
      tool("c1", "weather"),
      tool("x", "geocode", { message: "Offline" }),
      tool("c2", "weather"),
      { event: "span_begin", type: "scorers" },
      tool("y", "grade"),
    ];
    const search = {
      type: "tool_use",
      tool_type: "web_search",
      id: "w",
      name: "search",
      error: "Busy",
    };
    log.samples[0].messages.at(-1).content.unshift(search);
    expect(callsIn(await onlyRun([log]))).toBe("weather weather! geocode! search!");
  });

  test("keeps each score, and says why a sample ended early", async () => {
    const [log] = sample("inspect");
    const scores = { match: { value: "C" }, style: { value: 0.5 }, note: { value: "long" } };
    log.samples = [{ error: { message: "Boom" } }, { limit: { type: "token" }, scores }].map(
      (more) => ({ ...log.samples[0], ...more }),
    );
    const [errored, limited] = await toRuns([log]);
    expect([errored.success, errored.metadata.error]).toEqual([undefined, "Boom"]);
    expect([limited.metricScores, limited.metadata.error]).toEqual([
      { match: 1, style: 0.5 },
      "Reached the token limit.",
    ]);
  });
});

test("a benchmark's run that was stopped says why", async () => {
  const [results] = sample("tau2");
  results.simulations[0].termination_reason = "max_steps";
  const swe = (exit_status) => ({ history: [], trajectory: [], info: { exit_status } });
  const documents = [
    results,
    { task_id: 0, reward: 0, traj: [], info: { reward_info: null } },
    swe("submitted (exit_cost)"),
    swe("submitted"),
    {
      trajectory_format: "mini-swe-agent-1",
      messages: [],
      info: { exit_status: "LimitsExceeded" },
    },
  ];
  const runs = await Promise.all(documents.map((it) => onlyRun([it])));
  expect(runs.map(({ metadata }) => metadata.error)).toEqual([
    "max_steps",
    "Reached the limit on steps.",
    "submitted (exit_cost)",
    undefined,
    "LimitsExceeded",
  ]);
});

test("adk eval's results are read without their sessions, and as one JSON string", async () => {
  const actual_invocation = {
    user_content: { role: "user", parts: [{ text: "Weigh it" }] },
    intermediate_data: { tool_uses: [{ name: "weigh", args: {} }] },
    final_response: { role: "model", parts: [{ text: "4 kg" }] },
  };
  const metric = (metric_name, score, eval_status) => ({
    metric_name,
    score,
    eval_status,
    threshold: 1,
  });
  const eval_case_results = [
    {
      eval_id: "a",
      final_eval_status: 2,
      overall_eval_metric_results: [metric("match", 0.5, 2), metric("lower_is_better", 0.5, 1)],
      eval_metric_result_per_invocation: [{ actual_invocation }],
    },
    { eval_id: "b", final_eval_status: 3 },
    { eval_id: "c", final_eval_status: "2" },
  ];
  const [failed, unjudged, crashed] = await toRuns([JSON.stringify({ eval_case_results })]);
  expect(failed).toMatchObject({ taskId: "a", success: false, input: "Weigh it", output: "4 kg" });
  expect([namesIn(failed), failed.metricScores]).toEqual(["llm weigh llm", { match: 0.5 }]);
  expect([unjudged.success, crashed.metadata.error]).toEqual([
    undefined,
    "The agent gave no result.",
  ]);
});
