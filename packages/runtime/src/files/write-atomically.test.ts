import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { writeAtomically } from "./write-atomically";

test("a failure halfway leaves the old file, and nothing else", async () => {
  const folder = scratchFolder({ "a.txt": "old" });
  function* chunks() {
    yield "x".repeat(2 ** 19);
    throw new Error("halfway");
  }
  await expect(writeAtomically(join(folder, "a.txt"), chunks())).rejects.toThrow("halfway");
  expect(readdirSync(folder)).toEqual(["a.txt"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("old");
});

test("a link stays a link, and its file keeps its permissions", async () => {
  const folder = scratchFolder({ "a.txt": "old" });
  chmodSync(join(folder, "a.txt"), 0o660);
  symlinkSync("a.txt", join(folder, "link"));
  await writeAtomically(join(folder, "link"), ["n", "ew"]);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("new");
  expect(statSync(join(folder, "a.txt")).mode & 0o777).toBe(0o660);
});

test("a .gz file of several blocks is one gzip file, in a folder that is made for it", async () => {
  const path = join(scratchFolder(), "new/a.gz");
  const chunks = ["é".repeat(2 ** 18), "end"];
  await writeAtomically(path, chunks);
  expect(gunzipSync(readFileSync(path)).toString()).toBe(chunks.join(""));
});

test("a path that can't be written is named", async () => {
  const path = join(scratchFolder({ file: "" }), "file/a.txt");
  await expect(writeAtomically(path, ["a"])).rejects.toMatchObject({
    code: "write_failed",
    message: expect.stringContaining(`Could not write ${path}`),
  });
});
