/** Every kind of report, stored and read back. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fromJSON, toJSON } from "@eea/core";
import { render } from "@eea/report";
import { eea } from "@eea/tooling/cli";
import { fromRoot, scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { REPORT_COMMANDS, REPORT_INPUTS } from "../fixtures/report-commands";

test.each(Object.entries(REPORT_COMMANDS))(
  "a stored report of the kind %s renders as it did when it was made",
  async (kind, command) => {
    const cwd = scratchFolder(REPORT_INPUTS);
    for (const one of command.split(" && "))
      await eea([...one.split(" "), "-o", "out.json", "-o", "out.md"], { cwd });
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    const stored = JSON.parse(read("out.json"));
    const report = fromJSON(stored);

    expect(report.kind).toBe(kind);
    expect(toJSON(report)).toEqual(stored);
    for (const json of [stored, report]) {
      const count = (key) => JSON.stringify(json).split(`"${key}":`).length;
      expect(count("theirKey")).toBe(count("their_key"));
    }
    // Only the suggested command depends on the paths.
    const withoutCommands = (text) => text.replace(/\beea .*/g, "");
    expect(withoutCommands(await render(report, { format: "markdown" }))).toBe(
      withoutCommands(read("out.md")),
    );
  },
);

const FIXTURES = fromRoot("apps/cli/fixtures");
const STORED = readdirSync(FIXTURES, { recursive: true }).filter((path) =>
  /(reports[^/]*\/.*|result|report)\.json$/.test(path),
);

test.each(STORED)("%s, which a release stored, opens whole and renders", async (path) => {
  const stored = JSON.parse(readFileSync(join(FIXTURES, path), "utf8"));
  const report = fromJSON(stored);
  expect(toJSON(report)).toMatchObject(stored);
  for (const format of ["text", "markdown", "html"]) {
    const text = await render(report, { format });
    expect(text).not.toMatch(/NaN|undefined/);
    expect(await render(stored, { format })).toBe(text);
  }
});

test("a kind from a later release is refused by name", () => {
  expect(() => fromJSON({ kind: "forecast", format_version: 1 })).toThrow(
    'no report of the kind "forecast". Upgrade EEA',
  );
});
