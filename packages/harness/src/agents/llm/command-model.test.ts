import { expect, it } from "vitest";
import { commandModel } from "./command-model";
import { actReply, answerReply, reflectReply } from "./prompts";

const ask = async (command, schema = answerReply("text")) =>
  (await commandModel(command).generate({ system: "Answer.", prompt: '{"q":"$(é)"}', schema }))
    .value;
const printing = (text) => ["printf", "%s", text];

it.each([
  ['{"answer": "Oda", "confidence": 0.5}', { answer: "Oda", confidence: 0.5, searches: [] }],
  [
    'Here you go:\n```json\n{\n  "answer": {"tool": 1}\n}\n```\nAny {more}?',
    { answer: { tool: 1 } },
  ],
  ['<think>{"answer": "no"}\n</think>\r\n{"answer": "yes"}\r\n', { answer: "yes" }],
  ['{"answer": "draft"}\nOn reflection:\n{"answer": "final"}', { answer: "final" }],
  ['{"searches": "mill"}', { answer: null, searches: ["mill"] }],
  ["Oda Brenn\n", { answer: "Oda Brenn", searches: [] }],
  ['function f() { return {"a": 1} }', { answer: 'function f() { return {"a": 1} }' }],
  ["", { answer: null }],
])("reads the reply %j", async (text, reply) => {
  expect(await ask(printing(text))).toMatchObject(reply);
});

it("takes plain text as a strategy, but not as a tool call", async () => {
  expect((await ask(printing("Look first."), reflectReply)).strategy).toBe("Look first.");
  await expect(ask(printing("Look first."), actReply)).rejects.toThrow("no tool call as JSON");
});

it.each([
  [["tail", "-n", "1"], "standard input"],
  [["sh", "-c", 'printf %s "$0" | tail -n 1', "{prompt}"], "an argument"],
])("%j gets the prompt as %s, unchanged", async (command) => {
  expect((await ask(command)).answer).toBe('{"q":"$(é)"}');
});

it("a command that fails is an error with its last words", async () => {
  await expect(ask(["sh", "-c", "echo No key. >&2; exit 7"])).rejects.toThrow("(7). No key.");
});
