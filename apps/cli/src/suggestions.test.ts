import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_PATH } from "@eea/tooling/cli";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { execa } from "execa";
import { expect, test } from "vitest";

const TASK = "-V it's $HOME\n::error::x ##[error]y\n";
const FILE = "-my 'runs'\n::error::$x.jsonl";
const RUNS = jsonLines(
  [true, false].map((success) => ({
    metadata: { case: TASK },
    agent: "only",
    success,
    events: [{ kind: "tool", name: `::error::${success}`, error: success ? undefined : TASK }],
  })),
);

/** Runs a line in `sh`, and gives the report and the command that it suggests. */
async function paste(line, cwd) {
  const script = `eea() { "$NODE" "$CLI" "$@"; }\n${line.replace(/^eea( [a-z]+)?/, "$& --format text")}`;
  const env = { NODE: process.execPath, CLI: CLI_PATH, FILE };
  const { stdout, all } = await execa("sh", ["-c", script], { cwd, env, all: true });
  expect(all).not.toMatch(/^\s*::|##\[/m);
  return { text: stdout, next: stdout.split("\n").at(-1).trim() };
}

const folder = () => scratchFolder({ [FILE]: `${RUNS}\nnot json\n` });
const INPUT = `--task-key metadata.case --skip-invalid -- "$FILE"`;

test("suggestions lead from a report to a flaky task, whatever the ids and paths hold", async () => {
  const cwd = folder();
  const report = await paste(`eea ${INPUT}`, cwd);
  const byTask = await paste(report.next, cwd);
  const explained = await paste(byTask.next, cwd);
  expect(explained.text).toContain("1 of 2 trials passed");
  await paste(explained.next, cwd);
  expect(readFileSync(join(cwd, "task.html"), "utf8")).toContain("1 of 2 trials passed");
});

test("a run that is named after its file can be shown", async () => {
  const cwd = folder();
  const { next } = await paste(`eea triage --only 'book_*,::*' ${INPUT}`, cwd);
  expect((await paste(next, cwd)).text).toContain("error::false");
});

test("only a report by task suggests a group as a task, and a page keeps the flags", async () => {
  const { next } = await paste(`eea --by agent ${INPUT}`, folder());
  expect(next).toContain("--by agent --output report.html --");
});
