import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { cached } from "./cached";

const request = { system: "Rules", prompt: "Case", schema: z.object({ n: z.number() }) };
const usage = { inputTokens: 1, outputTokens: 1 };

/** A model that numbers its replies. */
function counter() {
  let n = 0;
  return { id: "test:counter", generate: vi.fn(async () => ({ value: { n: ++n }, usage })) };
}

test("a later process gets the stored reply, which costs no tokens", async () => {
  const folder = join(scratchFolder(), "new/folder");
  const model = counter();
  expect(await cached(model, folder).generate(request)).toEqual({ value: { n: 1 }, usage });
  expect(await cached(model, folder).generate(request)).toEqual({ value: { n: 1 }, cached: true });
  expect(readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file))))).toEqual([
    { format_version: 1, model: "test:counter", value: { n: 1 } },
  ]);
});

test("equal requests made at once are paid for once", async () => {
  const model = counter();
  const { generate } = cached(model, scratchFolder());
  await Promise.all([generate(request), generate(request), generate(request)]);
  expect(model.generate).toHaveBeenCalledOnce();
});

test.each([
  [{ id: "test:other" }, {}],
  [{ settings: { temperature: 1 } }, {}],
  [{}, { system: "Other rules" }],
  [{}, { prompt: "Other case" }],
  [{}, { system: "RulesC", prompt: "ase" }],
  [{}, { schema: z.object({ n: z.number().describe("A count") }) }],
])("a change of the model %j or of the request is a miss (%#)", async (ofModel, ofRequest) => {
  const folder = scratchFolder();
  const model = counter();
  await cached(model, folder).generate(request);
  const { value } = await cached({ ...model, ...ofModel }, folder).generate({
    ...request,
    ...ofRequest,
  });
  expect(value).toEqual({ n: 2 });
});

test("a damaged file is replaced, and one from a newer release is refused and kept", async () => {
  const folder = scratchFolder();
  const model = cached(counter(), folder);
  await model.generate(request);
  const file = join(folder, readdirSync(folder)[0]);

  writeFileSync(file, '{"format_version":1,"val');
  expect((await model.generate(request)).value).toEqual({ n: 2 });
  expect((await model.generate(request)).value).toEqual({ n: 2 });

  writeFileSync(file, '{"format_version":2}');
  await expect(model.generate(request)).rejects.toMatchObject({
    code: "unsupported_version",
    fatal: true,
  });
  expect(readFileSync(file, "utf8")).toBe('{"format_version":2}');
});

test("a folder that can't be written stops before anything is paid for", async () => {
  const model = counter();
  const response = cached(model, scratchFile("a-file", "")).generate(request);
  await expect(response).rejects.toMatchObject({ code: "cache_unwritable", fatal: true });
  expect(model.generate).not.toHaveBeenCalled();
});
