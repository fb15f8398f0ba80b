import { join } from "node:path";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { openBatches } from "./read-batches";

async function read(path, jobs, options = {}) {
  const seen = { batches: [], warnings: [], progress: undefined };
  const onWarning = (warning) => seen.warnings.push(warning);
  const onProgress = (progress) => Object.assign(seen, { progress });
  const needs = { jobs, withIds: true, withFingerprints: [] };
  for await (const batch of await openBatches([path], { ...options, onWarning, onProgress }, needs))
    seen.batches.push(batch);
  return seen;
}

test("another thread gives the same runs, fingerprints, warnings and errors", async () => {
  const runs = Array.from({ length: 200 }, (_, n) => ({
    input: `${n}\n\ud800`.repeat(1000),
    events: [{ kind: "tool", name: "get", timestamp: 1.8e9 + n }],
  }));
  // This one alone makes the thread wait for its receiver.
  runs[100].input = "x".repeat(1_000_000);
  const path = join(scratchFolder({ "a.jsonl": `${jsonLines(runs)}{"cost":"x"}` }), "a.jsonl");
  const [own, other] = await Promise.all(
    [1, 2].map((jobs) => read(path, jobs, { skipInvalid: true, errorPattern: "down" })),
  );
  expect(own.batches.length).toBeGreaterThan(30);
  expect(new Set(own.batches.flatMap(({ fingerprints }) => fingerprints)).size).toBe(200);
  expect(own.warnings).not.toEqual([]);
  expect(other).toEqual(own);

  const { name, code, message } = await read(path, 1).catch((error) => error);
  expect(message).toContain("line 201");
  await expect(read(path, 2)).rejects.toMatchObject({ name, code, message });
});
