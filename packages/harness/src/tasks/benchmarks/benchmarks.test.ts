import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { bm25Memory } from "../../../fixtures/bm25-memory";
import { inProcess } from "../../../fixtures/in-process";
import { mapMemory } from "../../../fixtures/map-memory";
import { listF1, tokenF1 } from "../../grading/token-f1";
import { measureRetrieval, runMemoryBenchmark } from "./run-benchmark";

const file = (value) => scratchFile("benchmark.json", JSON.stringify(value));

const LOCOMO = {
  sample_id: "conv-1",
  conversation: {
    session_10: [
      { speaker: "Ann", dia_id: "D10:1", text: "I sold the kayak.", blip_caption: "a lake" },
    ],
    session_10_date_time: "12:05 am on 9 June, 2023",
    session_2: [{ speaker: "Bo", dia_id: "D2:1", text: "I paint and row." }],
    session_2_date_time: "1:56 pm on 8 May, 2023",
    session_11_date_time: "1:00 pm on 1 July, 2023",
  },
  qa: [
    { question: "Hobbies?", answer: "painting, rowing", evidence: ["D2:1"], category: 1 },
    { question: "Year of the kayak?", answer: 2023, evidence: ["D10:1", "D9"], category: 2 },
    { question: "Sporty?", answer: "Yes; he rows", evidence: [], category: 3 },
    { question: "Bo's kayak?", adversarial_answer: "sold", evidence: ["D10:1"], category: 5 },
  ],
};

const longMemEval = (id) => ({
  question_id: id,
  question_type: "temporal-reasoning",
  question: "Days with the cello?",
  answer: 3,
  question_date: "2023/05/30 (Tue) 23:40",
  haystack_session_ids: ["answer_1", "filler", "answer_2"],
  haystack_dates: ["2023/05/22 (Mon) 09:00", "2023/05/20 (Sat) 02:21", "2023/05/23 (Tue) 09:00"],
  haystack_sessions: [
    [
      { role: "user", content: "I rented it.", has_answer: true },
      { role: "assistant", content: "A cello!", has_answer: false },
    ],
    [{ role: "user", content: "Hello." }],
    [{ role: "user", content: "Cello returned.", has_answer: true }],
  ],
  answer_session_ids: ["answer_1", "answer_2"],
});

/** An agent that gives these answers in turn, and keeps every request. */
function scripted(...answers) {
  const requests = [];
  const agent = inProcess(() => ({
    learn: (request) => void requests.push(request),
    answer: (request) => requests.push(request) && { answer: answers.shift() },
  }));
  return { agent, requests };
}

it("counts words as LoCoMo does", () => {
  // By hand: "she went camp" and "camp" share one of three and one words.
  expect(tokenF1("She went camping.", "the camped")).toBe(0.5);
  // A repeated word matches once: 2 · 1 / (2 + 1).
  expect(tokenF1("red red", "red")).toBeCloseTo(2 / 3, 12);
  expect(tokenF1("", "the")).toBe(0);
  // "oak" is found whole, and "red pine" at 2 · 1 / (1 + 2).
  expect(listF1("pine, elm, oak", "oak, red pine")).toBeCloseTo((1 + 2 / 3) / 2, 12);
});

describe("LoCoMo", () => {
  it("teaches the sessions in order, and scores each category by its own rule", async () => {
    const { agent, requests } = scripted(["rows", "sailing"], "In 2023", "yes", "Not mentioned.");
    const report = await runMemoryBenchmark(file([LOCOMO]), { agent });
    expect(requests[0].items).toEqual([
      {
        id: "1:1",
        title: "Session 1",
        published: "2023-05-08T13:56",
        content: "Bo: I paint and row.",
      },
      {
        id: "2:1",
        title: "Session 2",
        published: "2023-06-09T00:05",
        content: "Ann: I sold the kayak. [Shares a picture: a lake]",
      },
    ]);
    expect(
      Object.fromEntries(report.categories.map(({ category, score }) => [category, score])),
    ).toEqual({
      "multi-hop": 0.5,
      temporal: 2 / 3,
      "open-domain": 1,
      adversarial: 1,
    });
    expect(report).toMatchObject({
      metric: "locomo_f1",
      questions: 4,
      warnings: [{ code: "known_wrong_answers" }],
    });
    expect(report.answerableScore).toBeCloseTo((0.5 + 2 / 3 + 1) / 3, 12);
  });

  it("measures recall on questions with an answer and evidence, and leaves a broken id unfound", async () => {
    const report = await measureRetrieval(file([LOCOMO]), { minScore: 0.3 });
    // "Hobbies?" matches nothing, and the kayak is one of two ids.
    expect(report).toMatchObject({
      questions: 2,
      skipped: 2,
      recallAtK: { 5: 0.25, 10: 0.25 },
      failedGates: ["min_score"],
    });
  });
});

describe("LongMemEval", () => {
  const path = () =>
    scratchFile("lme.json.gz", gzipSync(JSON.stringify(["q1", "q2_abs"].map(longMemEval))));

  it("gives a backend nothing that marks the evidence, and reports recall by turn and by session", async () => {
    const puts = [];
    const memory = () => {
      const backend = mapMemory();
      return { ...backend, put: (item) => puts.push(item) && backend.put(item) };
    };
    const report = await measureRetrieval(path(), { agent: { memory } });
    expect(puts.filter(({ key }) => !key.startsWith("check-")).slice(0, 3)).toEqual([
      { key: "1:1", content: "user: Hello.", metadata: { session: 1, date: "2023-05-20T02:21" } },
      {
        key: "2:1",
        content: "user: I rented it.",
        metadata: { session: 2, date: "2023-05-22T09:00" },
      },
      {
        key: "2:2",
        content: "assistant: A cello!",
        metadata: { session: 2, date: "2023-05-22T09:00" },
      },
    ]);
    expect(report).toMatchObject({
      questions: 1,
      skipped: 1,
      recallAtK: { 10: 0.5 },
      sessionRecallAtK: { 10: 1 },
    });
  });

  it("gives an agent nothing that marks it, and names its score token F1 without a judge", async () => {
    const { agent, requests } = scripted("3 days", null);
    const report = await runMemoryBenchmark(path(), { agent });
    expect(JSON.stringify(requests)).not.toMatch(/answer_|_abs|temporal/);
    expect(requests[1].asOf).toBe("2023-05-30T23:40");
    expect(report).toMatchObject({
      metric: "token_f1",
      categories: [{ category: "abstention", score: 1 }, { score: 2 / 3 }],
    });
  });

  it("is scored by a judge, whose failures are left out and fail the gate", async () => {
    const generate = async ({ system }) => {
      if (!system.includes("off by one")) throw new Error("overloaded");
      return { value: { label: "right", reasoning: "Near enough." } };
    };
    const options = {
      agent: scripted("four", "seven").agent,
      judge: { id: "j", generate },
      minScore: 0.5,
    };
    expect(await runMemoryBenchmark(path(), options)).toMatchObject({
      metric: "judge",
      score: 1,
      questions: 1,
      judgeErrors: 1,
      failedGates: ["min_score"],
      warnings: [{ code: "judge_failed" }],
    });
  });
});

describe("a file of one's own", () => {
  const sessions = [{ turns: [{ id: 1, speaker: "Ann", text: "I sail." }] }];
  const own = (question) => ({ sessions, questions: [{ question: "Who sails?", ...question }] });

  it("resumes without asking again, but not once the file has changed", async () => {
    const [outputDir, { agent, requests }] = [scratchFolder(), scripted("Ann", "Bo")];
    const lines = [own({ answer: "Ann" }), own({ answer: "Ann", evidence: [1] })];
    const run = (content) =>
      runMemoryBenchmark(scratchFile("own.jsonl", jsonLines(content)), {
        agent,
        outputDir,
        resume: true,
      });
    const report = await run(lines);
    expect(report.score).toBe(0.5);
    expect([await run(lines), requests.length]).toEqual([report, 4]);
    const ids = readFileSync(join(outputDir, "runs.jsonl"), "utf8").match(/"task_id":"[^"]+"/g);
    expect(new Set(ids).size).toBe(2);
    await expect(run(lines.slice(1))).rejects.toMatchObject({ code: "settings_changed" });
  });

  it.each([
    [[], "has no questions"],
    [[{ title: "x" }], "line 1, conversation 1: expected LoCoMo, LongMemEval, or"],
    [[own({ answer: "a" }), LOCOMO], "conversation 2: its layout differs"],
    [own({}), 'the question "Who sails?" has no "answer"'],
    [own({ answer: "a", evidence: ["2"] }), 'the evidence "2", which is not the id of any turn'],
    [{ ...own({ answer: "a" }), sessions: [...sessions, ...sessions] }, "two turns have the id"],
  ])("refuses %j before the agent starts", async (value, message) => {
    const { agent, requests } = scripted();
    await expect(runMemoryBenchmark(file(value), { agent })).rejects.toThrow(message);
    expect(requests).toEqual([]);
  });
});

describe.skipIf(lacksPublicData())("recall on the public files", () => {
  const recall = async (name, memory) => {
    const { questions, recallAtK } = await measureRetrieval(publicData("memory", name), {
      agent: { memory },
    });
    return [questions, Number(recallAtK[5].toFixed(4)), Number(recallAtK[10].toFixed(4))];
  };

  // The figures come from a separate script, which shares no code with the harness.
  it.each([
    ["BM25", bm25Memory, 0.4459, 0.5207],
    ["sqlite", "sqlite", 0.4694, 0.5562],
  ])("of %s on LoCoMo", async (_, memory, ...atK) => {
    expect(await recall("locomo10.json", memory)).toEqual([1536, ...atK]);
  });

  // Counted by a separate script, from the rankings of all turns and of a file with the user's alone.
  it("of sqlite on LongMemEval, all or nothing", async () => {
    const report = await measureRetrieval(publicData("memory", "longmemeval-s-sample.json.gz"));
    expect(report).toMatchObject({
      recallAll: { 5: expect.closeTo(15 / 29), 10: expect.closeTo(19 / 29) },
      userTurnRecallAll: { questions: 26, 5: expect.closeTo(17 / 26), 10: expect.closeTo(19 / 26) },
    });
  });

  it("of cognitive is at least 0.65 on LoCoMo", async () => {
    expect((await recall("locomo10.json", "cognitive"))[2]).toBeGreaterThanOrEqual(0.65);
  });
});
