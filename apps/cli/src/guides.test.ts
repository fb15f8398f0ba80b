/** In these guides, a block whose first line is a comment with a path is a file, and commands are followed by what they print. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI_PATH } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { fromRoot, scratchFolder } from "@eea/tooling/workspace";
import { execa } from "execa";
import { expect, test } from "vitest";

const unwrap = (text) => text.replace(/\s+/g, " ").trim();

test.for([
  ["conversations", 2],
  ["environments", 2],
  ["coding-agents", 1],
  ["persistent-agents", 2],
])("the commands of the guide %s print what it shows", async ([name, count], { skip }) => {
  skip(name === "persistent-agents" && lacksProgram("python3"));
  const page = readFileSync(fromRoot(`docs/guides/${name}.md`), "utf8");
  const cwd = scratchFolder();
  for (const [, path, text] of page.matchAll(/^```\w+\n(?:#|\/\/) (\S+\.\w+)\n(.*?)^```/gms)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const steps = [...page.matchAll(/```sh\n([^`]*)```\n\n```text\n([^`]*)```/g)];
  expect(steps).toHaveLength(count);
  // On a terminal, text is the default.
  const alias = `eea() { node "${CLI_PATH}" "$@" $([ "$1" = run ] && echo --format text); }`;
  for (const [, commands, shown] of steps) {
    const { all } = await execa("sh", ["-c", `${alias}\n${commands}`], {
      cwd,
      reject: false,
      all: true,
    });
    expect(unwrap(all)).toContain(unwrap(shown));
  }
});
