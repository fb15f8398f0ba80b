import { gzipSync } from "node:zlib";
import { eea } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { startRedis, startWorker } from "../../../fixtures/cluster";

test.skipIf(lacksProgram("redis-server"))(
  "on a queue, selection, error patterns, duplicates and assertions give the local report",
  async () => {
    // 2 MB make several jobs. The last two runs have the ids of the first two.
    const runs = jsonLines(
      Array.from({ length: 2002 }, (_, index) => ({
        run_id: index % 2000,
        model: index % 2 === 0 ? "m2" : "m1",
        events: [{ kind: "tool", name: "pay", result: index % 4 === 0 ? "declined" : "ok" }],
        output: "x".repeat(1000),
      })),
    );
    const cwd = scratchFolder({
      "a.jsonl": runs,
      "a.jsonl.gz": gzipSync(runs),
      "a.meta.json": "{}",
    });
    const { url } = await startRedis();
    await startWorker(url, "--allow-dir", cwd);

    const flags = [
      "--where",
      "model=m2",
      "--error-pattern",
      "declined",
      "--assert",
      "tool_errors==0",
    ];
    const local = await eea([".", ...flags], { cwd });
    const queued = await eea([".", ...flags, "--queue", url], { cwd });
    expect(queued).toMatchObject({ exitCode: 1, stdout: local.stdout });
    expect(JSON.parse(queued.stdout)).toMatchObject({
      runs: 1001,
      tool_errors: 501,
      failed_gates: ["tool_errors==0"],
    });
    expect(queued.stderr).toContain("a.jsonl.gz is a copy of a.jsonl");
    expect(queued.stderr).toContain("a.jsonl, line 2001 repeats a.jsonl, line 1\n");
  },
);

test.skipIf(lacksProgram("redis-server"))(
  "on a queue, a sub-agent whose file is read too is no missing call",
  async () => {
    const response = (id, block) =>
      jsonLines([
        { type: "assistant", parentUuid: null, sessionId: id, message: { id, content: [block] } },
      ]);
    const cwd = scratchFolder({
      "s.jsonl": response("s", { type: "tool_use", id: "t", name: "Task", input: {} }),
      "s/subagents/agent-a1.jsonl": response("a1", { type: "text", text: "Done." }),
    });
    const { url } = await startRedis();
    await startWorker(url, "--allow-dir", cwd);
    const { stdout } = await eea([".", "--queue", url], { cwd });
    expect(stdout).not.toContain("uncounted_calls");
    expect(stdout).toBe((await eea(["."], { cwd })).stdout);
  },
);
