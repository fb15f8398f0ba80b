import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compare } from "@eea/core";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, it, onTestFinished, vi } from "vitest";
import { mapMemory } from "../../fixtures/map-memory";
import { inProcessAgent } from "../agents/in-process-agent";
import { readerAgent } from "../agents/reader/reader-agent";
import { runHarness } from "../running/levels/run-harness";
import { cognitiveMemory } from "./cognitive-memory";
import { findFaults } from "./find-faults";
import { resolveMemory } from "./resolve-memory";
import { sqliteMemory } from "./sqlite-memory";

/** A sound backend, with some methods replaced. */
const changed = (change) => () => {
  const sound = mapMemory();
  return { ...sound, ...change(sound) };
};
const open = (change) => resolveMemory(changed(change), 20_000).create({ folder: "" });
const never = () => new Promise(() => {});

it.each([mapMemory, sqliteMemory, cognitiveMemory])("finds no fault in %o", async (create) => {
  expect(await findFaults(resolveMemory(create))).toBeUndefined();
});

it.each([
  ["get", () => ({ get: () => null })],
  ["metadata", ({ put }) => ({ put: ({ key, content }) => put({ key, content }) })],
  ["list", ({ list }) => ({ list: () => list({ limit: 2 }) })],
  ["list", () => ({ list: () => Promise.reject(new Error("Not implemented")) })],
  ["replace", ({ put, get }) => ({ put: (item) => get(item.key) ?? put(item) })],
  ["delete", () => ({ delete() {} })],
])("finds a fault in %s", async (fault, change) => {
  expect(await findFaults(resolveMemory(changed(change)))).toEqual([fault]);
});

it("refuses backends that share a store, and leaves nothing in it", async () => {
  const store = mapMemory();
  await expect(findFaults(resolveMemory(() => store))).rejects.toThrow("shares its items");
  expect(store.list({ limit: 5 }).items).toEqual([]);
});

it.each([
  ["search", { items: [] }, "search must return a list of items, but gave { items }."],
  ["search", [{ id: "a", text: "b" }], "both strings, but gave { id, text }."],
  ["get", "text", 'get must return null or { key, content }, both strings, but gave "text".'],
  ["list", [], "list must return { items, cursor }"],
  ["list", { items: [], cursor: 2 }, "a string or null as the cursor"],
])("says what is wrong when %s gives %j", async (method, result, message) => {
  const backend = await open(() => ({ [method]: () => result }));
  await expect(backend[method]("a", { limit: 1 })).rejects.toThrow(message);
});

it.each(["put", "get", "delete", "search", "list", "copy", "close"])(
  "gives up on a %s that never ends",
  async (method) => {
    const backend = await open(() => ({ [method]: never }));
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const message = `${method} gave no result within ${method === "copy" ? 200 : 20} s`;
    await Promise.all([expect(backend[method]()).rejects.toThrow(message), vi.runAllTimersAsync()]);
  },
);

it("stops at the first check that hangs", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const found = findFaults(resolveMemory(changed(() => ({ search: never }))));
  await Promise.all([
    expect(found).rejects.toThrow("search gave no result"),
    vi.runAllTimersAsync(),
  ]);
});

it("stops the run if a backend fails after the agent has timed out on it", async () => {
  const late = () => new Promise((_, reject) => setTimeout(reject, 100, new Error("No route")));
  const memory = changed(({ search }) => ({
    search: (query, options) => (query === "mill" ? late() : search(query, options)),
  }));
  const handlers = () => ({ answer: (_, context) => context.memory.search("mill") });
  const agent = { ...inProcessAgent(handlers, { memory }), timeoutMs: 30 };
  await expect(runHarness({ agent, levels: "L1" })).rejects.toThrow("failed: No route");
});

async function run(handlers, memory) {
  const outputDir = scratchFolder();
  const agent = inProcessAgent(handlers, { memory });
  const { warnings } = await runHarness({ agent, levels: "L1", trials: 2, outputDir });
  const lines = readFileSync(join(outputDir, "runs.jsonl"), "utf8").trim().split("\n");
  return { warnings, runs: lines.map((line) => JSON.parse(line)) };
}

it("a backend with a new fault is not called no worse, though it scores the same", async () => {
  const sound = await run(readerAgent, mapMemory);
  const faulty = await run(
    readerAgent,
    changed(() => ({ delete() {} })),
  );
  expect(faulty.warnings).toMatchObject([
    { message: expect.stringContaining("keeps what is deleted") },
  ]);
  expect(compare(sound.runs, faulty.runs)).toMatchObject({
    verdict: "inconclusive",
    success: { difference: 0 },
    failedGates: ["incomplete"],
    warnings: [{ code: "harness_doubt", message: expect.stringContaining("delete") }],
  });
  expect(compare(faulty.runs, faulty.runs).verdict).toBe("no_worse");
  expect(compare(faulty.runs, sound.runs).verdict).toBe("no_worse");
});

it("nor is a backend that the agent never read", async () => {
  const stores = new Map();
  const withOwnStore = () => {
    const { learn, answer } = readerAgent();
    const own = (context) => {
      if (!stores.has(context.namespace)) stores.set(context.namespace, mapMemory());
      return { ...context, memory: stores.get(context.namespace) };
    };
    return {
      learn: (request, context) => learn(request, own(context)),
      answer: (request, context) => answer(request, own(context)),
    };
  };
  const [one, other] = [await run(withOwnStore, "sqlite"), await run(withOwnStore, "cognitive")];
  expect(compare(one.runs, other.runs)).toMatchObject({
    verdict: "inconclusive",
    failedGates: ["incomplete"],
  });
  expect(compare(one.runs, one.runs).verdict).toBe("no_worse");
});
