import { gzipSync } from "node:zlib";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { callsIn } from "../../fixtures/read";
import { read } from "../../fixtures/read-with-warnings";
import { at } from "../../fixtures/story";
import { evaluateFiles } from "../operations/evaluate/evaluate-files";

/** A prompt, a call and its result, for 100 tokens. */
function turn(second, tool, id = `msg_${tool.padEnd(24, "0")}`) {
  const line = (step, role, message) => ({
    parentUuid: second + step === 0 ? null : "earlier",
    type: role,
    message: { role, ...message },
    uuid: `${tool}-${step}-`.padEnd(36, "0"),
    timestamp: at(second + step),
  });
  const usage = { input_tokens: 100, output_tokens: 1 };
  return [
    line(0, "user", { content: `Use ${tool}` }),
    line(1, "assistant", { id, usage, content: [{ type: "tool_use", id: tool, name: tool }] }),
    line(2, "user", { content: [{ type: "tool_result", tool_use_id: tool, content: "ok" }] }),
  ];
}
const session = (sessionId, ...lines) =>
  jsonLines(lines.flat().map((line) => ({ sessionId, ...line })));
const [bash, grep, edit] = [turn(0, "Bash"), turn(10, "Grep"), turn(20, "Edit")];
const summary = { ...turn(5, "Summary")[0], parentUuid: null, isCompactSummary: true };
const aside = (lines) => lines.map((line) => ({ ...line, isSidechain: true, agentId: "aside" }));

test.each([
  ["a resumed session", session("b", bash, grep), session("a", bash), ["b Grep", "a Bash"]],
  [
    "a copy that keeps its original's session id",
    session("a", bash) + session("b", grep),
    session("a", bash),
    ["b Grep", "a Bash"],
  ],
  ["a fork", session("b", bash, edit), session("a", bash, grep), ["b Edit", "a Bash Grep"]],
  [
    "a fork whose original went on later",
    session("b", { type: "queue-operation", timestamp: at(9) }, bash, grep),
    session("a", bash, edit),
    ["b Grep", "a Bash Edit"],
  ],
  [
    "a copy from a summary on",
    session("b", summary, grep, edit),
    session("a", bash, { ...summary, parentUuid: "earlier" }, grep),
    ["b Edit", "a Bash Grep"],
  ],
  [
    "a sub-agent that replays its parent",
    session("a", aside([...bash, ...grep])),
    session("a", bash, edit),
    ["a/aside Grep", "a Bash Edit"],
  ],
  ["a backup", session("a", bash), session("a", bash, grep), ["a Bash Grep"]],
  [
    "a copy of a mock's responses",
    session("b", turn(0, "Bash", "m1"), grep),
    session("a", turn(0, "Bash", "m1")),
    ["b Grep", "a Bash"],
  ],
])("%s counts each call once", async (_, copy, original, expected) => {
  const folder = scratchFolder({ "1.jsonl": copy, "2.jsonl.gz": gzipSync(original) });
  const { runs, warnings } = await read(folder);
  expect(runs.map((run) => `${run.runId} ${callsIn(run)}`)).toEqual(expected);
  expect(warnings).toMatchObject([
    { code: "duplicate_runs", message: expect.stringMatching(/1\.jsonl repeats .*2\.jsonl/) },
  ]);
});

test("threads count the same, and so does one file of joined sessions", async () => {
  const files = { "1.jsonl": session("a", bash), "2.jsonl": session("b", bash, grep) };
  const once = { runs: 2, toolCounts: { Bash: 1, Grep: 1 }, usage: { inputTokens: 200 } };
  expect(await evaluateFiles(scratchFolder(files), { jobs: 2 })).toMatchObject(once);
  const joined = scratchFile("all.jsonl", Object.values(files).join(""));
  expect(await evaluateFiles(joined)).toMatchObject(once);
});

test("trials whose ids a mock made up are no copies", async () => {
  const { runs, warnings } = await read(
    scratchFolder({
      "1.jsonl": session("a", turn(0, "Bash", "m1")),
      "2.jsonl": session("b", turn(30, "Bash", "m1")),
    }),
  );
  expect([runs.map(callsIn), warnings]).toEqual([["Bash", "Bash"], []]);
});

test("a session that is saved again under another extension is a copy", async () => {
  const files = { "1.jsonl": session("a", bash), "2.jsonl": session("b", grep) };
  const { runs } = await read(scratchFolder({ ...files, "1.jsonl.bak": files["1.jsonl"] }));
  expect(runs.map(callsIn)).toEqual(["Bash", "Grep"]);
});
