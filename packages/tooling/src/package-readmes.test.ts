/** A package's README is read in its tarball, where the rest of the repository is absent. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runSnippets } from "./snippets";
import { fromRoot } from "./workspace";

const PACKED = ["apps", "packages"]
  .flatMap((group) => readdirSync(fromRoot(group)).map((name) => `${group}/${name}`))
  .map((folder) => ({
    ...JSON.parse(readFileSync(fromRoot(folder, "package.json"), "utf8")),
    page: `${folder}/README.md`,
  }))
  .filter((manifest) => !manifest.private);

/** The package and those of the workspace that it depends on, at any depth. */
function tarballsFor(name) {
  const { dependencies = {} } = PACKED.find((manifest) => manifest.name === name);
  const own = Object.keys(dependencies).filter((other) => other.startsWith("@eea/"));
  return [name.replace("@eea/", ""), ...own.flatMap(tarballsFor)];
}

describe.each(PACKED)("$page", ({ name, page }) => {
  const text = readFileSync(fromRoot(page), "utf8");

  test("links to no file", () => {
    expect(text.match(/\]\((?!https:)[^)]*\)/g)).toBeNull();
  });

  test("names pages of the manual that exist", () => {
    const named = text.match(/docs\/[\w/-]+\.md/g);
    expect(named.filter((path) => !existsSync(fromRoot(path)))).toEqual([]);
  });

  test("installs every tarball that the package needs", () => {
    const [, names] = /out\/eea-\{?([\w,-]+?)\}?-\*\.tgz/.exec(text);
    expect(new Set(names.split(","))).toEqual(new Set(tarballsFor(name)));
  });

  if (text.includes("```ts\n")) test("has snippets that run", () => runSnippets(page));
});
