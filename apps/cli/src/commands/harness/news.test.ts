import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";

// The word lists are loaded only here, so no other test shows that the bundle has them.
test("builds a level from a news file, and names the item that it skips", async () => {
  const news = [
    { content: "A strike stopped 140 ferries in Lisbon on Monday." },
    { title: "Photo" },
  ];
  const cwd = scratchFolder({ "news.json": JSON.stringify(news) });
  const args = ["--levels", "L1", "--news", "news.json", "--output-dir", join(cwd, "out")];
  const { stdout, stderr } = await eea(["harness", "run", ...args], { cwd });
  expect(stderr).toContain('Skipped item 2 of news.json ("Photo")');
  expect(JSON.parse(stdout).levels).toMatchObject([{ level: "L1", source: "news", score: 1 }]);
});
