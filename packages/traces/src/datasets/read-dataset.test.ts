import { readFileSync } from "node:fs";
import { AnswerMetric } from "@eea/core";
import { Grader } from "@eea/core/internal/grading";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { readDataset, readTasks } from "./read-dataset";

const read = (content) =>
  readDataset(
    scratchFile(
      "cases",
      typeof content === "object" && !Buffer.isBuffer(content)
        ? JSON.stringify(content, null, 2)
        : content,
    ),
  );

const call = { name: "roll", args: { dieSides: 6 } };
const wanted = {
  taskId: "dice",
  input: "Roll twice",
  userTurns: ["Roll twice", "Again"],
  expectedTools: [call, call],
};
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
const own = {
  task_id: "dice",
  input: "Roll twice",
  user_turns: ["Roll twice", "Again"],
  expected_tools: [call, call],
};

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
    jsonLines([own, { key: 2, expected: [] }]),
    /line 2: task_id: .*The columns are key, expected.$/,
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
      const cases = await readDataset(publicData("traces", file));
      expect(cases.map(({ expectedTools }) => expectedTools.map(({ name }) => name))).toEqual([
        first_run_tools,
      ]);
    }
  },
);

const TASKS = [
  {
    taskId: "007",
    input: 'Refund the "café" order, please',
    expectedOutput: "1.10",
    expectedTools: [{ name: "look" }, { name: "refund" }],
    mustPass: true,
    metadata: { Team: "billing" },
  },
  { taskId: "2", input: "Hi\nthere", expectedTools: [] },
];
const YAML = `
  - id: 007
    input: Refund the "café" order, please
    expected_output: 1.10 # euros
    expected_tools: [look, refund]
    must_pass: yes
    Team: billing
  - task_id: 2
    input: "Hi\\nthere"
    expected_tools: []
`;
const CSV = `Task ID,Input,Expected Output,Expected Tools,Must Pass,Team
007,"Refund the ""café"" order, please",1.10,"look, refund",x,billing
2,"Hi
there",,[],,
`;

test.each([
  ["tasks.csv", CSV],
  ["tasks.txt", `Support tasks\r\n\r\n${CSV.replaceAll("\n", "\r\n")},,,,,\r\n`],
  ["tasks.csv", `${CSV}${CSV.split("\n")[0]}`],
  ["tasks.yaml", YAML],
  ["tasks.yaml", `\`\`\`yaml${YAML}\`\`\`\n`],
  ["tasks", `# Support\ntasks:${YAML}---\n`],
])("reads %s as people save it (%#)", async (name, text) => {
  expect(await readDataset(scratchFile(name, text))).toEqual(TASKS);
});

test("reads a list given in code, and one under a key in JSON", async () => {
  expect(await readDataset(TASKS)).toEqual(TASKS);
  expect(await read({ tasks: TASKS })).toEqual(TASKS);
});

test.each([
  "look; refund",
  "look -> refund",
  "look\nrefund",
  "[look, refund]",
  '["look", {"name": "refund"}]',
  "['look', {'name': 'refund', 'args': None}]",
])("a cell may list calls as %j", async (cell) => {
  const [task] = await readDataset([{ id: 1, expected_tools: cell }]);
  expect(task.expectedTools).toEqual(TASKS[0].expectedTools);
});

test.each([
  ["a.csv", "ask,reply\nHi,Hello", /expected a header with task_id or input.*"ask,reply"/],
  ["a.csv", "id,input\n1,Hi\n2,Well, hello", /a.csv, line 3: expected 2 cells/],
  [
    "a.csv",
    "input,expected_output\nTwo and two,4\nTotal,4",
    /line 3: .*row of totals.*columns are input, expected_output/,
  ],
  ["a.csv", "id,input,cost\n1,Hi,2\nGrand total:,,$2.00\n2,Bye,1", /line 3: .*row of totals/],
  [
    "a.csv",
    'id,input,ideal\nq1,"Say hi,hi\nq2,Bye,bye',
    /line 2: a quote is not closed.*columns are id/,
  ],
  ["a.csv", 'id,input,ideal\nq1,"Say hi,hi\nq2,Say bye",bye', /line 2: a quote is not closed/],
  ["a.csv", 'input,ideal\n"Say hi,hi\nConvert 3",7.62', /line 2: a quote is not closed/],
  [
    "a.csv",
    "q,__expected\nHi,llm-rubric: is kind",
    /line 2: .*assertion "llm-rubric".*columns are q, __expected/,
  ],
  ["a.csv", "q,__expected\nHi,is-json", /assertion "is-json"/],
  [
    "a.yaml",
    "- vars: {q: Hi}\n  assert: [{type: not-contains, value: x}]",
    /assertion "not-contains"/,
  ],
  [
    "a.yaml",
    "defaultTest: {assert: [{type: latency}]}\ntests: [{vars: {q: Hi}}]",
    /assertion "latency"/,
  ],
  ["a.yaml", "- vars: {q: [Hi, Bye]}", /list of values for the variable q/],
  ["a.yaml", "- vars: {q: 'file://q.txt'}", /file:..q.txt/],
  ["a.xlsx", "id,input\n1,Hi", /can't be read as a workbook/],
  ["a.csv", "id,must_pass\n1,maybe", /line 2: must_pass/],
  ["a.csv", "id,must_pas\n1,yes", /expected must_pass, found "must_pas"/],
  ["a.csv", "id,expected_tools\n1,refund(amount=3)", /comma-separated names, a JSON list/],
  ["a.csv", "id,expected_tools\n1,none", /\[\] for no calls/],
  ["a.yaml", "- id: 1\n- expected_output: 2", /line 2: task_id/],
  ["a.yaml", "- id: 1\n  expected_output: Order #17", /line 2: .*needs quotes: "Order #17"/],
  ["a.yaml", "- id: 1\n  input: Note: hurry", /line 2: .*put quotes/],
  ["a.yaml", "- id: 1\n  input: *sigh*", /line 2: .*needs quotes/],
  ["a.yaml", "- id: 1\n\tinput: Hi", /line 2: .*not tabs/],
  ["a.yaml", "- id:\u00a01\n  input: Hi", /line 1: .*no-break space/],
  ["a.yaml", "- id: 1\n  id: 2", /line 2: Map keys must be unique/],
])("refuses %s with %j, and names the cause", async (name, text, message) => {
  await expect(readDataset(scratchFile(name, text))).rejects.toThrow(message);
});

test("tasks to run get distinct ids, and must have what the metrics need", async () => {
  const grader = new Grader({ metrics: [new AnswerMetric()] });
  const hello = { input: "hello", expected_output: "Hi" };
  // The start of the SHA-256 of "hello".
  expect(await readTasks([hello], grader)).toMatchObject([{ taskId: "2cf24dba5fb0" }]);
  await expect(readTasks([hello, hello], grader)).rejects.toThrow(/index 1: an earlier task/);
  await expect(readTasks(scratchFile("a.csv", "input,reply\nHi,Hello"), grader)).rejects.toThrow(
    /line 2: The case has no expectedOutput.*columns are input, reply/,
  );
});

test("a file's task must give the agent more than its id", async () => {
  const tasksOf = (text) => readTasks(scratchFile("a.csv", text), undefined);
  await expect(tasksOf("id,input,ideal\na,Hi,x\nb,,y")).rejects.toThrow(
    /line 3: .*nothing but the id "b"/,
  );
  await expect(tasksOf("id,input,team\na,Hi,x\nb,,y")).rejects.toThrow(/line 3: .*has no input/);
  expect(await tasksOf("id,city\na,Bergen")).toHaveLength(1);
  expect(await readTasks([{ id: "a" }], undefined)).toHaveLength(1);
});

test("an expected state needs a metric that checks it", async () => {
  const tasks = [{ input: "a", expected_output: "x", expected_state: {} }];
  const withMetric = (metric) => readTasks(tasks, metric && new Grader({ metrics: [metric] }));
  for (const metric of [undefined, new AnswerMetric()])
    await expect(withMetric(metric)).rejects.toThrow("no metric checks expected_state");
  const own = {
    name: "own",
    threshold: 1,
    needs: ["expectedState"],
    measure: () => ({ score: 1 }),
  };
  expect(await withMetric(own)).toHaveLength(1);
});

test("a cell of several lines may come before a quoted number", async () => {
  const text = 'id,input,expected_output\nt1,"Refund it, please.\nThanks","$1,400"\nt2,bye,bye';
  expect(await readDataset(scratchFile("a.csv", text))).toMatchObject([
    { input: "Refund it, please.\nThanks", expectedOutput: "$1,400" },
    { input: "bye" },
  ]);
});
