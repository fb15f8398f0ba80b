import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { eea } from "./cli";
import { runSnippets } from "./snippets";
import { fromRoot } from "./workspace";

test.each([
  "README.md",
  "docs/reference/run-record.md",
  "docs/reference/metrics.md",
  "docs/reference/prices.md",
  "docs/guides/entropy.md",
  "docs/guides/triage.md",
])("the snippets of %s run", async (page) => {
  await runSnippets(page);
});

test("every link between the pages leads to a file and a heading", () => {
  const pages = [
    "README.md",
    "CONTRIBUTING.md",
    "apps/viewer/README.md",
    "packages/cluster/README.md",
    "packages/tooling/README.md",
    ...markdownUnder("docs"),
    ...readdirSync(fromRoot("examples"))
      .map((name) => `examples/${name}/README.md`)
      .filter((page) => existsSync(fromRoot(page))),
  ];
  const broken = pages.flatMap((page) =>
    [...readFileSync(fromRoot(page), "utf8").matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]+))?\)/g)]
      .filter(
        ([, path, anchor]) =>
          !leadsSomewhere(path ? fromRoot(dirname(page), path) : fromRoot(page), anchor),
      )
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the index lists every page", () => {
  const index = readFileSync(fromRoot("docs/README.md"), "utf8");
  const unlisted = markdownUnder("docs").filter(
    (page) => page !== "docs/README.md" && !index.includes(`](${relative("docs", page)})`),
  );
  expect(unlisted).toEqual([]);
});

test("no two pages share a file name or a title", () => {
  const pages = markdownUnder("docs");
  const titles = pages.map((page) => readFileSync(fromRoot(page), "utf8").split("\n")[0]);
  const repeated = [...pages.map((page) => basename(page)), ...titles].filter(
    (name, index, names) => names.indexOf(name) !== index,
  );
  expect(repeated).toEqual([]);
});

function markdownUnder(folder) {
  return readdirSync(fromRoot(folder), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));
}

function leadsSomewhere(path, anchor) {
  if (!existsSync(path) || !anchor) return existsSync(path);
  const headings = readFileSync(path, "utf8").match(/(?<=^#+ ).*/gm);
  return headings.some(
    (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-") === anchor,
  );
}

test("the README shows real passages of the report on the sample", async () => {
  const [, shown] = /```text\n(40 runs[\s\S]*?)```/.exec(
    readFileSync(fromRoot("README.md"), "utf8"),
  );
  const { stdout } = await eea([fromRoot("examples/runs.json"), "--format", "text"]);
  for (const passage of shown.split("…\n")) expect(stdout).toContain(passage);
});
