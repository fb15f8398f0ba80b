import { describe, expect, it } from "vitest";
import { inProcess } from "../../fixtures/in-process";
import { mapMemory } from "../../fixtures/map-memory";
import { referenceSolver } from "../../fixtures/solvers/memory";
import { readerAgent } from "../agents/reader/reader-agent";
import { runHarness } from "../running/levels/run-harness";
import { Diagnoser } from "./diagnose";

function dropsWrites() {
  const backend = mapMemory();
  let count = 0;
  return { ...backend, put: (item) => (++count % 2 ? backend.put(item) : undefined) };
}

/** Gives the same few items, whatever the query. */
function brokenSearch() {
  const backend = mapMemory();
  return {
    ...backend,
    search: (_, { limit }) => backend.list({ limit: Math.min(limit, 3) }).items,
  };
}

function misreader() {
  const { learn, answer } = referenceSolver();
  return { learn, answer: async (...args) => (await answer(...args)) && { answer: "Nobody" } };
}

function rewriter() {
  const { learn, answer } = readerAgent();
  const reversed = (item) => ({ ...item, content: item.content.split(" ").reverse().join(" ") });
  return { answer, learn: ({ items }, context) => learn({ items: items.map(reversed) }, context) };
}

it.each([
  ["notStored", referenceSolver, dropsWrites],
  ["notRetrieved", readerAgent, brokenSearch],
  ["misread", misreader, mapMemory],
])("finds %s in nine of ten misses on every memory level", async (stage, agent, memory) => {
  const { levels } = await runHarness({ agent: inProcess(agent, { memory }), levels: "L1-L5,L10" });
  for (const { level, diagnoses, questions, correct } of levels) {
    expect(questions - correct, level).toBeGreaterThan(10);
    expect(diagnoses[stage] / (questions - correct), level).toBeGreaterThanOrEqual(0.9);
  }
});

it("doesn't guess where the agent rewrote what it stored", async () => {
  const { levels } = await runHarness({ agent: inProcess(rewriter), levels: "L1" });
  expect(levels[0].diagnoses).toEqual({ notStored: 0, notRetrieved: 0, misread: 0, unknown: 48 });
});

it.each([
  ["searched", 1, (memory) => memory.search("the", { limit: 1000 })],
  ["listed twice", 2, (memory) => memory.list({ limit: 1000 })],
])("doesn't say misread of what an agent %s for other questions", async (_, reads, read) => {
  const agent = () => {
    let asked = 0;
    return {
      learn: referenceSolver().learn,
      async answer(_request, { memory }) {
        if (asked++ < reads) await read(memory);
        return { answer: "Nobody" };
      },
    };
  };
  const [{ diagnoses }] = (await runHarness({ agent: inProcess(agent), levels: "L10" })).levels;
  // Each unit has three questions, and at most two of the 144 read anything.
  expect(diagnoses.misread).toBe(0);
  expect(diagnoses.unknown + diagnoses.notRetrieved).toBe(48);
});

describe("a missed sentence", () => {
  const [fact, other] = ["Zoë runs the old mill in Tarvik.", "The ferry leaves at noon each day."];
  const kept = (...texts) => texts.map((written) => ({ written, kept: written }));

  it.each([
    [
      "misread",
      "read inside JSON",
      kept(other),
      ['{"text":"Note:\\nZo\\u00eb runs the old mill in Tarvik."}'],
    ],
    ["not_stored", "left out by an agent that copies", kept(other), []],
    ["unknown", "cut in two by a chunker", kept("Zoë runs the old", "mill in Tarvik.", other), []],
    ["unknown", "rewritten by the backend", [{ written: fact, kept: "Zoë: miller" }], []],
    ["not_stored", "rewritten, in a backend that keeps nothing", [{ written: "Zoë: miller" }], []],
    ["unknown", "kept outside the harness", [], undefined],
  ])("is %s when %s", (diagnosis, _, items, retrieved) => {
    expect(
      new Diagnoser({ taught: [fact, other], items }).diagnose(
        [fact],
        retrieved && { read: retrieved },
      ),
    ).toBe(diagnosis);
  });
});
