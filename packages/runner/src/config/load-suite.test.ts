import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { loadSuite } from "./load-suite";

const TASKS = { "tasks.csv": "id,input,expected_output\na,hi,hello\n" };
const BODY = '{ dataset: "tasks.csv", agent: { command: "cat" }, minPassRate: 0.5 }';

test.each([
  ["mjs", `export default ${BODY};`],
  ["js", `export default ${BODY};`],
  ["js", `module.exports = ${BODY};`],
  ["cjs", `module.exports = ${BODY};`],
  ["ts", `const config: object = ${BODY};\nexport default config;`],
  ["json", '\ufeff{ "dataset": "tasks.csv", "agent": { "command": "cat" }, "minPassRate": 0.5 }'],
  ["yaml", "dataset: tasks.csv\r\nagent:\r\n  command: cat\r\nmin_pass_rate: 0.5\r\nrules:\r\n"],
])("eea.config.%s loads: %s", async (extension, text) => {
  const suite = await loadSuite(scratchFolder({ ...TASKS, [`eea.config.${extension}`]: text }));
  expect(suite).toMatchObject({ config: { minPassRate: 0.5 }, tasks: [{ taskId: "a" }] });
});

test.each([
  ["trails: 3", 'unknown key "trails". The keys are dataset, agent'],
  ["trials: 0", "trials: expected number to be >=1, found 0"],
  ["dataset: 'task.csv'", /dataset: .*task\.csv/],
  ["dataset: [{ id: 'a', expected_output: 1 }, { id: 'a', expected_output: 2 }]", "its own id"],
  ["agent: undefined", "agent is missing"],
  ["agent: 'python agent.py'", 'agent: expected a function, { command: "./agent" }'],
  ["agent: { command: 'pyhton agent.py' }", 'agent.command: the program "pyhton" is not on PATH'],
  ["agent: { command: 'node agnt.mjs' }", "agent.command: there is no agnt.mjs in"],
  ["variants: { a() {}, b() {} }", "agent or variants, not both"],
  ["agent: null, variants: { 2() {}, 1() {} }", "variants: expected names that are not whole"],
  ["metrics: ['anwser']", 'metrics: Expected a metric, found "anwser"'],
  ["metrics: ['tool-correctness']", /dataset: .*expected_tools/],
  ["metrics: ['task-completion']", "task-completion needs a judge. Add model:"],
  ["rules: [{ nevr: 'x' }]", "nevr"],
  ["model: 'mystery-1'", /model: .*mystery-1/],
  ["trials: missing", "can't be loaded: missing is not defined"],
])("a config with %s is refused, with the field and the fix", async (field, message) => {
  const config = `export default { ...${BODY}, ${field} };`;
  const loaded = loadSuite(scratchFolder({ ...TASKS, "eea.config.mjs": config }));
  await expect(loaded).rejects.toThrow(message);
  await expect(loaded).rejects.toMatchObject({ name: "InputError" });
});

test.each([
  [{}, "There is no eea.config.mjs"],
  [{ "eea.config.mjs": "", "eea.config.yaml": "" }, "has both"],
  [{ "eea.config.mjs": `export const config = ${BODY};` }, "needs `export default"],
])("a folder with %j is refused", async (files, message) => {
  await expect(loadSuite(scratchFolder(files))).rejects.toThrow(message);
});
