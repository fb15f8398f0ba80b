import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { runSnippets } from "@eea/tooling/snippets";
import { fromRoot, jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";

const trials = (passed: number | null, tool: string) =>
  jsonLines(
    Array.from({ length: 10 }, (_, trial) => ({
      task_id: "t",
      success: passed === null ? null : trial < passed,
      events: [{ kind: "tool", name: tool, result: `from ${tool}` }],
    })),
  );
const FILES = {
  good: trials(9, "pay"),
  bad: trials(3, "pay"),
  other: trials(9, "wire"),
  unlabelled: trials(null, "pay"),
  broken: `${trials(9, "pay")}{"success": true}\n`,
};
const run = (line: string, input?: string, cwd = scratchFolder(FILES)) =>
  eea(["compare", ...line.split(" ")], { cwd, input });

it.each([
  ["good bad", 1, /Success fell from 90.0% to 30.0%/],
  ["good bad --fail-on none", 0, /^$/],
  ["good bad --fail-on regressed --fail-on behavior", 1, /Success fell from 90.0% to 30.0%/],
  ["good bad --alpha 0.01", 1, /twice the margin.*more trials would settle it/],
  ["good bad --alpha 0.01 --allow inconclusive", 0, /^$/],
  ["good bad --fail-on none,behavior", 0, /^$/],
  ["good bad --fail-on task --allow task", 2, /both added and allowed/],
  ["good other --fail-on inconclusive,behavior", 1, /inconclusive.*\n.*Behavior changed/],
  ["good other --fail-on inconclusive --margin 0.5", 0, /^$/],
  ["good unlabelled", 1, /missing 10 success labels/],
  ["unlabelled unlabelled --fail-on behavior", 0, /only behavior is compared/],
  ["good unlabelled --fail-on regressed", 2, /needs success labels/],
  ["good bad --fail-on regresed", 2, /regressed, task, incomplete/],
  ["good bad -o bad", 2, /is one of the inputs/],
  ["good other --must-pass t* --fail-on none", 1, /Task t has 1 failed trial/],
  ["good other --must-pass u*", 2, /No task matches "u\*"/],
  ["good other --fail-on cost", 2, /The gate "cost" needs/],
  ["good other bad", 2, /too many arguments/],
  ["good other --candidate bad --alpha 0.1", 1, /bad: Success fell from 90.0% to 30.0%/],
  ["- -", 2, /Only one side/],
  ["good broken --skip-invalid", 0, /In the candidate: /],
])("%s exits with %i", async (line, code, message) => {
  const { exitCode, stderr } = await run(line);
  expect(stderr).toMatch(message);
  expect(exitCode).toBe(code);
});

it("writes a page with the results of calls, from a file and from a pipe", async () => {
  const cwd = scratchFolder(FILES);
  await run("good - -o page.html", FILES.other, cwd);
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toMatch(
    /from wire.*from pay|from pay.*from wire/s,
  );
});

it("prints what the manual shows", async () => {
  const sides = ["examples/runs.json", "examples/runs-candidate.json"];
  const { stdout } = await eea(["compare", ...sides, "--format", "text"], { cwd: fromRoot() });
  const [, shown] = /```text\n([^`]+)```/.exec(
    readFileSync(fromRoot("docs/guides/comparing.md"), "utf8"),
  );
  expect(stdout).toContain(shown);
});

it.each(["docs/guides/comparing.md", "docs/guides/html-reports.md"])(
  "runs the snippets of %s",
  (page) => runSnippets(page),
);

describe.skipIf(lacksPublicData())("on public traces", () => {
  const tau2 = async (...names: string[]) => {
    const result = await eea([
      "compare",
      ...names.map((name) => publicData(`traces/tau2/${name}.json`)),
    ]);
    return { exitCode: result.exitCode, ...JSON.parse(result.stdout) };
  };

  it("finds 3 of 10 against 9 of 10 improved, and the reverse regressed", async () => {
    const better = await tau2("ab-task11-baseline", "ab-task11-tighter");
    expect(better).toMatchObject({ exitCode: 0, verdict: "improved" });
    expect(better.success.p_value).toBeCloseTo(0.0197666, 6); // scipy.stats.fisher_exact
    const worse = await tau2("ab-task11-tighter", "ab-task11-baseline");
    expect(worse).toMatchObject({ exitCode: 1, verdict: "regressed" });
  });

  it("finds 10 of 20 against 13 of 20 inconclusive", async () => {
    expect(await tau2("airline-gpt-4.1-base", "airline-gpt-4.1-finetuned")).toMatchObject({
      verdict: "inconclusive",
      success: { baseline: 0.5, candidate: 0.65 },
    });
  });

  const tauBench = () =>
    JSON.parse(readFileSync(publicData("traces/tau-bench/gpt-4o-airline.json"), "utf8"));
  const against = async (candidate: object[], flags: string) => {
    const cwd = scratchFolder({ a: jsonLines(tauBench()), b: jsonLines(candidate) });
    const { exitCode, stdout } = await run(`a b ${flags}`, undefined, cwd);
    return { exitCode, ...JSON.parse(stdout) };
  };

  it("finds no improvement in losing the failing runs of three trials", async () => {
    const lossy = tauBench().filter(({ reward, trial }) => reward === 1 || trial === 0);
    expect(await against(lossy, "--fail-on incomplete")).toMatchObject({
      exitCode: 1,
      verdict: "inconclusive",
      missing: { tasks: 0, trials: 200 - lossy.length, unlabelled: 0 },
    });
    expect(await against(lossy, "--fail-on incomplete --allow-missing")).toMatchObject({
      exitCode: 0,
      verdict: "improved",
    });
  });

  it("names a wrong id in every cancellation", async () => {
    const wrong = tauBench();
    for (const call of wrong.flatMap(({ traj }) => traj.flatMap((it) => it.tool_calls ?? []))) {
      if (call.function.name.startsWith("cancel_"))
        call.function.arguments = call.function.arguments.replace(/"}$/, 'X"}');
    }
    expect(await against(wrong, "--fail-on behavior")).toMatchObject({
      exitCode: 1,
      behavior: {
        p_value: 1,
        findings: [{ tools: ["cancel_reservation"], argument: "reservation_id" }],
      },
    });
  });

  it("finds no change between two halves of one agent's trials", async () => {
    const all = tauBench();
    const half = (first: boolean) => jsonLines(all.filter(({ trial }) => trial < 2 === first));
    const { stdout } = await run(
      "a b",
      undefined,
      scratchFolder({ a: half(true), b: half(false) }),
    );
    expect(JSON.parse(stdout)).toMatchObject({
      tasks: 50,
      verdict: "inconclusive",
      behavior: { changed: false },
    });
  });
});
