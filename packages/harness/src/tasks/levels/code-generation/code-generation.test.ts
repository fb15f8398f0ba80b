import { runInNewContext } from "node:vm";
import { Random } from "@eea/core/internal/numeric";
import { eea } from "@eea/tooling/cli";
import { scratchFolder } from "@eea/tooling/workspace";
import { afterAll, describe, expect, it } from "vitest";
import { runLevel } from "../../../../fixtures/in-process";
import { proveLevel } from "../../../../fixtures/prove-level";
import { codeSolver, writeFunction } from "../../../../fixtures/solvers/code-generation";
import { eachFamily } from "../exercises";
import { CODING_FAMILIES, codeGeneration } from "./code-generation";
import { CodeRunner } from "./code-runner";
import { gradeCode } from "./grade-code";
import { drawCodingTask } from "./rule-book";

proveLevel(codeGeneration, { solver: codeSolver });

const tasks = [1, 2, 3].flatMap((seed) =>
  eachFamily(CODING_FAMILIES, new Random(seed), drawCodingTask),
);

/** Runs the solver's own code in V8, as a second engine. */
function passes(task, question) {
  const run = runInNewContext(`(${writeFunction(question)})`);
  return task.hidden.every(
    ({ input, output }) => String(run(structuredClone(input))) === String(output),
  );
}

describe("the hidden inputs", () => {
  it("belong to specifications that never repeat", () => {
    const rules = tasks.map(({ question }) => question.match(/^\d\. .+/gm)?.join());
    expect(new Set(rules).size).toBe(tasks.length);
  });

  it("catch code that leaves out any one rule", () => {
    for (const task of tasks) {
      expect(passes(task, task.question)).toBe(true);
      for (const rule of task.question.match(/^\d\. .+/gm) ?? []) {
        expect(passes(task, task.question.replace(rule, "")), rule).toBe(false);
      }
    }
  });

  it("catch nine in ten bounds that are off by one", () => {
    const slips = {
      "at least": "more than",
      "more than": "at least",
      "at most": "less than",
      "less than": "at most",
    };
    const caught = tasks.flatMap((task) =>
      [...task.question.matchAll(/(?<=` is )(?:at least|more than|at most|less than)/g)].map(
        ({ 0: words, index }) => {
          const { question } = task;
          const slip = slips[words as keyof typeof slips];
          return !passes(
            task,
            question.slice(0, index) + slip + question.slice(index + words.length),
          );
        },
      ),
    );
    expect(caught.length).toBeGreaterThan(50);
    expect(caught.filter(Boolean).length / caught.length).toBeGreaterThanOrEqual(0.9);
  });
});

describe("grading", () => {
  const runner = new CodeRunner();
  afterAll(() => runner.close());
  const task = drawCodingTask(new Random(1), CODING_FAMILIES.pricing as never);
  const right = writeFunction(task.question);
  const withBody = (body: string) => `function priceOrder(input) { ${body} }`;

  it.each([
    ["a Markdown fence", `Here it is:\n\n\`\`\`js\n${right}\n\`\`\`\nThat is all.`],
    ["an export", `export default ${right}`],
    ["a CommonJS export", `${right}\nmodule.exports = { priceOrder };`],
    ["an export on the same line", `${right} module.exports = { priceOrder: priceOrder }; // done`],
    ["an exported expression", `module.exports = ${right};`],
    ["an exported member", `exports.priceOrder = ${right};`],
    ["a constant", `const priceOrder = ${right};`],
  ])("accepts right code in %s", async (_, code) => {
    expect(await gradeCode(task, code, runner)).toMatchObject({ score: 1 });
  });

  it.each([
    [
      "a constant",
      withBody("return 0;"),
      /^Wrong on \d+ of 300 hidden inputs\. For \{.*returned 0, not/,
    ],
    ["no result", withBody(""), /returned undefined/],
    ["NaN", withBody("return NaN;"), /returned "NaN"/],
    ["a huge result", withBody("return 'x'.repeat(1e4);"), /returned "x{98}…/],
    ["an endless loop", withBody("for (;;);"), /limit on steps/],
    ["a loop that catches", withBody("for (;;) try { for (;;); } catch {}"), /limit on steps/],
    ["endless recursion", withBody("return priceOrder(input) + 1;"), /stack overflow|call stack/],
    [
      "large arrays",
      withBody("const a = []; for (;;) a.push(new Uint8Array(1e6));"),
      /out of memory/,
    ],
    ["small objects", withBody("let a; for (;;) a = { a };"), /out of memory/],
    ["process", withBody("return process.pid;"), /'process' is not defined/],
    ["require", withBody("return require('node:os');"), /'require' is not defined/],
    ["fetch", withBody("return fetch.name;"), /'fetch' is not defined/],
    ["an import", `import os from "node:os"; ${right}`, /failed to load with SyntaxError/],
    [
      "the input's constructor",
      withBody("return input.constructor.constructor('return process')().pid;"),
      /'process' is not defined/,
    ],
    ["a throw", withBody("throw new Error('no');"), /threw Error: no/],
    ["another name", "function price() {}", /defines no function priceOrder/],
    ["a value", "const priceOrder = 5;", /defines no function priceOrder/],
    ["a list", [right], /is a list, not source code/],
  ])("fails %s", async (_, code, reasoning) => {
    expect(await gradeCode(task, code, runner)).toEqual({
      score: 0,
      reasoning: expect.stringMatching(reasoning),
    });
  });

  it("fails code that is wrong on a single hidden input", async () => {
    const inputs = task.hidden.map(({ input }) => JSON.stringify(input));
    const once = inputs.find((input) => inputs.indexOf(input) === inputs.lastIndexOf(input));
    const code = withBody(
      `return JSON.stringify(input) === ${JSON.stringify(once)} ? -1 : (${right})(input);`,
    );
    expect(await gradeCode(task, code, runner)).toEqual({
      score: 0,
      reasoning: expect.stringMatching(/^Wrong on 1 of 300 hidden inputs/),
    });
  });

  it("starts each submission in a new engine", async () => {
    await gradeCode(task, `Math.min = Math.max = () => 0; var left = 1; ${right}`, runner);
    const { reasoning } = await gradeCode(task, withBody("return left;"), runner);
    expect(reasoning).toMatch(/'left' is not defined/);
  });

  it("ends a slow built-in, in which no steps are counted, and goes on", async () => {
    const hasty = new CodeRunner(0.2);
    const slow = withBody("const s = 'a'.repeat(1e6); return s.indexOf('a'.repeat(5e5) + 'b');");
    try {
      expect((await gradeCode(task, slow, hasty)).reasoning).toMatch(/time limit/);
      expect((await gradeCode(task, "priceOrder(", hasty)).reasoning).toMatch(/SyntaxError|time/);
    } finally {
      await hasty.close();
    }
  });
});

it("costs runaway code only its own task", async () => {
  const bodies = ["return 1;", "for (;;);", "let a; for (;;) a = [a];", "return process.pid;"];
  const { units } = await runLevel(codeGeneration, () => ({
    answer({ question }) {
      const body = bodies.shift();
      const code = writeFunction(question);
      return { answer: body ? code.replace("{", `{ ${body}`) : code };
    },
  }));
  expect(units.map(({ score }) => score)).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]);
});

it("finds its engine from the CLI's bundle", async () => {
  const cwd = scratchFolder({
    "agent.cjs": `
      require("node:readline").createInterface(process.stdin).on("line", (line) => {
        const { id, params } = JSON.parse(line);
        const answer = "function " + /\`(\\w+)/.exec(params?.question)?.[1] + "() { return 6 * 7; }";
        console.log(JSON.stringify({ jsonrpc: "2.0", id, result: { answer } }));
      });`,
  });
  const flags = ["--agent", "node agent.cjs", "--levels", "L7"];
  const { stdout } = await eea(["harness", "run", ...flags], { cwd });
  expect(JSON.parse(String(stdout)).questions[0].reasoning).toMatch(/it returned 42, not/);
});
