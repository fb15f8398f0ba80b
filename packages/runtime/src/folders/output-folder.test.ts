import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { execaNode } from "execa";
import { describe, expect, test } from "vitest";
import { breakLock } from "./lock-folder";
import { OutputFolder } from "./output-folder";

const format = { kind: "test_journal", versionKey: "journal" };
const settings = { trials: { label: "the number of trials", value: 4 } };
const open = (path, options) =>
  OutputFolder.open(path, { format, settings, files: ["runs.jsonl"], ...options });

/** Opens the folder, appends the records, and returns all that its journal then has. */
async function visit(path, options, ...added) {
  const folder = await open(path, options);
  try {
    for (const record of added) folder.append(record);
    const records = [];
    for await (const record of folder.records()) records.push(record);
    return { id: folder.id, records };
  } finally {
    await folder.close();
  }
}

test("a resume has the same id and every whole record, and drops a torn one", async () => {
  const path = scratchFolder();
  const long = { text: "é\u2028".repeat(2 ** 19) };
  const { id } = await visit(path, {}, { a: 1 }, long);
  appendFileSync(join(path, "journal.jsonl"), '{"torn":');
  expect(await visit(path, { resume: true }, '{"b":2}\n')).toEqual({
    id,
    records: [{ a: 1 }, long, { b: 2 }],
  });
});

test("a journal that an editor saved reads the same", async () => {
  const path = scratchFolder();
  const first = await visit(path, {}, { a: 1 });
  const journal = join(path, "journal.jsonl");
  writeFileSync(journal, `\uFEFF${readFileSync(journal, "utf8").replaceAll("\n", "\r\n\r\n")}`);
  expect(await visit(path, { resume: true })).toEqual(first);
});

test("the records can be replaced, and the settings stay", async () => {
  const path = scratchFolder();
  const folder = await open(path);
  folder.append({ a: 1 });
  await folder.replaceRecords([{ b: 2 }]);
  await folder.close();
  expect(await visit(path, { resume: true })).toEqual({ id: folder.id, records: [{ b: 2 }] });
});

test("a run that records nothing leaves no folder", async () => {
  const root = scratchFolder();
  await visit(join(root, "a/b"), {});
  expect(readdirSync(root)).toEqual([]);
});

test("a folder is used by one run at a time", async () => {
  const path = scratchFolder();
  const first = await open(path);
  await expect(open(path, { resume: true })).rejects.toMatchObject({ code: "output_locked" });
  await first.close();
});

describe("a folder that holds something", () => {
  const header = { format_version: 2, kind: "test_journal", id: "i", settings: { trials: 4 } };
  const holding = (...lines) => scratchFolder({ "journal.jsonl": jsonLines(lines) });

  test.each([
    [[header], {}, "Add the option `resume`"],
    [[{ ...header, kind: "other" }], { resume: true }, "another kind of run"],
    [[{ ...header, format_version: 99 }], { resume: true }, "Upgrade EEA"],
    [[header, header], { resume: true }, "Two runs wrote"],
    [[header, 7], { resume: true }, "line 2, is damaged"],
  ])("is refused, and stays as it is: %#", async (lines, options, message) => {
    const path = holding(...lines);
    await expect(visit(path, options)).rejects.toThrow(message);
    expect(readFileSync(join(path, "journal.jsonl"), "utf8")).toBe(jsonLines(lines));
    expect(existsSync(join(path, ".lock"))).toBe(false);
  });

  test("is refused without a journal", async () => {
    const path = scratchFolder({ "runs.jsonl": "" });
    await expect(open(path, { resume: true })).rejects.toThrow("holds runs.jsonl. Choose another");
  });

  test("names each changed setting by its label", async () => {
    const changed = {
      trials: { label: "the number of trials", value: 5 },
      data: { label: "the dataset", value: "ab12", isDigest: true },
      seed: { value: 2 },
    };
    await expect(open(holding(header), { resume: true, settings: changed })).rejects.toThrow(
      "the number of trials was 4 and is now 5; the dataset has changed; seed was not set and is now 2.",
    );
  });

  test("resumes without an optional setting, but not with another value of it", async () => {
    const later = { resume: true, settings: { turns: { value: 20, isOptional: true } } };
    expect((await visit(holding(header), later)).id).toBe("i");
    const unset = holding({ ...header, settings: { turns: null } });
    await expect(open(unset, later)).rejects.toThrow("turns was not set and is now 20");
  });

  test("resumes with a value that the setting accepts", async () => {
    const atLeast = (value) => ({
      resume: true,
      settings: { trials: { value, accepts: (stored) => stored <= value } },
    });
    expect((await visit(holding(header), atLeast(5))).id).toBe("i");
    await expect(open(holding(header), atLeast(3))).rejects.toThrow("was 4 and is now 3");
  });

  test("has an earlier version's settings upgraded", async () => {
    const old = (trials) => holding({ ...header, format_version: 1, settings: { n: trials } });
    const upgradeSettings = ({ n }) => ({ trials: n });
    const options = { resume: true, format: { ...format, upgradeSettings } };
    expect((await visit(old(4), options)).id).toBe("i");
    await expect(open(old(3), options)).rejects.toThrow("was 3 and is now 4");
  });
});

test("the default folder is ignored by git, and a resume finds the latest of its own kind", async () => {
  const cwd = scratchFolder({
    "run.mjs": `
      import { defaultFolder, OutputFolder } from ${JSON.stringify(join(import.meta.dirname, "../../dist/index.js"))};
      const paths = [];
      for (const [kind, resume] of [["a"], ["a"], ["b"], ["a", true], ["c", true]]) {
        const format = { kind, versionKey: "journal" };
        const path = await defaultFolder(format, resume);
        const folder = await OutputFolder.open(path, { format, resume, settings: {}, files: [] });
        folder.append({});
        await folder.close();
        paths.push(path);
        await new Promise((resolve) => setTimeout(resolve, 2));
      }
      console.log(paths.map((path) => paths.indexOf(path)).join());`,
  });
  expect((await execaNode("run.mjs", { cwd })).stdout).toBe("0,1,2,1,4");
  expect(readFileSync(join(cwd, "eea-results/.gitignore"), "utf8")).toBe("*\n");
});

test("a run whose folder was taken over while it was blocked writes nothing more", async () => {
  const path = scratchFolder();
  const folder = await open(path);
  folder.append({ n: 1 });
  breakLock(path);
  expect(() => folder.append({ n: 2 })).toThrow("lost its lock");
  await folder.close();
  expect((await visit(path, { resume: true })).records).toEqual([{ n: 1 }]);
});
