import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { expect, it } from "vitest";
import { view } from "../../fixtures/viewer";

const call = (fields) => ({ events: [{ kind: "tool", name: "get", ...fields }] });
const llm = (model, agent) => ({ kind: "llm", name: "llm", model, agent });
const RUNS = [
  call({ result: '{"city": "M\\u00fcnchen", "name": "\\u7530\\u4e2d"}' }),
  call({ result: '{"log": "first line\\nORD-7731 failed"}' }),
  call({ result: { "CUS-9": { tier: 1 } } }),
  call({ args: { name: "ｶﾞｲﾄﾞ", code: "ＡＢＣ１２", street: "Hauptstraße" } }),
  call({ result: "한글 ぎんこう".normalize("NFD") }),
  call({ args: { size: "red", other: ["apple", "pie"] } }),
  call({ result: '{"a": "green", "b": "tea"}', args: { path: "C:\\new" } }),
  { events: [], output: "👍", metadata: { system_prompt: "Never promise a refund." } },
  { agent: "lead", events: [llm("m1"), llm("m1"), llm("m2", "helper")] },
];

it("finds what the page shows, and marks it", async () => {
  const viewer = await view(scratchFolder({ "runs.jsonl": jsonLines(RUNS) }), "runs.jsonl");
  const expected = {
    münchen: [0, "München"],
    田中: [0, "田中"],
    "ORD-7731": [1, "ORD-7731"],
    "cus-9": [2, "CUS-9"],
    HAUPTSTRASSE: [3, "Hauptstraße"],
    hauptstraße: [3, "Hauptstraße"],
    ガイド: [3, "ｶﾞｲﾄﾞ"],
    abc12: [3, "ＡＢＣ１２"],
    한글: [4, "한글".normalize("NFD")],
    ぎんこう: [4, "ぎんこう".normalize("NFD")],
    "apple pie": [5, "apple"],
    '"apple pie"': [],
    '"green b"': [],
    new: [6, "new"],
    "👍": [7, "👍"],
    promise: [7, "promise"],
    "promise apple": [],
  };
  for (const [search, hit] of Object.entries(expected)) {
    const { rows } = await viewer.get(`runs?q=${encodeURIComponent(search)}`);
    expect([search, rows.flatMap(({ place, match }) => [place, match?.[1]])]).toEqual([
      search,
      hit,
    ]);
  }
  for (const filter of ["model=m2", "agent=helper", "agent=lead"])
    expect((await viewer.get(`runs?${filter}`)).rows).toMatchObject([{ place: 8 }]);
  expect((await viewer.get("overview")).facets).toMatchObject({
    model: ["m1", "m2"],
    agent: ["helper", "lead"],
  });
});
