import { crc32, gzipSync } from "node:zlib";
import { scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { Zip, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { read } from "../../../fixtures/read-with-warnings";

describe("an Inspect archive", () => {
  const HEADER = { version: 2, eval: { task: "shed", model: "m1" } };
  const sample = (id, value) => ({
    id,
    epoch: 1,
    uuid: `u${id}`,
    target: "yes",
    scores: { match: { value } },
    messages: [
      { role: "user", content: "Is it locked?" },
      {
        role: "assistant",
        content: "",
        tool_calls: [{ id: "c", function: "look", arguments: {} }],
      },
    ],
  });
  const SAMPLES = [sample(2, "C"), sample(10, "I")];
  const json = (value) => Buffer.from(JSON.stringify(value));
  const MEMBERS = {
    "_journal/start.json": json(HEADER),
    "samples/10_epoch_1.json": json(SAMPLES[1]),
    "samples/2_epoch_1.json": json(SAMPLES[0]),
  };

  /** A ZIP whose members are Zstandard frames of one raw block each, by RFC 8878. */
  function withZstandard(members) {
    const parts = [];
    const zip = new Zip((_, chunk) => parts.push(chunk));
    for (const [filename, bytes] of members) {
      const start = Buffer.from("28b52ffd0058000000", "hex");
      start.writeUIntLE(bytes.length * 8 + 1, 6, 3);
      const member = { filename, compression: 93, size: bytes.length, crc: crc32(bytes) };
      zip.add(member);
      member.ondata(null, Buffer.concat([start, bytes]), true);
    }
    zip.end();
    return Buffer.concat(parts);
  }

  test.each([
    [
      "deflated",
      zipSync({ ...MEMBERS, "header.json": json(HEADER), "summaries.json": json([{}]) }),
    ],
    ["interrupted", zipSync(MEMBERS)],
    ["gzipped", gzipSync(zipSync(MEMBERS))],
    ["in Zstandard", withZstandard(Object.entries(MEMBERS))],
    [
      "with a retried sample",
      withZstandard([["samples/2_epoch_1.json", json(sample(2, "I"))], ...Object.entries(MEMBERS)]),
    ],
  ])("%s gives the runs of the JSON log", async (_, bytes) => {
    const { runs } = await read(scratchFile("log.eval", bytes));
    expect(runs).toMatchObject([
      { taskId: "shed/2", agent: "m1", success: true },
      { success: false },
    ]);
    expect(runs).toEqual(
      (await read(scratchFile("log.json", json({ ...HEADER, samples: SAMPLES })))).runs,
    );
  });

  test("that is damaged is refused with the place, and a bad sample can be skipped", async () => {
    const path = scratchFile(
      "f",
      zipSync({ ...MEMBERS, "samples/3_epoch_1.json": Buffer.from("{") }),
    );
    await expect(read(path)).rejects.toThrow("f, samples[1]: ");
    expect((await read(path, { skipInvalid: true })).runs).toHaveLength(2);
    await expect(read(scratchFile("f", zipSync(MEMBERS).subarray(0, 300)))).rejects.toThrow(
      "f: this ZIP archive is damaged or cut off",
    );
    await expect(read(scratchFile("f", zipSync({ "a.txt": json(1) })))).rejects.toThrow(
      "no Inspect log",
    );
  });
});

describe("Parquet", () => {
  const parquet = (columns, options) =>
    Buffer.from(
      parquetWriteBuffer({
        columnData: Object.entries(columns).map(([name, [type, ...data]]) => ({
          name,
          type,
          data,
        })),
        ...options,
      }),
    );

  test("rows are runs, over several row groups, with nulls absent and 64-bit ids whole", async () => {
    const bytes = parquet(
      {
        task_id: ["INT64", 1n, 9007199254740993n, 3n],
        cost: ["DOUBLE", 0.5, null, Number.NaN],
        at: ["TIMESTAMP", new Date(0), null, null],
        events: ["STRING", '["a"]', "[]", "[]"],
      },
      { rowGroupSize: 2 },
    );
    expect((await read(scratchFile("f", bytes))).runs).toEqual([
      {
        taskId: "1",
        cost: 0.5,
        events: [{ kind: "action", name: "a" }],
        metadata: { at: "1970-01-01T00:00:00.000Z" },
      },
      { taskId: "9007199254740993", events: [] },
      { taskId: "3", events: [] },
    ]);
  });

  test("rows may be in any format", async () => {
    const call = { id: "c", type: "function", function: { name: "look", arguments: "{}" } };
    const messages = [
      { role: "user", content: "hi" },
      { role: "assistant", tool_calls: [call] },
    ];
    const { runs } = await read(
      scratchFile("f", parquet({ messages: ["JSON", messages, messages] })),
    );
    expect(runs.map(({ events }) => events.at(-1).name)).toEqual(["look", "look"]);
  });

  test("nested data may be JSON in a text column, but a message's content stays text", async () => {
    const call = { id: "c", type: "function", function: { name: "look", arguments: "{}" } };
    const bytes = parquet({
      role: ["STRING", "user", "assistant"],
      content: ["STRING", "[1, 2]", null],
      tool_calls: ["STRING", null, JSON.stringify([call])],
    });
    expect((await read(scratchFile("f", bytes))).runs).toMatchObject([
      { input: "[1, 2]", events: [{ kind: "llm" }, { name: "look" }] },
    ]);
  });

  test("a bad row is named, and a table of something else is left out of a folder", async () => {
    const bad = parquet({ events: ["STRING", "[]", "[{}]"] });
    await expect(read(scratchFile("f", bad))).rejects.toThrow("f, index 1: events[0].name");
    await expect(read(scratchFile("f", bad.subarray(0, 30)))).rejects.toThrow(
      "Parquet file is damaged",
    );
    const folder = scratchFolder({
      "a.json": '{"events":[]}',
      "b.parquet": parquet({ n: ["INT32", 1] }),
    });
    expect((await read(folder)).warnings).toMatchObject([{ code: "skipped_files" }]);
  });
});
