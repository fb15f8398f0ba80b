import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, it } from "vitest";

const run = (cwd, ...args) => eea(["harness", "run", "--levels", "L1", ...args], { cwd });

/** Fills a blank from a text that has the whole sentence. */
const FILL = `const fill = (question, text) => {
  const [before, after] = question.split("\\n\\n").at(-1).split("____");
  const found = text.split(/(?<=\\.)\\s/).find((one) => one.startsWith(before) && one.endsWith(after));
  return found?.slice(before.length, found.length - after.length) ?? null;
};`;

it("runs a program that takes a prompt", async () => {
  const cwd = scratchFolder({
    "model.sh": `case $(tail -n 1) in *'"tools"'*) echo '{"tool": null}';; *) echo unknown;; esac`,
  });
  const { stdout } = await run(cwd, "--prompt-agent", "sh model.sh", "--levels", "L12");
  expect(JSON.parse(stdout)).toMatchObject({ agent_name: "model.sh", errors: [] });
});

it("resumes no run whose agent has been edited since", async () => {
  const cwd = scratchFolder({
    "agent.mjs": 'export { answer } from "./answer.mjs";',
    "answer.mjs": 'export const answer = () => ({ answer: "old" });',
  });
  const resume = () => run(cwd, "--agent", "agent.mjs", "--resume");
  expect([(await resume()).exitCode, (await resume()).exitCode]).toEqual([0, 0]);
  writeFileSync(join(cwd, "answer.mjs"), 'export const answer = () => ({ answer: "new" });');
  expect(await resume()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("the agent's code has changed"),
  });
});

it("names --prompt-agent for a program that replies in prose", async () => {
  expect(await run(scratchFolder(), "--agent", "echo Hello")).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining("use --prompt-agent"),
  });
});

it.skipIf(lacksProgram("bwrap"))(
  "runs a module in the sandbox, where earlier results are hidden",
  async () => {
    const cwd = scratchFolder({
      "old/result.json": "{}",
      "old/runs.jsonl": "",
      "eea-results/earlier": "",
      "agent.mjs": `
      import { readdirSync } from "node:fs";
      const list = (folder) => readdirSync(new URL(folder, import.meta.url));
      export default { answer: () => ({ answer: [...list("old"), ...list("eea-results")] }) };`,
    });
    const { stdout } = await run(cwd, "--agent", "agent.mjs", "--sandbox", "--output-dir", "new");
    expect(JSON.parse(stdout).questions[0].answer).toEqual([]);
  },
);

it("gives a module in TypeScript that keeps its own file no score, and exits with 3", async () => {
  const cwd = scratchFolder({
    "notes.txt": "",
    "agent.ts": `
      import { appendFileSync, readFileSync } from "node:fs";
      ${FILL}
      const notes: URL = new URL("notes.txt", import.meta.url);
      export function learn({ items }) {
        for (const { content } of items) appendFileSync(notes, content + "\\n");
      }
      export const answer = ({ question }) => ({ answer: fill(question, readFileSync(notes, "utf8")) });`,
  });
  const { exitCode, stdout, stderr } = await run(cwd, "--agent", "agent.ts", "--min-score", "0.5");
  expect(JSON.parse(stdout)).toMatchObject({ success: false, level_scores: { L1: null } });
  expect(exitCode).toBe(3);
  expect(stderr).toContain("asked again with an empty memory");
});

it("with no agent named, finds a backend's broken search, and refuses a run that named no memory", async () => {
  const cwd = scratchFolder({
    "broken.mjs": `export default () => {
      const items = new Map();
      return {
        put: (item) => void items.set(item.key, item),
        get: (key) => items.get(key) ?? null,
        delete: (key) => void items.delete(key),
        search: (_, { limit }) => [...items.values()].slice(0, limit),
        list: () => ({ items: [...items.values()], cursor: null }),
      };
    };`,
  });
  await Promise.all([
    run(cwd, "--memory", "sqlite", "--output-dir", "sqlite"),
    run(cwd, "--memory", "broken.mjs", "--output-dir", "broken"),
    run(cwd, "--output-dir", "default"),
  ]);
  const compared = await eea(["compare", "sqlite", "broken"], { cwd });
  expect([compared.exitCode, JSON.parse(compared.stdout).verdict]).toEqual([1, "regressed"]);
  expect(await eea(["compare", "default", "broken"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Name the memory in both runs"),
  });
});

it("exits though a backend leaves a timer running", async () => {
  const cwd = scratchFolder({
    "pool.mjs": `setInterval(() => {}, 1000);
      export default () => ({ put() {}, get() {}, delete() {}, search: () => [], list: () => ({ items: [] }) });`,
  });
  const { exitCode, stdout } = await run(cwd, "--memory", "pool.mjs");
  expect([exitCode, JSON.parse(stdout).overall_score]).toEqual([0, 0]);
});

it("exits with 3 if every task is lost, and says what a reply should be", async () => {
  const cwd = scratchFolder({
    "agent.mjs": 'export const learn = () => {}, answer = () => "Kuskal";',
  });
  const { exitCode, stdout } = await run(cwd, "--agent", "agent.mjs");
  expect(exitCode).toBe(3);
  expect(JSON.parse(stdout).errors[0].message).toContain('expected {"answer": VALUE}');
});
