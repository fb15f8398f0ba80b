/**
 * The same work for each tool: call a function once for each task, check that its answer contains
 * the expected text, and write the results as JSON.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Tool {
  /** Node's arguments in the project's folder. The last is the file of results. */
  args: string[];
  countPassed(results: unknown): number;
}

const eeaRun = (config: string): Tool => ({
  args: ["../installed/node_modules/.bin/eea", "run", config, "--output", `${config}.json`],
  countPassed: (results: { runs_made: number; pass_rate: number }) =>
    results.runs_made * results.pass_rate,
});

export const EEA: Record<string, Tool> = {
  "eea run": eeaRun("eea.config.mjs"),
  "eea run, with a TypeScript config": eeaRun("typed.ts"),
};

export const PEERS: Record<string, Tool> = {
  evalite: {
    args: ["node_modules/.bin/evalite", "run", "--hideTable", "--outputPath", "evalite.json"],
    countPassed: ({ evals }: { evals: { results: { averageScore: number }[] }[] }) =>
      evals.flatMap(({ results }) => results).filter((it) => it.averageScore === 1).length,
  },
  promptfoo: {
    args: [
      "node_modules/.bin/promptfoo",
      "eval",
      "--no-table",
      "--no-cache",
      "-o",
      "promptfoo.json",
    ],
    countPassed: ({ results }: { results: { stats: { successes: number } } }) =>
      results.stats.successes,
  },
};

export const PEERS_ENV: Record<string, string> = {
  PROMPTFOO_DISABLE_TELEMETRY: "1",
  PROMPTFOO_DISABLE_UPDATE: "1",
  PROMPTFOO_DISABLE_SHARING: "1",
  PROMPTFOO_DISABLE_REMOTE_GENERATION: "1",
};

export function writeProject(folder: string, count: number): void {
  const tasks = Array.from({ length: count }, (_, id) => ({
    input: `Where is order ${id}?`,
    expected: `order ${id} is shipped`,
  }));
  const imports = `import { readFileSync } from "node:fs";
    import { answer } from "./agent.mjs";
    const tasks = JSON.parse(readFileSync("tasks.json", "utf8"));`;
  const config = `{
    dataset: tasks.map(({ input, expected }, id) => ({ id, input, expected_output: expected })),
    agent: ({ input }) => answer(input),
    metrics: [{ metric: "answer", match: "contains" }],
    trials: 1,
  }`;
  const files = {
    "package.json": '{ "type": "module" }',
    "tasks.json": JSON.stringify(tasks),
    "agent.mjs":
      'export const answer = async (input) => "Your " + /order \\d+/.exec(input) + " is shipped.";',
    "eea.config.mjs": `${imports} export default ${config};`,
    "typed.ts": `${imports} const config: object = ${config}; export default config;`,
    // Its default store, SQLite, needs an install script.
    "evalite.config.mjs": `import { createInMemoryStorage } from "evalite/in-memory-storage";
      export default { storage: createInMemoryStorage };`,
    "orders.eval.ts": `${imports} import { evalite } from "evalite";
      const contains = { name: "contains", scorer: (it) => Number(it.output.includes(it.expected)) };
      evalite("Orders", { data: tasks, task: answer, scorers: [contains] });`,
    "promptfooconfig.mjs": `${imports} export default {
      prompts: ["{{input}}"],
      providers: [async (input) => ({ output: await answer(input) })],
      tests: tasks.map(({ input, expected }) => ({ vars: { input }, assert: [{ type: "contains", value: expected }] })),
    };`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
