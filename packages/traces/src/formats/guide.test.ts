import { readFileSync } from "node:fs";
import { runSnippets } from "@eea/tooling/snippets";
import { fromRoot } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { IMPORTED_FORMATS } from "./readers";

const GUIDE = "docs/guides/stored-traces.md";

test("the guide's snippets print what it shows", () => runSnippets(GUIDE), 120_000);

test("the guide's table says of every format what it was checked on", () => {
  const guide = readFileSync(fromRoot(GUIDE), "utf8");
  for (const { name } of IMPORTED_FORMATS) {
    expect(guide).toMatch(new RegExp(`^\\| \`${name}\` .*\\| (real files|samples) +\\|$`, "m"));
  }
});
