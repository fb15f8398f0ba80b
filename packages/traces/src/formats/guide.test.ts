import { readFileSync } from "node:fs";
import { runSnippets } from "@eea/tooling/snippets";
import { fromRoot } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { IMPORTED_FORMATS } from ".";

const GUIDE = "docs/guides/stored-traces.md";

test("the guide's snippets print what it shows", () => runSnippets(GUIDE), 120_000);

test("the guide's table has every format", () => {
  const guide = readFileSync(fromRoot(GUIDE), "utf8");
  for (const { name } of IMPORTED_FORMATS) expect(guide).toContain(`\n| \`${name}\` `);
});
