import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { loadMetrics } from "./load-metrics";

const metric = (name) => `{ name: "${name}", threshold: 1, measure: () => ({ score: 0.7 }) }`;
const load = (choice, files = {}) => loadMetrics(choice, { baseDir: scratchFolder(files) });
const describeTasks = async (...given) => (await load(...given)).map(({ name }) => name);
const rules = [{ never: "drop" }];

test.each([
  [{}, ["tool-correctness"]],
  [{ rules }, ["rules"]],
  [{ metrics: ["rules", "answer"], rules }, ["answer", "rules"]],
  [{ rubric: { name: "tone", criteria: "Kind" } }, ["tone"]],
])("%j chooses %j", async (choice, names) => {
  expect(await describeTasks(choice)).toEqual(names);
});

test("shared options reach the metrics that take them, and a metric's own options win", async () => {
  const [tools, own, answer, judge, kept] = await load({
    metrics: [
      "tool-correctness",
      { metric: "tool-correctness", threshold: 0.2, ignore_failed: true },
      "answer",
      "goal-accuracy",
    ],
    rules,
    threshold: 0,
    match: "exact",
    answerMatch: "json",
  });
  expect([tools, own, answer, judge, kept].map(({ threshold }) => threshold)).toEqual([
    0, 0.2, 1, 0, 1,
  ]);
  expect(own.settings).toMatchObject({ match: "exact", ignoreFailed: true });
  expect(answer.settings).toEqual({ match: "json" });
});

test.each([
  ["mine.mjs", `export default ${metric("a")};`, ["a"]],
  ["mine.mjs", `export default [${metric("a")}, ${metric("b")}];`, ["a", "b"]],
  ["mine.mjs", `export const limit = 3, a = ${metric("a")};`, ["a"]],
  ["mine.cjs", `module.exports = { a: ${metric("a")} };`, ["a"]],
])("%s may be %s", async (file, source, names) => {
  expect(await describeTasks({ metrics: [file] }, { [file]: source })).toEqual(names);
});

test("a module's metric takes a threshold, keeps its private fields, and is known by its file", async () => {
  const loadOne = async (score) => {
    const source = `const score = ${score};
      export default new class { name = "a"; threshold = 1; #score = score; measure() { return { score: this.#score }; } }`;
    return (await load({ metrics: ["./a.mjs"], threshold: 0.5 }, { "a.mjs": source }))[0];
  };
  const [first, second] = [await loadOne(0.7), await loadOne(0.8)];
  expect([first.threshold, first.measure().score]).toEqual([0.5, 0.7]);
  expect(first.settings).not.toEqual(second.settings);
});

test.each([
  "rules:\r\n  - call: pay\r\n    at_most: 1\r\n",
  "\ufeff# Money\n- {call: pay, at_most: '1'}",
  '{\n\t"rules": [\n\t\t{"call": "pay", "at_most": 1},\n\t]\n}',
])("rules may be written as %j", async (text) => {
  const [read] = await load({ rules: "rules" }, { rules: text });
  expect(read.settings).toEqual(["pay at most 1 time"]);
});

test("a rubric is named after its file, and a criterion may have a colon", async () => {
  const [read] = await load({ rubric: "tone.yaml" }, { "tone.yaml": "- Tone: kind\n- Brief" });
  expect(read).toMatchObject({
    name: "tone",
    settings: [{ criterion: "Tone: kind" }, { criterion: "Brief" }],
  });
});

test.each([
  [{ metrics: ["anwser"] }, "", /found "anwser". Name one of tool-correctness, answer/],
  [{ metrics: ["rules"] }, "", /expected a list of rules, found nothing/],
  [{ metrics: [{ metric: "answer", mach: "json" }] }, "", /unknown key "mach"/],
  [{ metrics: ["answer"], match: "exact" }, "", /match needs .*tool-correctness/],
  [{ answerMatch: "json" }, "", /answerMatch needs .*answer/],
  [{ metrics: ["./gone.mjs"] }, "", /gone.mjs: no such file/],
  [
    { metrics: ["./f.mjs"] },
    "export default () => 1",
    /f.mjs: expected a module that exports a metric/,
  ],
  [{ metrics: ["./f.mjs"] }, "export default { name: 'a', measure() {} }", /f.mjs: threshold/],
  [{ metrics: ["./f.mjs"] }, "throw new Error('Boom')", /f.mjs: Boom/],
  [{ rules: "f.mjs" }, "", /f.mjs: rules: expected a list/],
  [{ rules: "f.mjs" }, "rule:\n  - never: a", /unknown key "rule"/],
  [{ rules: "f.mjs" }, "- never: a\n- nevr: b", /f.mjs: rule 2: unknown key "nevr"/],
  [{ rules: "f.mjs" }, "- never: *_all", /line 1: a value that starts with \* needs quotes/],
  [{ rules: "f.mjs" }, "- never: a\n  never: b", /line 2: Map keys must be unique/],
])("%j is refused (%#)", async (choice, text, message) => {
  await expect(load(choice, { "f.mjs": text })).rejects.toThrow(message);
});
