import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { AgentRun, EntropyEvaluator, toJSON } from "@eea/core";
import { withoutLatency } from "@eea/tooling/without-latency";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { inProcess } from "../../../fixtures/in-process";
import { baselineAgent } from "../../agents/baseline/baseline-agent";
import { runHarnessJob } from "../../run-harness-job";
import { selectLevels } from "../../tasks/levels/all-levels";
import { createExecutor } from "../executor";
import { runHarness } from "./run-harness";

/** The baseline, which also counts the requests that it gets. */
function counted() {
  const count = { requests: 0 };
  const agent = inProcess(() =>
    Object.fromEntries(
      Object.entries(baselineAgent()).map(([method, handler]) => [
        method,
        (...args) => ++count.requests && handler(...args),
      ]),
    ),
  );
  return { agent, count };
}

const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const runsIn = (folder) =>
  read(folder, "runs.jsonl")
    .trimEnd()
    .split("\n")
    .map((line) => AgentRun.from(JSON.parse(line)));
const remote = (execute) => ({ ...createExecutor(), execute });

it("writes the result, and runs that agree with it and measure information gain", async () => {
  const outputDir = scratchFolder();
  const progress = [];
  const onProgress = (step) => progress.push(step);
  const options = { levels: "L1", trials: 2, outputDir, onProgress };
  const result = await runHarness({ agent: counted().agent, ...options });
  expect(JSON.parse(read(outputDir, "result.json"))).toEqual(toJSON(result));
  expect(progress.at(-1)).toEqual({
    level: "L1",
    questions: result.questionsAnswered,
    done: 2,
    total: 2,
  });

  const report = new EntropyEvaluator().evaluate(runsIn(outputDir));
  expect(report.successRate).toBeCloseTo(result.overallScore, 12);
  expect(report.measured.success).toBe(result.questionsAnswered);
  expect(new Set(result.questions.map(({ id }) => id)).size).toBe(result.questionsAnswered);
  expect(report.toolCounts["memory.search"]).toBeGreaterThan(0);
  expect(report.informationGain).toBeGreaterThan(0);
});

it("gives the same for a seed at any concurrency, and other tasks for another seed", async () => {
  const run = async (options) =>
    (await runHarness({ agent: counted().agent, levels: "L1,L4,L12", ...options })).questions;
  const [first, other] = [await run({}), await run({ seed: 2 })];
  expect(await run({ concurrency: 3 })).toEqual(first);
  const ids = new Set(first.map(({ id }) => id));
  expect(ids.size).toBe(first.length);
  expect(other.filter(({ id }) => ids.has(id))).toEqual([]);
});

it("fails the gate on a low score", async () => {
  const agent = inProcess(baselineAgent, { memory: "none" });
  expect(await runHarness({ agent, levels: "L1", minScore: 0.5 })).toMatchObject({
    success: false,
    failedGates: ["min_score"],
    warnings: [],
  });
});

it("counts no lucky verdict of L11 as correct", async () => {
  const agent = inProcess(() => ({ answer: () => ({ answer: true }) }));
  const result = await runHarness({ agent, levels: "L11" });
  expect(result.questions.filter(({ score }) => score === 1).length).toBeGreaterThan(50);
  expect(result).toMatchObject({ overallScore: 0, questionsCorrect: 0, success: true });
});

it("gives generated memory tasks to the reader if a memory is named and no agent", async () => {
  const news = join(
    scratchFolder({
      "news.json": '[{"content": "A strike stopped 140 ferries in Lisbon today."}]',
    }),
    "news.json",
  );
  const outputDir = scratchFolder();
  const options = { levels: "L1,L5", news, outputDir };
  const result = await runHarness({ ...options, agent: { memory: "sqlite" } });
  expect(result.warnings).toMatchObject([{ code: "reader_knows_wordings" }]);
  expect(result.levelScores.L5).toBeGreaterThan(0.8);
  expect(new Set(runsIn(outputDir).map((run) => `${run.metadata.level} ${run.agent}`))).toEqual(
    new Set(["L1 baseline", "L5 reader"]),
  );
  await expect(runHarness({ ...options, resume: true })).rejects.toThrow("the agent reader");
});

it("adds up the tokens and characters of learning, probes and questions", async () => {
  const counts = { learn: 0, answer: 0 };
  const agent = inProcess(() => ({
    async learn(_, { memory }) {
      counts.learn++;
      await memory.put({ key: "k", content: "four" });
      return { usage: { prompt_tokens: 100, completion_tokens: 0 } };
    },
    async answer(_, { memory }) {
      counts.answer++;
      await memory.get("k");
      return { answer: null, usage: { inputTokens: 7, outputTokens: 1 } };
    },
  }));
  const outputDir = scratchFolder();
  const { cost } = await runHarness({ agent, levels: "L1", outputDir });
  expect(cost).toMatchObject({
    requests: counts.learn + counts.answer,
    usage: { inputTokens: 100 * counts.learn + 7 * counts.answer, outputTokens: counts.answer },
    // "k" and "four", for all but the four probes that come before learning.
    charactersRetrieved: 5 * (counts.answer - 4),
  });
  expect(runsIn(outputDir)[0]).toMatchObject({
    usage: { inputTokens: 7, outputTokens: 1 },
    metadata: { characters_retrieved: 5, task_set: 3 },
  });
});

describe("resuming", () => {
  it("gives the unbroken result on every level, wherever the journal was cut", async () => {
    const [whole, { agent, count }] = [scratchFolder(), counted()];
    const unbroken = await runHarness({ agent, outputDir: whole });
    const allRequests = count.requests;

    // Each level's trial is cut off at its middle, and the last line is torn.
    const [header, beginning, ...entries] = read(whole, "journal.jsonl").trimEnd().split("\n");
    const readLevel = (line) => /^{"key":"(L\d+)-/.exec(line)[1];
    const kept = [...new Set(entries.map(readLevel))].flatMap((level) => {
      const own = entries.filter((line) => readLevel(line) === level);
      return own.slice(0, own.length / 2);
    });
    const outputDir = scratchFolder({
      "journal.jsonl": [header, beginning, ...kept, '{"key":"L1-tri'].join("\n"),
    });
    count.requests = 0;
    const resumed = await runHarness({ agent, outputDir, resume: true });
    expect(withoutLatency(resumed)).toEqual(withoutLatency(unbroken));
    expect(withoutLatency(runsIn(outputDir))).toEqual(withoutLatency(runsIn(whole)));
    expect(read(outputDir, "journal.jsonl").trimEnd().split("\n")).toHaveLength(entries.length + 2);
    expect(count.requests).toBeLessThan(allRequests);

    count.requests = 0;
    expect(await runHarness({ agent, outputDir, resume: true })).toEqual(resumed);
    expect(count.requests).toBe(0);
  });

  it("is the only way into a folder that holds a run, and needs the same settings", async () => {
    const outputDir = scratchFolder({ "journal.jsonl": '{"format_ver' });
    const run = (options) =>
      runHarness({ agent: counted().agent, levels: "L12", outputDir, ...options });
    await run({ resume: true });
    const [result, journal] = [read(outputDir, "result.json"), join(outputDir, "journal.jsonl")];

    await expect(run({})).rejects.toThrow("Add the option `resume`");
    await expect(run({ resume: true, seed: 2 })).rejects.toThrow("seed was 1 and is now 2");
    appendFileSync(journal, "garbage\n");
    await expect(run({ resume: true })).rejects.toMatchObject({ code: "damaged_journal" });
    const [header] = read(outputDir, "journal.jsonl").split("\n");
    writeFileSync(journal, `${header}\n${header}\n`);
    await expect(run({ resume: true })).rejects.toThrow("Two runs wrote to");
    writeFileSync(journal, '{"format_version": 99}\n');
    await expect(run({ resume: true })).rejects.toMatchObject({ code: "unsupported_version" });
    rmSync(journal);
    await expect(run({ resume: true })).rejects.toMatchObject({ code: "output_exists" });
    expect(read(outputDir, "result.json")).toBe(result);
  });

  it("is refused while another run is using the folder", async () => {
    const [outputDir, stop] = [scratchFolder(), new AbortController()];
    const stalled = inProcess(() => ({ answer: () => new Promise(() => {}) }));
    const options = { levels: "L1", outputDir, resume: true };
    const first = runHarness({ ...options, agent: stalled, signal: stop.signal });
    await expect.poll(() => existsSync(join(outputDir, "journal.jsonl"))).toBe(true);
    await expect(runHarness({ ...options, agent: counted().agent })).rejects.toMatchObject({
      code: "output_locked",
    });
    stop.abort(new Error("Stop"));
    await expect(first).rejects.toThrow("Stop");
    expect(readdirSync(outputDir)).toEqual(["journal.jsonl"]);
  });

  it("keeps the finished levels of release 0.1.0, and starts a changed, unfinished one again", async () => {
    const settings = {
      agent: "in-process",
      name: "in-process",
      memory: "sqlite",
      isolation: "process",
      levels: "L2,L3,L8,L11,L12",
      news: [],
      seed: 1,
      trials: 1,
    };
    const units = (level, count, right = 12) =>
      Array.from({ length: count }, (_, index) => ({
        key: `${level}-trial-1/unit old-${count - index}`,
        value: {
          id: `old-${count - index}`,
          kind: "question",
          question: "?",
          score: Number(index < right),
          events: [],
        },
      }));
    const outputDir = scratchFolder({
      "journal.jsonl": `${jsonLines([
        { format_version: 1, settings },
        { key: "beginning", value: { runId: "r", timestamp: "2031-05-04", warnings: [] } },
        ...units("L2", 48),
        ...units("L3", 47),
        ...units("L8", 24).map(({ key, value }) => ({
          key,
          value: value.score ? value : { ...value, id: `${value.id}-no-feedback` },
        })),
        ...units("L11", 240, 180),
        { key: "L11-trial-1/step prediction", value: { value: 0.5 } },
      ])}\n`,
    });
    const { agent, count } = counted();
    const resume = () => runHarness({ agent, levels: "L2,L3,L8,L11,L12", outputDir, resume: true });
    const result = await resume();
    expect(result).toMatchObject({
      taskSet: 1,
      levels: [
        { taskSet: 1, score: 0.25, cost: undefined },
        { taskSet: 3, questions: 48 },
        { taskSet: 1, score: 1, figures: [{ name: "Without feedback", value: 0 }] },
        // By the formula of that release: (2 × 0.75 − 1) × (1 − |0.5 − 0.75|).
        { taskSet: 1, score: 0.375 },
        { taskSet: 1 },
      ],
      warnings: [{ code: "tasks_changed", message: expect.stringMatching(/^L3 /) }],
    });
    const findId = (level) => result.questions.find((question) => question.level === level).id;
    expect(["L12", "L2", "L3"].map(findId)).toEqual([
      "L12/refunds-1@1",
      "L2/old-1@1",
      expect.stringMatching(/@1\+v3$/),
    ]);

    count.requests = 0;
    expect(await resume()).toEqual(result);
    expect(count.requests).toBe(0);
  });

  it("follows an abort, which leaves no result and charges the agent nothing", async () => {
    const [outputDir, stop] = [scratchFolder(), new AbortController()];
    const agent = inProcess(() => ({
      answer: () => new Promise(() => stop.abort(new Error("Stop"))),
    }));
    const options = { levels: "L1", outputDir };
    await expect(runHarness({ ...options, agent, signal: stop.signal })).rejects.toThrow("Stop");
    expect(existsSync(join(outputDir, "result.json"))).toBe(false);
    expect((await runHarness({ ...options, agent: counted().agent, resume: true })).errors).toEqual(
      [],
    );
  });
});

describe("jobs", () => {
  it("give the local result through plain JSON, and are not sent again on resume", async () => {
    const sent = [];
    const wire = (value) => JSON.parse(JSON.stringify(value));
    const executor = async (suite, job) => {
      sent.push(job.spec.level);
      return wire(await runHarnessJob(wire({ ...job, suite: suite.name }), { agent: {} }));
    };
    const options = {
      agent: remote(executor),
      levels: "L1,L11",
      outputDir: scratchFolder(),
      resume: true,
    };
    const result = await runHarness(options);
    const local = await runHarness({ levels: "L1,L11" });
    expect(withoutLatency(result)).toEqual(
      withoutLatency({ ...local, timestamp: result.timestamp }),
    );
    expect(await runHarness(options)).toEqual(result);
    expect(sent).toEqual(["L1", "L11"]);
  });

  it("carry the id of their run, which a resumed run keeps", async () => {
    const ids = [];
    const executor = async (_suite, _job, { identity }) => {
      ids.push(identity);
      throw new Error("Down");
    };
    const [one, other] = [scratchFolder(), scratchFolder()];
    for (const outputDir of [one, one, other]) {
      await expect(
        runHarness({ agent: remote(executor), outputDir, resume: true }),
      ).rejects.toThrow("Down");
    }
    expect(ids.map((id) => id === ids[0])).toEqual([true, true, false]);
  });

  it("can't make a worker load a module", async () => {
    const job = {
      suite: "levels",
      seed: "1/L1",
      spec: { level: "L1", trial: 1 },
      timeoutMs: 1,
      memory: "./a.mjs",
    };
    await expect(runHarnessJob(job, { agent: {} })).rejects.toMatchObject({
      code: "invalid_job",
      message: expect.stringContaining("memory"),
    });
  });
});

describe("levels", () => {
  it.each([
    ["L10, l2-L4,3", "L2,L3,L4,L10"],
    [["L12", "L1"], "L1,L12"],
  ])("%s are %s", (list, ids) => {
    expect(
      selectLevels(list)
        .map(({ id }) => id)
        .join(),
    ).toBe(ids);
  });

  it.each(["", "L0", "L13", "L4-L2", "L1,", "recall", []])("%j are refused", (list) => {
    expect(() => selectLevels(list)).toThrow("as in L1-L5,L10");
  });
});
