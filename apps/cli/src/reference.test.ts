/** The reference of the command line says what `--help` says. */
import { readFileSync } from "node:fs";
import { fromRoot } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { createProgram } from "./program";

const SECTIONS = new Map(
  readFileSync(fromRoot("docs/reference/cli.md"), "utf8")
    .split(/^## /m)
    .map((text) => [text.split("\n")[0].toLowerCase().replaceAll(" ", "-"), text]),
);

/** The flags of a section's table with their rows, and those of the sections that it links to. */
function flagsIn(anchor) {
  const text = SECTIONS.get(anchor) ?? "";
  const own = (text.match(/^\| `-.*/gm) ?? []).flatMap((row) =>
    row
      .split("|")[1]
      .match(/--[\w-]+/g)
      .map((flag) => [flag, row]),
  );
  const shared = [...text.matchAll(/\]\(#([\w-]+)\)/g)].flatMap(([, linked]) => flagsIn(linked));
  return [...own, ...shared];
}

function leavesOf(command, anchor) {
  if (command.commands.length === 0) return [[anchor, command]];
  return command.commands.flatMap((child) => leavesOf(child, `${anchor}-${child.name()}`));
}

const COMMANDS = leavesOf(createProgram(), "eea");

test("every section on a command names one that exists", () => {
  const documented = [...SECTIONS.keys()].filter((anchor) => anchor.startsWith("eea-"));
  expect(documented.sort()).toEqual(COMMANDS.map(([anchor]) => anchor).sort());
});

test.each(COMMANDS)("%s has the same flags and numeric defaults", (anchor, command) => {
  const rows = new Map(flagsIn(anchor));
  const help = command.createHelp();
  const options = help.visibleOptions(command).filter(({ long }) => long !== "--help");
  expect([...rows.keys()].sort()).toEqual(options.map(({ long }) => long).sort());

  for (const option of options) {
    const [, number] = /\(default: ([\d.]+)\)/.exec(help.optionDescription(option)) ?? [];
    if (number) expect(rows.get(option.long).split("|")[2].trim(), option.long).toBe(number);
  }
});
