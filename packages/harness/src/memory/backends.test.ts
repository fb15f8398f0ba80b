import { join } from "node:path";
import { scratchFile, scratchFolder } from "@eea/tooling/workspace";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { mapMemory } from "../../fixtures/map-memory";
import { memoryContract } from "../../fixtures/memory-contract";
import { cognitiveMemory } from "./cognitive-memory";
import { noMemory } from "./no-memory";
import { resolveMemory } from "./resolve-memory";
import { sqliteMemory } from "./sqlite-memory";

describe("sqlite", () => memoryContract(sqliteMemory));
describe("cognitive", () => memoryContract(cognitiveMemory));
describe("none", () => memoryContract(noMemory, { forgets: true }));
describe("a backend without copy", () => memoryContract(mapMemory));

function searchIn(create, items, query) {
  const backend = create({ folder: scratchFolder() });
  for (const [key, content, kind, session] of items) {
    backend.put({ key, content, kind, metadata: { session } });
  }
  return backend.search(query, { limit: 10 }).map(({ key }) => key);
}

describe("what cognitive adds to sqlite", () => {
  const both = (items, query) =>
    [sqliteMemory, cognitiveMemory].map((c) => searchIn(c, items, query));

  it("finds an item that shares a name with a match, one hop away and no further", () => {
    const items = [
      ["match", "The mill is run by Oda Brenn."],
      ["linked", "Oda Brenn lives in Tarvik."],
      ["two hops", "Tarvik has a harbor."],
      ["unrelated", "The ferry left."],
    ];
    expect(both(items, "who runs mill")).toEqual([["match"], ["match", "linked"]]);
  });

  const others = ["a", "b", "c", "d", "e", "f"].map((key) => [key, "nothing new"]);

  it("ignores stop words, unless the query has no others", () => {
    const items = [["chatter", "what did you do"], ["fact", "ferry left"], ...others];
    expect(searchIn(cognitiveMemory, items, "What did the ferry do?")).toEqual(["fact"]);
    expect(searchIn(cognitiveMemory, items, "What did you do?")).toEqual(["chatter"]);
  });

  it("finds the turns beside a match in its own session, the reply first", () => {
    const items = [
      ["before", "Hello again.", undefined, 1],
      ["asked", "What is your dog called?", undefined, 1],
      ["elsewhere", "Nice weather.", undefined, 2],
      ["reply", "Biscuit!", undefined, 1],
      ["later", "Goodbye.", undefined, 1],
    ];
    expect(both(items, "dog")).toEqual([["asked"], ["asked", "reply", "before"]]);
  });

  it("prefers a match whose session has the query's other words", () => {
    const session = (id, topic) =>
      [topic, "yes", "no", "it cost 40"].map((text) => [`${id} ${text}`, text, undefined, id]);
    const items = [...session(1, "my bicycle"), ...session(2, "my kettle"), ...others];
    const firstPrice = (keys) => keys.find((key) => key.includes("cost"));
    expect(both(items, "bicycle cost").map(firstPrice)).toEqual(["2 it cost 40", "1 it cost 40"]);
  });

  it("lets an old episode fade, and not an old fact", () => {
    const filler = Array.from({ length: 200 }, (_, index) => [`${index}`, "nothing of note today"]);
    const items = (kind) => [
      ["old", "gate opened", kind],
      ...filler,
      ["new", "gate opened again", kind],
    ];
    expect(both(items("episodic"), "gate")).toEqual([
      ["old", "new"],
      ["new", "old"],
    ]);
    expect(searchIn(cognitiveMemory, items("semantic"), "gate")).toEqual(["old", "new"]);
  });

  it("prefers a procedure when asked how", () => {
    const items = [
      ["steps", "valve: turn left", "procedural"],
      ["fact", "valve: brass"],
    ];
    expect(both(items, "How do I open the valve?")).toEqual([
      ["fact", "steps"],
      ["steps", "fact"],
    ]);
  });
});

it.each([
  ["Zoë's cafés", "zoe cafe"],
  ["Zoe\u0308", "Zoë"],
  ["東京の人口", "人口"],
])("sqlite finds %s by %s", (content, query) => {
  expect(searchIn(sqliteMemory, [["k", content]], query)).toEqual(["k"]);
});

it("sqlite reopens its file, and refuses one from a later release", () => {
  const place = { folder: scratchFolder() };
  sqliteMemory(place).put({ key: "k", content: "kept" });
  expect(sqliteMemory(place).get("k").content).toBe("kept");
  new Database(join(place.folder, "memory.db")).exec("PRAGMA user_version = 2");
  expect(() => sqliteMemory(place)).toThrow(/format_version 2.*Upgrade/);
});

it.each([
  ["export const a = 1;", "as its default export"],
  ["export default () => ({ put() {}, get() {} });", "lacks the methods delete, search, list"],
  ["throw new Error('oops');", "can't be loaded: oops"],
])("says what is wrong with the module %s", async (code, message) => {
  const { create } = resolveMemory(scratchFile("backend.mjs", code));
  await expect(create({ folder: scratchFolder() })).rejects.toThrow(message);
});

it("refuses a misspelled name", () => {
  expect(() => resolveMemory("sqlit")).toThrow(
    "Use sqlite, cognitive, none, folder or a module's path",
  );
});
