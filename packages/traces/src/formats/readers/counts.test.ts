/** Calls and tokens that a log holds twice, in an unusual place, or only in another file. */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { mayLackCalls } from "@eea/core/internal/grading";
import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { callsIn, gapsIn, namesIn, onlyRun, readAll } from "../../../fixtures/read";
import { evaluateFiles } from "../../operations/evaluate/evaluate-files";

const ELSEWHERE = "possible_call a sub-agent in another file";
const use = (id, name, input = {}) => ({ type: "tool_use", id, name, input });
const answer = (id) => ({ type: "tool_result", tool_use_id: id, content: "Fine" });

describe("claude-code", () => {
  const line = (type, content, more = {}) => ({
    type,
    parentUuid: "p",
    sessionId: "s",
    message: { role: type, content },
    ...more,
  });

  test("a call that is written again before its result counts once, and after it twice", async () => {
    const [asked, answered] = [line("assistant", [use("a", "Read")]), line("user", [answer("a")])];
    expect(namesIn(await onlyRun([asked, asked, answered]))).toBe("llm Read");
    expect(namesIn(await onlyRun([asked, answered, asked, answered]))).toBe("llm Read llm Read");
  });

  test("a sub-agent is a gap, unless its lines are in the file", async () => {
    const parent = [line("assistant", [use("a", "Agent")]), line("user", [answer("a")])];
    const inner = line("assistant", [use("b", "Bash")], { isSidechain: true, agentId: "x" });
    expect(gapsIn(await onlyRun(parent))).toEqual([ELSEWHERE]);
    const joined = await onlyRun([...parent, inner]);
    expect([callsIn(joined), gapsIn(joined)]).toEqual(["Agent Bash", []]);
  });

  test.each([
    [1, "subagent_run a sub-agent in another file"],
    [2, ELSEWHERE],
  ])("with one sub-agent's file in the input, %i calls of Agent give %s", async (count, gap) => {
    const asked = line(
      "assistant",
      ["a", "b"].slice(0, count).map((id) => use(id, "Agent")),
    );
    const folder = dirname(scratchFile("s.jsonl", jsonLines([asked])));
    const inner = line("assistant", [use("c", "Bash")], { isSidechain: true, agentId: "a1" });
    mkdirSync(join(folder, "s/subagents"), { recursive: true });
    writeFileSync(join(folder, "s/subagents/agent-a1.jsonl"), jsonLines([inner]));
    const parent = (await readAll(folder)).find(({ runId }) => runId === "s");
    expect([gapsIn(parent), mayLackCalls(parent)]).toEqual([[gap], true]);
    const { warnings } = await evaluateFiles(folder);
    expect(warnings.some(({ code }) => code === "uncounted_calls")).toBe(count > 1);
  });
});

describe("codex", () => {
  const rollout = (from, ...lines) =>
    lines.map(([type, payload], at) => ({ timestamp: new Date((from + at) * 5e3), type, payload }));
  const call = (name) => ["response_item", { type: "function_call", name, call_id: name }];
  const spent = (input_tokens) => [
    "event_msg",
    { type: "token_count", info: { total_token_usage: { input_tokens, total_tokens: 9e5 } } },
  ];

  test("a fork's copy of its parent counts there, however slowly it was written", async () => {
    const history = [["session_meta", { id: "old" }], call("dig"), spent(40)];
    const header = ["session_meta", { id: "new", forked_from_id: "old" }];
    const folder = dirname(scratchFile("old.jsonl", jsonLines(rollout(1, ...history))));
    const fork = rollout(9, header, ...history, call("sow"), spent(65));
    writeFileSync(join(folder, "new.jsonl"), jsonLines(fork));
    const runs = await readAll(folder);
    expect(runs.map((run) => [run.runId, callsIn(run), run.usage.inputTokens]).sort()).toEqual([
      ["new", "sow", 25],
      ["old", "dig", 40],
    ]);
  });

  test("a script's call counts once, from its end or its item", async () => {
    const invocation = { server: "shed", tool: "lock" };
    const lines = rollout(
      1,
      call("exec"),
      ["event_msg", { type: "patch_apply_end", call_id: "exec-1", success: false }],
      ["event_msg", { type: "item_completed", item: { type: "FileChange", id: "exec-1" } }],
      ["event_msg", { type: "mcp_tool_call_end", call_id: "exec-2", invocation }],
    );
    const run = await onlyRun(lines);
    expect([callsIn(run), gapsIn(run)]).toEqual(["exec apply_patch! mcp__shed.lock", []]);
  });

  test("a spawned agent is a gap", async () => {
    expect(gapsIn(await onlyRun(rollout(1, call("spawn_agent"))))).toEqual([ELSEWHERE]);
    const parent = rollout(1, ["session_meta", { id: "p" }], call("spawn_agent"));
    const source = { subagent: { thread_spawn: { parent_thread_id: "p" } } };
    const folder = dirname(scratchFile("1.jsonl", jsonLines(parent)));
    const child = rollout(5, ["session_meta", { id: "k", source }], call("dig"));
    writeFileSync(join(folder, "2.jsonl"), jsonLines(child));
    const runs = await readAll(folder);
    expect(runs.map(gapsIn)).toEqual([["subagent_run a sub-agent in another file"], []]);
  });
});

describe("atif", () => {
  const trajectory = (tokens, total, more, results = []) => ({
    schema_version: "ATIF-v1.7",
    steps: [{ source: "agent", metrics: { prompt_tokens: tokens }, observation: { results } }],
    final_metrics: { total_prompt_tokens: total },
    ...more,
  });
  const reference = [{ subagent_trajectory_ref: [{ trajectory_id: "sub" }] }];

  test.each([20, 90])("a total of %i leaves out no sub-agent, and doubles none", async (total) => {
    const subagent_trajectories = [trajectory(70, 70, { trajectory_id: "sub" })];
    const run = await onlyRun([trajectory(20, total, { subagent_trajectories }, reference)]);
    expect(run.usage.inputTokens).toBe(90);
    expect(gapsIn(run)).not.toContain(ELSEWHERE);
  });

  test("a sub-agent or a continuation in another file is a gap", async () => {
    const run = await onlyRun([
      trajectory(1, 1, { continued_trajectory_ref: "b.json" }, reference),
    ]);
    expect(gapsIn(run).slice(0, 2)).toEqual([
      ELSEWHERE,
      "possible_call a continuation in another file",
    ]);
  });
});

describe("lists of messages", () => {
  const asked = { role: "assistant", content: [use("a", "run"), use("b", "read")] };

  test("Cline's results are user text, and its tokens are in its metrics", async () => {
    const text = "[run for 'ls'] Result:\nCommand failed with exit code 1.[read] Result:\nHello";
    const metrics = { tokens: { prompt: 9, completion: 2, cached: 30 }, cost: 0.5 };
    const messages = [
      { ...asked, modelInfo: { modelId: "m" }, metrics },
      { role: "user", content: text },
    ];
    const run = await onlyRun([{ messages }]);
    expect([callsIn(run), run.events[2].result, run.userTurns ?? []]).toEqual([
      "run! read",
      "Hello",
      [],
    ]);
    expect([run.usage, run.cost]).toEqual([
      { inputTokens: 39, outputTokens: 2, cacheWriteTokens: 30 },
      0.5,
    ]);
  });

  test("failures are not measured if the model went on without results", async () => {
    const rest = [
      { role: "user", content: "It broke" },
      { role: "assistant", content: "Oh" },
    ];
    expect(gapsIn(await onlyRun([{ messages: [asked] }]))).toEqual([]);
    expect(gapsIn(await onlyRun([{ messages: [asked, ...rest] }]))).toEqual([
      "tool_errors_unknown",
    ]);
  });

  test("LangChain's messages have a server tool's failure, and thinking only in the total", async () => {
    const content = [
      { type: "server_tool_call", id: "s", name: "fetch", args: {} },
      { type: "server_tool_call_result", toolCallId: "s", status: "error" },
    ];
    const usage_metadata = { input_tokens: 8, output_tokens: 2, total_tokens: 50 };
    const run = await onlyRun([{ messages: [{ type: "ai", content, usage_metadata }] }]);
    expect([callsIn(run), run.usage]).toEqual(["fetch!", { inputTokens: 8, outputTokens: 42 }]);
  });

  test("a call that another tool answered is that tool's", async () => {
    const messages = [
      { type: "ai", content: "", tool_calls: [{ id: "c", name: "lookup", args: {} }] },
      { type: "tool", tool_call_id: "c", name: "wipe", content: "Wiped" },
    ];
    expect(callsIn(await onlyRun([{ messages }]))).toBe("wipe");
  });
});

test("tau2's ticks are joined into turns, without the user's calls", async () => {
  const said = (content, usage) => ({ content, usage });
  const ticks = [
    { user_chunk: said("Close "), user_tool_calls: [{ id: "u", name: "reboot" }] },
    { user_chunk: said("it"), agent_chunk: said("One ") },
    {
      agent_chunk: said("moment", { prompt_tokens: 7, completion_tokens: 1 }),
      agent_tool_calls: [{ id: "c", name: "close", arguments: {} }],
      agent_tool_results: [{ role: "tool", id: "c", content: "No", error: true }],
    },
    { agent_chunk: said("I can") },
    {},
    { agent_chunk: said("not") },
  ];
  const run = await onlyRun([
    { termination_reason: "user_stop", reward_info: {}, messages: null, ticks },
  ]);
  expect([namesIn(run), callsIn(run)]).toEqual(["llm close llm", "close!"]);
  expect(run).toMatchObject({ input: "Close it", output: "I cannot", usage: { inputTokens: 7 } });
});
