import { readFileSync } from "node:fs";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { readExpected } from "./read-expected";

const read = (content) =>
  readExpected(
    scratchFile(
      "cases",
      typeof content === "object" && !Buffer.isBuffer(content)
        ? JSON.stringify(content, null, 2)
        : content,
    ),
  );

const call = { name: "roll", args: { dieSides: 6 } };
const wanted = { taskId: "dice", input: "Roll twice", expectedTools: [call, call] };
const said = (text) => ({ role: "user", parts: [{ text, function_call: null }] });
const turns = (turn) => ["Roll twice", "Again"].map(turn);
const olderTurns = turns((query) => ({
  query,
  expected_tool_use: [{ tool_name: "roll", tool_input: call.args }],
}));
const evalSet = (steps) => ({
  eval_cases: [
    {
      eval_id: "dice",
      conversation: turns((text) => ({ user_content: said(text), intermediate_data: steps })),
    },
  ],
});
const own = { task_id: "dice", input: "Roll twice", expected_tools: [call, call] };

test.each([
  ["a list", [own]],
  ["JSON Lines", jsonLines([own])],
  ["UTF-16 with CRLF", Buffer.from(`\ufeff${JSON.stringify(own)}\r\n\r\n`, "utf16le")],
  ["calls stored as text", { ...own, expected_tools: JSON.stringify([call, call]) }],
  [
    "an eval set with tool_uses",
    evalSet({ tool_uses: [{ id: null, ...call }], tool_responses: [{ name: "roll" }] }),
  ],
  [
    "an eval set with invocation_events",
    evalSet({
      invocation_events: [
        { content: null },
        { content: { parts: [{ text: "Hm" }, { function_call: call }] } },
      ],
    }),
  ],
  [
    "an eval set in camelCase",
    {
      evalCases: [
        {
          evalId: "dice",
          conversation: turns((text) => ({
            userContent: said(text),
            intermediateData: { toolUses: [call] },
          })),
        },
      ],
    },
  ],
  ["an older eval set", [{ name: "dice", data: olderTurns, initial_session: {} }]],
])("reads %s", async (_, content) => {
  expect(await read(content)).toEqual([wanted]);
});

test("a bare list of turns is one conversation, and a line each makes separate cases", async () => {
  expect(await read(olderTurns)).toEqual([{ ...wanted, taskId: undefined }]);
  expect(await read(jsonLines(olderTurns))).toMatchObject([
    { input: "Roll twice" },
    { input: "Again" },
  ]);
});

test("expecting no calls is told apart from saying nothing of them", async () => {
  const scenario = { eval_id: "free", conversation_scenario: { starting_prompt: "Hi" } };
  expect((await read(evalSet({ tool_uses: [] })))[0].expectedTools).toEqual([]);
  expect((await read(evalSet(null)))[0].expectedTools).toBeUndefined();
  expect(await read({ eval_cases: [scenario] })).toEqual([{ taskId: "free", input: "Hi" }]);
});

test.each([
  ["", /no cases/],
  [{ eval_cases: [] }, /no cases/],
  [
    jsonLines([own, { task_id: 2, expected: [] }]),
    /line 2: expected \{task_id, expected_tools\}.*task_id, expected$/,
  ],
  [[own, { expected_tools: [] }], /index 1: task_id/],
  [{ ...own, format_version: 2 }, /Upgrade EEA/],
  [`${jsonLines([own])}{"task_id": 2, "exp`, /line 2.*cut off/],
  [
    evalSet({ tool_use: [call] }),
    /eval_cases\[0\].conversation\[0\].intermediate_data: expected "tool_uses"/,
  ],
  [
    [{ query: "Hi", expected_tool_use: [{ tool_name: "roll", input: call.args }] }],
    /expected_tool_use\[0\]/,
  ],
])("refuses what it would misread (%#)", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.skipIf(lacksPublicData())(
  "public eval sets give the calls that their index lists",
  async () => {
    const index = JSON.parse(readFileSync(publicData("traces/index.json"), "utf8"));
    const sets = index.filter(({ format }) => format === "adk-evalset");
    expect(sets).toHaveLength(3);
    for (const { file, first_run_tools } of sets) {
      const cases = await readExpected(publicData("traces", file));
      expect(cases.map(({ expectedTools }) => expectedTools.map(({ name }) => name))).toEqual([
        first_run_tools,
      ]);
    }
  },
);
