import { scratchFile } from "@eea/tooling/workspace";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { agentView } from "./agent-view";
import { defaultMetrics } from "./default-metrics";
import { readDataset, readTasks } from "./read-dataset";

const file = (name, content) =>
  scratchFile(name, typeof content === "string" ? content : JSON.stringify(content));

const ASK = "Longest river?";
const chat = [{ role: "user", content: ASK }];
const nile = { input: ASK, expectedOutput: "Nile" };
const said = (text) => ({ parts: [{ text }] });

test.each([
  ["OpenAI evals", "a.jsonl", { input: chat, ideal: "Nile" }, { ...nile, input: chat }],
  [
    "OpenAI evals, with alternatives",
    "a.jsonl",
    { input: ASK, ideal: ["Nile", "The Nile"] },
    { expectedOutput: { $any: ["Nile", "The Nile"] } },
  ],
  [
    "Inspect",
    "a.json",
    [{ id: 3, input: ASK, target: ["Nile"], metadata: { answer: "Nile" } }],
    { ...nile, taskId: "3" },
  ],
  [
    "pydantic-evals",
    "a.yaml",
    `name: geo\ncases:\n- name: river\n  inputs: ${ASK}\n  expected_output: Nile\nevaluators: [EqualsExpected]`,
    { ...nile, taskId: "river" },
  ],
  ["LangSmith", "a.json", [{ inputs: { question: ASK }, outputs: { answer: "Nile" } }], nile],
  [
    "LangSmith, with names of its own",
    "a.json",
    [{ id: "x", inputs: { kind: "river" }, outputs: { winner: "Nile" } }],
    { ...nile, input: { kind: "river" } },
  ],
  ["LangSmith's CSV", "a.csv", `input_question,output_answer\n${ASK},Nile`, nile],
  ["Braintrust", "a.json", { events: [{ input: ASK, expected: "Nile", tags: ["geo"] }] }, nile],
  [
    "DeepEval",
    "a.json",
    [{ input: ASK, actual_output: "Nile", expected_output: "Nile", expected_tools: null }],
    nile,
  ],
  ["promptfoo's CSV", "a.csv", `question,__expected\n${ASK},Nile`, nile],
  [
    "promptfoo's CSV, with variables",
    "a.csv",
    "kind,where,__expected1,__expected2,__description\nriver,,icontains: Nile,,Easy",
    { input: { kind: "river", where: "" }, expectedOutput: { $contains: "Nile" } },
  ],
  [
    "promptfoo's YAML",
    "a.yaml",
    `tests:\n- vars: {question: "${ASK}", answer: Nile}\n  assert: [{type: equals, value: "{{ answer }}"}]`,
    nile,
  ],
  [
    "promptfoo's defaultTest",
    "a.yaml",
    `defaultTest: {assert: [{type: contains, value: 1.10}]}\ntests:\n- vars: {query: Hi}\n  assert: [{type: contains-any, value: [Nile]}]`,
    { expectedOutput: { $all: [{ $contains: "1.10" }, { $any: [{ $contains: "Nile" }] }] } },
  ],
  [
    "ADK",
    "a.json",
    {
      eval_id: "a",
      conversation: ["Which kind?", "Nile"].map((text) => ({
        user_content: said(ASK),
        final_response: said(text),
      })),
    },
    nile,
  ],
  ["ADK's older layout", "a.json", [{ query: ASK, reference: "Nile" }], nile],
  ["questions and answers", "a.csv", `ID,Question,Ground Truth\n1,${ASK},Nile`, nile],
  [
    "queries and answers",
    "a.json",
    [
      { query: ASK, answer: "Nile" },
      { query: "Other", answer: "x" },
    ],
    nile,
  ],
  [
    "promptfoo's YAML, with a variable that no prompt has",
    "a.yaml",
    `prompts: ["Say: {{question}}"]\ntests:\n- vars: {question: "${ASK}", river: Nile}\n  assert: [{type: equals, value: "{{river}}"}]`,
    nile,
  ],
  [
    "a conversation that ends in its answer",
    "a.jsonl",
    { messages: [...chat, { role: "assistant", content: "Nile" }], ideal: "Nile" },
    { expectedOutput: "Nile" },
  ],
  [
    "DeepEval's further columns",
    "a.json",
    [{ input: ASK, expected_output: "Nile", additional_metadata: { answer: "Nile" } }],
    nile,
  ],
  [
    "worked solutions",
    "a.csv",
    `question,answer,Solution,answer_key,final_answer\n${ASK},Nile,Nile,Nile,Nile`,
    nile,
  ],
  ["questions and references", "a.csv", `user_input,reference\n${ASK},Nile`, nile],
])("reads %s, and the agent doesn't see the answer", async (_, name, content, wanted) => {
  const tasks = await readTasks(file(name, content), undefined);
  expect(tasks[0]).toMatchObject(wanted);
  expect(defaultMetrics(tasks)).toEqual(["answer"]);
  expect(JSON.stringify(agentView(tasks[0]))).not.toContain("Nile");
});

test("reads the calls that LangSmith and DeepEval expect", async () => {
  const tasks = await readDataset([
    { inputs: { query: ASK }, outputs: { expected_trajectory: ["atlas"] } },
    { input: ASK, expected_tools: [{ name: "atlas", input_parameters: { page: 4 }, output: {} }] },
  ]);
  expect(tasks.map(({ expectedTools }) => expectedTools)).toEqual([
    [{ name: "atlas" }],
    [{ name: "atlas", args: { page: 4 } }],
  ]);
  expect(defaultMetrics(tasks)).toEqual(["tool-correctness"]);
});

test.each([
  [{ input: ASK, expected_output: "x", expected_sql: "Nile" }, "expected_sql"],
  [{ inputs: ASK, expectations: { expected_facts: ["Nile"] } }, "expectations"],
  [{ input: ASK, "metadata.expected_output": "Nile" }, "metadata.expected_output"],
  [
    { input: ASK, must_contain: "Nile", forbidden_tools: ["Nile"] },
    "must_contain, forbidden_tools",
  ],
  [{ inputs: ASK, outputs: { answer: "x", source: "Nile" } }, "outputs.source"],
  [{ inputs: ASK, evaluators: [{ LLMJudge: "Says Nile" }] }, "the evaluator LLMJudge"],
])("%j expects more than the default metrics check", async (row, name) => {
  const tasks = await readTasks([row], undefined);
  expect(() => defaultMetrics(tasks)).toThrow(`No built-in metric checks ${name} of the task`);
  expect(JSON.stringify(agentView(tasks[0]))).not.toContain("Nile");
});

test("what the agent needs stays, though its name is like an answer's", async () => {
  const order = { expected_delivery: "Monday" };
  const yaml = `prompts: ["Greet {{name}}"]\ntests:\n- vars: {name: Ann}\n  assert: [{type: contains, value: "{{name}}"}]`;
  const tasks = [
    ...(await readTasks([{ input: order, order, expected_output: "Monday" }], undefined)),
    ...(await readTasks(file("a.yaml", yaml), undefined)),
  ];
  expect(tasks.map(agentView)).toMatchObject([
    { input: order, metadata: { order } },
    { input: { name: "Ann" } },
  ]);
});

test("a task in EEA's own layout keeps its other columns as metadata, since baselines rest on that", async () => {
  const metadata = { name: "River", question: ASK, reference: "BK-1" };
  const [task] = await readTasks([{ id: "a", ...metadata, expected_tools: [] }], undefined);
  expect(task).toEqual({ taskId: "a", expectedTools: [], metadata });
  expect(agentView(task)).toEqual({ id: "a", input: ASK, metadata });
});

test.each([
  ["a.tsv", 'input\tideal\n"Hello\thi\nConvert 3"\t7.62\n', ['"Hello', 'Convert 3"']],
  ["a.tsv", 'input\tideal\n"Two\nlines"\thi\n', ["Two\nlines"]],
  ["a.csv", 'input,ideal\n"Hello, Ann\nand Bo",hi\n', ["Hello, Ann\nand Bo"]],
  ["a.csv", "id,input\ntotal,Add it up\nsum,What is the sum?", ["Add it up", "What is the sum?"]],
])("%s with %j loses no row", async (name, text, inputs) => {
  expect((await readDataset(file(name, text))).map(({ input }) => input)).toEqual(inputs);
});

test("numbers in a YAML list of phrases stay as written, and a list of numbers is data", async () => {
  const yaml = "- {id: a, expected_output: [00501, 2.10]}\n- {id: b, expected_output: [1.0, 2]}";
  expect(await readDataset(file("a.yaml", yaml))).toMatchObject([
    { expectedOutput: ["00501", "2.10"] },
    { expectedOutput: [1, 2] },
  ]);
});

test("another tool's names mean nothing inside arguments, or beside EEA's own", async () => {
  const yaml =
    "- id: a\n  target: 1.10\n  expected_tools: [{name: move, args: {target: 2.50, value: 1.0}}]";
  expect(await readDataset(file("a.yaml", yaml))).toMatchObject([
    { expectedOutput: "1.10", expectedTools: [{ args: { target: 2.5, value: 1 } }] },
  ]);
  const [languages, vars] = [{ input_language: "en", output_language: "fr" }, { vars: { x: 1 } }];
  expect(
    await readDataset([
      { id: "a", ...languages },
      { input: "Hi", ...vars },
    ]),
  ).toEqual([
    { taskId: "a", metadata: languages },
    { input: "Hi", metadata: vars },
  ]);
});

/** The least that makes an .xlsx file, by ECMA-376. */
function workbook(sheets) {
  const cell = (value, row, column) => {
    const place = `r="${"ABCD"[column]}${row + 1}"`;
    if (typeof value === "string") return `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
    return `<c ${place} t="${typeof value === "boolean" ? "b" : "n"}"><v>${Number(value)}</v></c>`;
  };
  const each = (write) => Object.keys(sheets).map(write).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((name) => `<Relationship Id="${name}" Type="${type}/worksheet" Target="worksheets/${name}.xml"/>`)}</Relationships>`,
  };
  for (const [name, rows] of Object.entries(sheets)) {
    const xml = rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, row, column)).join("")}</row>`,
    );
    parts[`xl/worksheets/${name}.xml`] =
      `<worksheet><sheetData>${xml.join("")}</sheetData></worksheet>`;
  }
  const entries = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return scratchFile("tasks.xlsx", Buffer.from(zipSync(Object.fromEntries(entries))));
}

test("a workbook's tasks are on the one sheet that has a header", async () => {
  const Tasks = [
    ["Sums"],
    [],
    ["ID", "Input", "Expected output", "Must pass"],
    [7, "Add", 0.1 + 0.2, true],
  ];
  expect(await readDataset(workbook({ Notes: [["Read me"]], Tasks }))).toEqual([
    { taskId: "7", input: "Add", expectedOutput: "0.3", mustPass: true },
  ]);
  await expect(readDataset(workbook({ Tasks, Old: Tasks }))).rejects.toThrow(
    /sheets "Tasks", "Old"/,
  );
  await expect(readDataset(workbook({ Tasks: [...Tasks, ["Total", "", 0.3]] }))).rejects.toThrow(
    /line 5: .*row of totals/,
  );
});
