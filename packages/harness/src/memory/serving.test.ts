import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { inProcess, withContext } from "../../fixtures/in-process";
import { mapMemory } from "../../fixtures/map-memory";
import { toySolver } from "../../fixtures/toy-level";
import { runHarness } from "../running/levels/run-harness";
import { LongHorizonMemoryEval } from "../tasks/evaluators/long-horizon/long-horizon-memory-eval";

const QUESTION = { question: "?", answerType: "text" };
const listKeys = (items) => items.map(({ key }) => key).join("");

/** Teaches five items of ten characters each, key included, and gives what `read` makes of them twice. */
function readTwice(read, { memory, contextBudget, timeoutMs = 10_000 }) {
  const make = () => ({
    ...toySolver(),
    answer: async (_, context) => ({ answer: await read(context.memory, context) }),
  });
  return withContext(
    { ...inProcess(make, { memory }), timeoutMs },
    { seed: 1, contextBudget },
    async (context) => {
      const agent = context.agent();
      await agent.learn([..."abcde"].map((id) => ({ id, content: "ferry sea" })));
      const session = agent.test();
      return [(await session.answer(QUESTION)).answer, (await session.answer(QUESTION)).answer];
    },
  );
}

describe("a backend that ignores the limit", () => {
  const memory = () => {
    const backend = mapMemory();
    const list = () => backend.list({ limit: 1000 });
    return { ...backend, list, search: () => list().items };
  };

  it("has its search results cut", async () => {
    const read = async (served) => listKeys(await served.search("ferry", { limit: 2 }));
    expect(await readTwice(read, { memory })).toEqual(["ab", "ab"]);
  });

  it("has its list cut into pages, and loses nothing", async () => {
    async function pages(served, cursor) {
      const page = await served.list({ cursor, limit: 2 });
      return [listKeys(page.items), ...(page.cursor ? await pages(served, page.cursor) : [])];
    }
    expect((await readTwice((served) => pages(served), { memory }))[0]).toEqual(["ab", "cd", "e"]);
  });
});

describe("a context budget", () => {
  it("covers all reads for one question, and starts again with the next", async () => {
    const read = async (served, { contextBudget }) => [
      contextBudget,
      listKeys(await served.search("ferry", { limit: 2 })),
      await served.list(),
      await served.get("a"),
    ];
    const page = { items: [{ key: "a", content: "ferry sea" }], cursor: null, truncated: true };
    const expected = [35, "ab", page, null];
    expect(await readTwice(read, { memory: mapMemory, contextBudget: 35 })).toEqual([
      expected,
      expected,
    ]);
  });

  it.each(["metadata", "kind", "extra"])("counts text in an item's %s", async (field) => {
    const memory = () => ({
      ...mapMemory(),
      search: () => [{ key: "k", content: "", [field]: { text: "x".repeat(50) } }],
    });
    expect(await readTwice((served) => served.search("x"), { memory, contextBudget: 35 })).toEqual([
      [],
      [],
    ]);
  });
});

it("keeps the time to copy a memory off the agent's timeout and latency, but not that of a search", async () => {
  const slowly = (value) => sleep(700, value);
  const slowCopy = () => {
    const backend = mapMemory();
    return { ...backend, copy: () => slowly(backend) };
  };
  const read = async (served) => listKeys(await served.search("ferry", { limit: 1 }));
  expect(await readTwice(read, { memory: slowCopy, timeoutMs: 500 })).toEqual(["a", "a"]);
  const slowSearch = () => ({ ...mapMemory(), search: () => slowly([]) });
  await expect(readTwice(read, { memory: slowSearch, timeoutMs: 500 })).rejects.toMatchObject({
    code: "timeout",
  });
});

it("gives each trial, level and run a namespace of its own, which learning and testing share", async () => {
  const seen = { learn: new Set(), test: new Set() };
  const note = (_, { phase, namespace }) => seen[phase].add(namespace) && { answer: null };
  const agent = inProcess(() => ({ learn: note, answer: note }));
  await runHarness({ agent, levels: "L1,L5", trials: 2 });
  await runHarness({ agent, levels: "L1" });
  expect(seen.learn.size).toBe(5);
  expect(seen.test).toEqual(seen.learn);
});

describe("a memory folder", () => {
  const linesIn = (folder) =>
    existsSync(join(folder, "notes")) ? readFileSync(join(folder, "notes"), "utf8") : "";

  it("outlasts restarts, but not a test, and is not shared", async () => {
    const make = () => ({
      learn: ({ items }, { folder }) => appendFileSync(join(folder, "notes"), items[0].content),
      answer(_, { folder }) {
        const answer = linesIn(folder);
        appendFileSync(join(folder, "notes"), "!");
        return { answer };
      },
    });
    const answers = await withContext(
      inProcess(make, { memory: "folder" }),
      { seed: 1 },
      async (context) => {
        const [ana, ben] = [context.agent(), context.agent()];
        for (const content of "ab") await ana.learn([{ id: content, content }]);
        const answers = [];
        for (const agent of [ana, ana, ben])
          answers.push((await agent.test().answer(QUESTION)).answer);
        return answers;
      },
    );
    expect(answers).toEqual(["ab", "ab", ""]);
  });

  it("is resumed from its last finished lesson, under the same namespace", async () => {
    const [outputDir, stop] = [scratchFolder(), new AbortController()];
    const [sizes, namespaces] = [[], new Set()];
    let turns = 0;
    const make = () => ({
      learn(_, { folder, namespace }) {
        namespaces.add(namespace);
        appendFileSync(join(folder, "notes"), "x");
        if (++turns === 25) stop.abort(new Error("Stop"));
      },
      answer: (_, { folder }) => sizes.push(linesIn(folder).length) && { answer: null },
    });
    const run = (options) =>
      new LongHorizonMemoryEval({ totalTurns: 30, checkpointInterval: 10 }).run(
        inProcess(make, { memory: "folder" }),
        { outputDir, ...options },
      );
    await expect(run({ signal: stop.signal })).rejects.toThrow("Stop");
    await run({ resume: true });
    expect([[...new Set(sizes)], turns, namespaces.size]).toEqual([[10, 20, 30], 35, 1]);
    expect(readdirSync(outputDir)).toEqual(["journal.jsonl", "result.json", "runs.jsonl"]);
  });
});
