import { eea } from "@eea/tooling/cli";
import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { expect, onTestFinished, test, vi } from "vitest";
import { reportFailure } from "./exit";

test("a report that fills the heap after the reading is exit code 3, with advice", async () => {
  // Trials that share no call align in 20,000 steps, each with a cell for all 1,000.
  const runs = Array.from({ length: 1000 }, (_, trial) => ({
    task: "a",
    trajectory: Array.from({ length: 20 }, (_, step) => `${trial}-${step}`),
  }));
  const { exitCode, stderr } = await eea(["explain", "-", "--task", "a"], {
    input: jsonLines(runs),
    env: { NODE_OPTIONS: "--max-old-space-size=50" },
  });
  expect([exitCode, stderr]).toEqual([3, expect.stringMatching(/^error: The input needs more/m)]);
});

test("a string that grows too long is the input's size, and no fault to report", () => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => {
    write.mockRestore();
    process.exitCode = undefined;
  });
  try {
    "ab".repeat(2 ** 29);
  } catch (error) {
    reportFailure(error);
  }
  expect(process.exitCode).toBe(3);
  expect(write.mock.calls.join("")).toMatch(/^error: The input is too large.*\nhint: Read fewer/);
});

test("a record that can't fit the heap is refused on any thread", async () => {
  const path = scratchFile(
    "runs.jsonl",
    `{"events":[],"input":[${"{},".repeat(2e6)}{}]}\n`.repeat(2),
  );
  const { exitCode, stderr } = await eea([path, "--jobs", "2"], {
    env: { NODE_OPTIONS: "--max-old-space-size=30" },
  });
  expect([exitCode, stderr]).toEqual([3, expect.stringMatching(/^error: The input needs more/)]);
});

test("a hint names no flag that the command lacks", async () => {
  const path = scratchFile("bad.json", '{"a": 1 2}\n');
  expect((await eea([path])).stderr).toContain("--skip-invalid");
  expect((await eea(["harness", "bench", path, "--retrieval-only"])).stderr).toMatch(/^error: .*$/);
});
