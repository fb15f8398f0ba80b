import { compare, EntropyEvaluator, explainTask, triage } from "@eea/core";
import { Random } from "@eea/core/internal/numeric";
import stringWidth from "fast-string-width";
import { describe, expect, test } from "vitest";
import { ACTED_ON, awkwardText } from "../fixtures/awkward-text";
import { amount, fixed, percent } from "./document/numbers";
import { withoutCiCommands } from "./document/plain-text";
import { renderJunit } from "./formats/junit";
import { render } from "./render";

const evaluator = new EntropyEvaluator();
const runWith = (task, tools, success) => ({
  task,
  success,
  events: tools.map((name) => ({ kind: "tool", name })),
});
const flat = (text) => text.replace(/\s+/g, " ");
const RUNS = [
  runWith("a", ["get", "put"], true),
  runWith("a", ["get", "del"], false),
  runWith("b", ["put"], true),
  runWith("b", ["del"], true),
];

describe("the text report", () => {
  test("says what the figures mean, and ends with the next command", async () => {
    const text = await render(evaluator.evaluate(RUNS), { paths: ["my runs.json"] });
    expect(flat(text)).toContain(
      "The agent succeeds in 75% of runs. On 1 of 2 tasks it sometimes succeeds and sometimes fails",
    );
    expect(flat(text)).toContain("Tool entropy 1.58 bits Like choosing evenly among 3 tools.");
    expect(text.trimEnd().split("\n").at(-1)).toBe("  eea 'my runs.json' --by task");
  });

  test("shows what was not measured as such, never as 0", async () => {
    const text = flat(await render(evaluator.evaluate([{ events: ["think"] }])));
    for (const label of [
      "Success rate",
      "Tool entropy",
      "Within a task",
      "Information gain",
      "Mean cost",
      "Score",
    ]) {
      expect(text).toContain(`${label} not measured`);
    }
    expect(text).toContain("Warnings - 1 of 1 run has no task id");
  });

  test("by task, it suggests explaining a flaky one", async () => {
    expect(await render(evaluator.evaluate(RUNS, { by: "task" }))).toContain(
      "eea explain FILE --task a\n",
    );
  });

  test.each([80, 100])("fits %i columns with long and wide names", async (width) => {
    const runs = [runWith("日本語".repeat(30), ["道具".repeat(30), "x".repeat(200)], true)];
    for (const report of [
      evaluator.evaluate(runs, { by: "task" }),
      runs.map((run) => evaluator.evaluateRun(run)),
    ]) {
      expect(
        Math.max(...(await render(report, { width })).split("\n").map(stringWidth)),
      ).toBeLessThanOrEqual(width);
    }
  });

  test("has colors only when asked", async () => {
    expect(await render(evaluator.evaluate(RUNS))).not.toContain("\x1b");
    expect(await render(evaluator.evaluate(RUNS), { color: true })).toContain("\x1b[1m");
  });
});

describe("trace text stays text", () => {
  const reportOn = (name) => evaluator.evaluate([runWith(name, [name], true)], { by: "task" });

  test("in a terminal", async () => {
    const text = await render(reportOn("\x1b[2J\x9b\r\u202e"));
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(text).toContain("\\u001b[2J\\u009b\\u000d\\u202e");
  });

  test("in Markdown", async () => {
    const markdown = await render(reportOn("a|b\n<img> [x](y) `c` _d_ e_f @g"), {
      format: "markdown",
    });
    expect(markdown).toContain(
      "| a\\|b &lt;img&gt; \\[x\\](y) \\`c\\` \\_d\\_ e_f @&#8288;g | 1 |",
    );
  });

  test("in JSON that is printed, which keeps its value", () => {
    const random = new Random("json");
    const texts = Array.from({ length: 2000 }, () => awkwardText(random));
    const printed = withoutCiCommands(JSON.stringify(texts, null, 2));
    expect(printed).not.toMatch(/\n\s*::|##\[/);
    expect(JSON.parse(printed)).toEqual(texts);
  });

  test("in XML", () => {
    const xml = [
      ...renderJunit([
        { name: "s", cases: [{ name: '"><x>&\0', status: "failed", message: "]]>" }] },
      ]),
    ].join("");
    expect(xml).toContain('<testcase name="&#34;&#62;&#60;x&#62;&#38;\\u0000" classname="s">');
    expect(xml).toContain('tests="1" failures="1" errors="0"');
  });

  test("in the log of a CI runner, wherever a line is wrapped", async () => {
    const random = new Random("log");
    for (let round = 0; round < 12; round++) {
      const text = () => `${awkwardText(random)}x${awkwardText(random)}`;
      const [task, tool] = [text(), text()];
      const runs = [true, false, false].map((success) => ({
        task,
        success,
        runId: text(),
        input: text(),
        output: text(),
        events: [{ kind: "tool", name: success ? tool : text(), args: text(), error: text() }],
      }));
      const mustPass = compare(runs, runs, { by: "task", mustPass: ["*"] });
      for (const report of [
        evaluator.evaluate(runs, { by: "task" }),
        runs.map((run) => evaluator.evaluateRun(run)),
        explainTask(runs),
        await triage(runs),
        mustPass,
      ]) {
        expect(await render(report, { width: random.int(40, 80) })).not.toMatch(ACTED_ON);
        expect(await render(report, { format: "markdown" })).not.toMatch(ACTED_ON);
      }
      expect(await render(mustPass, { format: "junit" })).not.toMatch(ACTED_ON);
      expect(await render(explainTask(runs), { format: "html" })).not.toMatch(/^\s*::|##\[/m);
    }
  });
});

test("rounding never claims all, none or a negative zero", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map((share) => percent(share))).toEqual([
    "0%",
    "<1%",
    "50%",
    ">99%",
    "100%",
  ]);
  expect([fixed(-0.001), fixed(-1234.5), amount(0.00001234), amount(15_000.4)]).toEqual([
    "0.00",
    "-1,234.50",
    "0.0000123",
    "15,000",
  ]);
});

test("what is no report, or no format, is refused", async () => {
  await expect(render({ runs: 1 })).rejects.toThrow("expected a report");
  await expect(render(evaluator.evaluate(RUNS), { format: "md" })).rejects.toThrow('found "md"');
});
