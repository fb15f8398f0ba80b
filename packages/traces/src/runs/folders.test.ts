import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { read } from "../../fixtures/read-with-warnings";
import { evaluateFiles } from "../operations/evaluate/evaluate-files";

const RUN = jsonLines([{ task_id: "t", events: [] }]);
const SESSION = "0b9c1a52-7f0e-4c11-9a53-2f6d8e4b7c10";

function session(tool, fields = {}) {
  const line = (uuid, parentUuid, role, content) => ({
    ...{ type: role, uuid, parentUuid, sessionId: SESSION, ...fields },
    message: { role, content },
  });
  return jsonLines([
    line(`${tool}-1`, null, "user", "Tidy the shed"),
    line(`${tool}-2`, `${tool}-1`, "assistant", [
      { type: "tool_use", id: tool, name: tool, input: {} },
    ]),
  ]);
}

test.each([{}, { jobs: 2 }, { from: "claude-code" }])(
  "a project folder of Claude Code reads as it is, with %j",
  async (options) => {
    const folder = scratchFolder({
      [`${SESSION}.jsonl`]: session("Bash"),
      [`${SESSION}/subagents/agent-a1.jsonl`]: session("Grep", {
        isSidechain: true,
        agentId: "a1",
      }),
      [`${SESSION}/subagents/agent-a1.meta.json`]: '{"agentType": "Explore"}',
      [`${SESSION}/subagents/agent-a2.meta.json`]: '{"agentTy',
      [`${SESSION}/subagents/workflows/wf_1/journal.jsonl`]: '{"type": "started"}\n',
      [`${SESSION}/tool-results/toolu_1.txt`]: RUN,
      [`${SESSION}/subagents/model-calls/calls.jsonl.record`]: session("Compact"),
      "never-asked.jsonl": '{"type": "permission-mode", "sessionId": "s"}',
      "memory/MEMORY.md": "# Notes",
      "sessions-index.json": '{"version": 1, "entries": []}',
    });
    const report = await evaluateFiles(folder, options);
    expect(report).toMatchObject({ runs: 2, toolCounts: { Bash: 1, Grep: 1 } });
    expect(report.warnings[0].message).toMatch(/^Left out 7 files without traces/);
  },
);

test.each([
  ["result.json", '{"format_version": 1, "overall_score": 1}'],
  ["any.json", '{"kind": "experiment", "format_version": 1, "runs": [1]}'],
  ["old.zip", zipSync({ "runs.jsonl": Buffer.from(RUN) })],
  ["broken.zip", Buffer.from("504b03041400", "hex")],
  ["old.tar.gz", gzipSync("runs.jsonl\0\0\0")],
])("%s is left out of a folder with a warning, and refused by name", async (name, content) => {
  const folder = scratchFolder({ "runs.jsonl": RUN, [name]: content });
  expect(await read(folder)).toMatchObject({
    runs: [{ taskId: "t" }],
    warnings: [{ code: "skipped_files", message: expect.stringContaining(name) }],
  });
  await expect(read(join(folder, name))).rejects.toThrow(name);
});

test.each(['{"name": "shed"}', '{"format_version": 1, "task_id": "t", "evnts": []}'])(
  "other JSON in a folder is an error: %s",
  async (content) => {
    const folder = scratchFolder({ "runs.jsonl": RUN, "other.json": content });
    await expect(read(folder)).rejects.toThrow("other.json, line 1: unknown format");
  },
);

test("runs are read even under the name of a side file, and a bad one is still an error", async () => {
  expect((await read(scratchFolder({ "journal.jsonl": RUN }))).runs).toHaveLength(1);
  await expect(read(scratchFolder({ "journal.jsonl": `oops\n${RUN}` }))).rejects.toThrow("line 1");
});

test("dead links are left out with a warning", async () => {
  const folder = scratchFolder({ "runs.jsonl": RUN });
  symlinkSync("gone.jsonl", join(folder, "latest.jsonl"));
  symlinkSync("self", join(folder, "self"));
  expect(await read(folder)).toMatchObject({
    runs: { length: 1 },
    warnings: [
      { code: "skipped_files", message: expect.stringMatching(/^Left out 2 paths that could not/) },
    ],
  });
});

test("a damaged archive is left out as one that may have held runs", async () => {
  const folder = scratchFolder({ "runs.jsonl": RUN, "log.eval": Buffer.from("504b0304", "hex") });
  const { warnings } = await read(folder);
  expect(warnings[0].message).toMatch(
    /runs may be missing: .*log\.eval: this ZIP archive is damaged/,
  );
});
