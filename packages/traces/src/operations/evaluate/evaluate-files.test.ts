import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { EntropyEvaluator } from "@eea/core";
import { Random } from "@eea/core/internal/numeric";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { evaluateFiles } from "./evaluate-files";
import { planParts } from "./plan";

const random = new Random(1);
const RECORDS = Array.from({ length: 20_000 }, () => ({
  task: random.int(1, 50),
  agent: random.pick(["a", "b"]),
  success: random.chance(0.5),
  cost: random.float(),
  trajectory: Array.from({ length: random.int(0, 6) }, () => random.pick(["x", "y", "}\n{"])),
}));

describe.each([1, 3])("with %i threads", (jobs) => {
  test("files of every layout give the report on the runs in memory", async () => {
    const folder = scratchFolder({
      "1.jsonl": jsonLines(RECORDS.slice(0, 8000)),
      "2.json": RECORDS.slice(8000, 12_000)
        .map((record) => JSON.stringify(record, null, 1))
        .join("\r\n"),
      "3.json": JSON.stringify(RECORDS.slice(12_000, 16_000), null, 1),
      "4.jsonl.gz": gzipSync(jsonLines(RECORDS.slice(16_000))),
    });
    const options = { by: "agent" };
    expect(await evaluateFiles(folder, { ...options, jobs })).toEqual(
      new EntropyEvaluator().evaluate(RECORDS, options),
    );
  });

  test("model calls are priced, and a gate on a partial total is an error", async () => {
    const usage = { input_tokens: 1000, output_tokens: 100 };
    const run = (model) => ({ events: [{ kind: "llm", name: "answer", model, usage }] });
    const runs = Array(2000).fill(run("gpt-4o"));
    const folder = scratchFolder({
      "1.jsonl": jsonLines(runs),
      "2.jsonl": jsonLines([run("gpt-4o")]),
    });
    // At OpenAI's $2.50 and $10 for a million tokens, a call costs $0.0035.
    expect((await evaluateFiles(folder, { jobs })).usd.total).toBeCloseTo(7.0035, 12);
    const partial = scratchFile("f", jsonLines([...runs, run("mine")]));
    await expect(evaluateFiles(partial, { jobs, assert: "usd.total<100" })).rejects.toThrow(
      "usd.total was not measured",
    );
  });

  const damaged = jsonLines(RECORDS)
    .split("\n")
    .with(12_344, '{"trajectory": [')
    .with(19_000, '{"trajectory": 7}')
    .join("\n");

  test("the first bad line is the one named", async () => {
    await expect(evaluateFiles(scratchFile("f", damaged), { jobs })).rejects.toThrow(
      "f, line 12345: the line is cut off",
    );
  });

  test("skipped lines are counted once", async () => {
    const report = await evaluateFiles(scratchFile("f", damaged), { jobs, skipInvalid: true });
    expect(report.runs).toBe(19_998);
    expect(report.warnings[0].message).toMatch(
      /^Skipped 2 invalid records\. The first: .*line 12345:/,
    );
  });

  test("progress ends with every byte and run", async () => {
    const path = scratchFile("f", jsonLines(RECORDS));
    let last = {};
    await evaluateFiles(path, {
      jobs,
      onProgress: (progress) => {
        last = progress;
      },
    });
    const { size } = statSync(path);
    expect(last).toEqual({ bytesRead: size, totalBytes: size, runsByFormat: { native: 20_000 } });
  });
});

test("only records at the top of a plain file are cut into ranges", async () => {
  const partsOf = async (content) => {
    const path = scratchFile("f", content);
    return (await planParts([{ path, size: statSync(path).size }], 1000)).length;
  };
  const few = RECORDS.slice(0, 1000);
  expect(await partsOf(jsonLines(few))).toBeGreaterThan(50);
  expect(await partsOf(`[${few.map((record) => JSON.stringify(record)).join(",\n")}]`)).toBe(1);
  expect(await partsOf(gzipSync(jsonLines(few)))).toBe(1);
  expect(await partsOf(Buffer.from(jsonLines(few), "utf16le"))).toBe(1);
});
