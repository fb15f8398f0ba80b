import { setTimeout as sleep } from "node:timers/promises";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { CODING_TASKS, MULTI_HOP_TASKS, QA_TASKS, runBenchmark } from "./index";

const tasks = (...ids) => ids.map((id) => ({ id }));
const fine = () => ({ trajectory: ["answer"], success: true });
const never = () => new Promise(() => {});

describe("runBenchmark", () => {
  it("gives runs in order of task and trial, however they finish", async () => {
    let [running, most] = [0, 0];
    const seen = [];
    const agent = async (_task, { trial }) => {
      most = Math.max(most, ++running);
      await sleep(trial === 0 ? 20 : 1);
      running--;
      return { ...fine(), task_id: "the agent's own" };
    };
    const onRun = (_run, { done, total }) => seen.push(`${done}/${total}`);
    const runs = await runBenchmark(tasks(0, "b"), agent, { trials: 2, concurrency: 3, onRun });
    expect(runs.map((run) => `${run.taskId}#${run.trial}`)).toEqual(["0#0", "0#1", "b#0", "b#1"]);
    expect(most).toBe(3);
    expect(seen).toEqual(["1/4", "2/4", "3/4", "4/4"]);
  });

  it("turns a throw, a hang and a wrong return into failed runs, and loses no other", async () => {
    let signalOfHang: AbortSignal;
    const behaviors = {
      throws: () => {
        throw new Error("boom");
      },
      rejects: () => Promise.reject(Object.create(null)),
      hangs: (signal) => {
        signalOfHang = signal;
        return never();
      },
      obeys: (signal) => sleep(1e6, null, { signal }),
      forgets: () => undefined,
      fine,
    };
    const runs = await runBenchmark(
      tasks(...Object.keys(behaviors)),
      (task, { signal }) => behaviors[task.id](signal),
      { timeoutMs: 30 },
    );
    expect(runs.map((run) => [run.success, run.outcome, run.metadata?.error])).toEqual([
      [false, "error", "boom"],
      [false, "error", "an empty object"],
      [false, "timeout", "No result after 30 ms"],
      [false, "timeout", "No result after 30 ms"],
      [false, "error", expect.stringContaining("expected a run")],
      [true, undefined, undefined],
    ]);
    expect(signalOfHang.aborted).toBe(true);
  });

  it("checks only a run that has an output and no success", async () => {
    const records = [{ output: "yes" }, { output: "no" }, { output: "no", success: true }, {}];
    const task = { id: "a", prompt: "Well?", check: (output) => output === "yes" };
    const agent = (_task, { trial }) => ({ events: [], ...records[trial] });
    const runs = await runBenchmark([task], agent, { trials: 4 });
    expect(runs.map((run) => run.success)).toEqual([true, false, true, undefined]);
    expect(runs[0].input).toBe("Well?");
  });

  it("keeps the events of a run whose check throws or gives no verdict", async () => {
    const checks = [JSON.parse, () => "maybe"].map((check, id) => ({ id, check }));
    const runs = await runBenchmark(checks, () => ({ trajectory: ["a"], output: "{" }));
    const failed = { success: false, outcome: "error", events: [{ name: "a" }] };
    expect(runs).toMatchObject([failed, failed]);
  });

  it("stops on abort, and counts no interrupted trial as a failure", async () => {
    const stop = new AbortController();
    const [started, finished] = [[], []];
    const agent = ({ id }) => {
      started.push(id);
      if (id === "a") return fine();
      stop.abort(new Error("enough"));
      return never();
    };
    const options = { signal: stop.signal, onRun: (run) => finished.push(run.taskId) };
    await expect(runBenchmark(tasks("a", "b", "c"), agent, options)).rejects.toThrow("enough");
    expect({ started, finished }).toEqual({ started: ["a", "b"], finished: ["a"] });
  });

  it("stops the other trials when onRun fails", async () => {
    const signals = [];
    const agent = ({ id }, { signal }) => (id === "a" ? fine() : signals.push(signal) && never());
    const onRun = () => Promise.reject(new Error("disk full"));
    const benchmark = runBenchmark(tasks("a", "b", "c"), agent, { concurrency: 2, onRun });
    await expect(benchmark).rejects.toThrow("disk full");
    expect(signals.map((signal) => signal.aborted)).toEqual([true]);
  });

  it.each([
    [tasks(1, "1"), fine, {}, /tasks\[1\].id: an earlier task is also "1"/],
    [[{ prompt: "?" }], fine, {}, /tasks.0.id: expected text or a number/],
    [[{ id: 1, expectedTools: 3 }], fine, {}, /tasks\[0\].expectedTools: expected a list/],
    [tasks(1), "agent", {}, /agent: expected a function/],
    [tasks(1), fine, { trials: 0 }, /trials/],
    [tasks(1), fine, { timeoutMs: 2 ** 31 }, /timeoutMs/],
    [tasks(1), fine, { timeout: 5 }, /unknown key "timeout"/],
  ])("refuses wrong arguments before any trial (%#)", async (list, agent, options, message) => {
    await expect(runBenchmark(list, agent, options)).rejects.toThrow(message);
  });
});

describe("the task sets", () => {
  it("expects of each program what V8 prints", () => {
    for (const { prompt, expected } of CODING_TASKS) {
      const code = /```js\n([^`]*)```/.exec(prompt)[1];
      expect(runInNewContext(code, { console: { log: String } })).toBe(expected);
    }
  });

  it("accepts an answer in any case or emphasis, but not among others", () => {
    const answers = ["Canberra", " **canberra**.\n", "Not Canberra", "Sydney or Canberra", ""];
    expect(answers.map(QA_TASKS[0].check)).toEqual([true, true, false, false, false]);
    expect([6, "6.", "-6", "16", ".6"].map(QA_TASKS[5].check)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it("can be run together", async () => {
    const all = [...QA_TASKS, ...MULTI_HOP_TASKS, ...CODING_TASKS];
    const runs = await runBenchmark(all, (task) => ({ events: [], output: task.expected }));
    expect(runs.filter((run) => run.success)).toHaveLength(18);
  });
});
