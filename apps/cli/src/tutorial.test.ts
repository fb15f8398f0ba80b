import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_PATH } from "@eea/tooling/cli";
import { runSnippets } from "@eea/tooling/snippets";
import { fromRoot, scratchFolder } from "@eea/tooling/workspace";
import { execa } from "execa";
import { expect, test } from "vitest";

test.each([
  ["docs/tutorial.md", 6],
  ["README.md", 1],
])("the commands of %s print what it shows", async (page, count) => {
  const steps = [
    ...readFileSync(fromRoot(page), "utf8").matchAll(/```sh\n([^`]*)```\n\n```text\n([^`]*)```/g),
  ];
  expect(steps).toHaveLength(count);
  const cwd = join(scratchFolder(), "refunds");
  cpSync(fromRoot("examples/refunds"), cwd, { recursive: true });
  // On a terminal, text is the default.
  const alias = `eea() { node "${CLI_PATH}" "$@" $([ "$1" != init ] && echo --format text); }`;
  for (const [, commands, shown] of steps) {
    const { stdout } = await execa("sh", ["-c", `${alias}\n${commands}`], {
      cwd,
      reject: false,
    });
    // On a busy machine, a headline may go on to say that latency rose.
    for (const passage of shown.split("…\n")) expect(stdout).toContain(passage.trimEnd());
  }
});

test("the snippets of docs/guides/running.md run", () => runSnippets("docs/guides/running.md"));
