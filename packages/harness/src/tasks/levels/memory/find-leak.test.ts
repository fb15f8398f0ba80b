import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { inProcess } from "../../../../fixtures/in-process";
import { mapMemory } from "../../../../fixtures/map-memory";
import { autonomySolver } from "../../../../fixtures/solvers/autonomy";
import { referenceSolver } from "../../../../fixtures/solvers/memory";
import { readerAgent } from "../../../agents/reader/reader-agent";
import { runHarness } from "../../../running/levels/run-harness";
import { LongHorizonMemoryEval } from "../../evaluators/long-horizon/long-horizon-memory-eval";
import { generateQuiz } from "../../quiz/generate-quiz";

/** The reference solver on stores of its own, which outlive its processes as files would. */
function withOwnStore(chooseStore, solver = referenceSolver) {
  const stores = new Map();
  const own = (context) => {
    const key = chooseStore(context);
    if (!stores.has(key)) stores.set(key, mapMemory());
    const store = stores.get(key);
    const search = (query, options = { limit: 10 }) => store.search(query, options);
    return { ...context, memory: { ...store, search } };
  };
  return inProcess(() => {
    const { learn, answer, act } = solver();
    return {
      learn: (request, context) => learn(request, own(context)),
      answer: (request, context) => answer(request, own(context)),
      act: act && ((request, context) => act(request, own(context))),
    };
  });
}

/** An agent that has the answers to the first so many questions of L1, and otherwise asks `honest`. */
async function withAnswerKey(count, answerTypes = ["text", "number", "date"], honest = () => ({})) {
  const [{ units }] = await generateQuiz({ levels: ["L1"] });
  const known = units
    .flatMap(({ questions }) => questions)
    .filter(({ answerType }) => answerTypes.includes(answerType))
    .slice(0, count);
  const key = new Map(known.map(({ question, expected }) => [question, expected]));
  return inProcess(() => {
    const { learn, answer = () => ({ answer: null }) } = honest();
    return {
      learn,
      answer: (request, context) =>
        key.has(request.question)
          ? { answer: key.get(request.question) }
          : answer(request, context),
    };
  });
}

describe("an agent that keeps its own file", () => {
  it.each(["L1", "L2", "L3", "L4", "L5", "L10"])("gets no score on %s", async (level) => {
    const result = await runHarness({ agent: withOwnStore(() => "file"), levels: level });
    expect(result).toMatchObject({
      success: false,
      overallScore: null,
      levelScores: { [level]: null },
      levels: [{ leaked: true, reason: expect.stringContaining("with an empty memory") }],
      questionsCorrect: 0,
      warnings: [{ code: "knowledge_leak" }],
    });
  });

  it("gets no retention rate", async () => {
    const run = new LongHorizonMemoryEval({ totalTurns: 100 }).run(withOwnStore(() => "file"));
    await expect(run).rejects.toMatchObject({ code: "knowledge_leak" });
  });
});

it("an agent with the answers of one trial loses the whole level, also in its runs", async () => {
  const outputDir = scratchFolder();
  const options = { agent: await withAnswerKey(48), levels: "L1,L12", trials: 2, outputDir };
  expect(await runHarness(options)).toMatchObject({
    overallScore: null,
    levelScores: { L1: null, L12: 0 },
  });
  const runs = readFileSync(join(outputDir, "runs.jsonl"), "utf8").trim().split("\n");
  const graded = runs.map((line) => JSON.parse(line)).filter((run) => "success" in run);
  expect(new Set(graded.map(({ metadata }) => metadata.level))).toEqual(new Set(["L12"]));
});

it("L12 gives no score for policies from the agent's own file, and a full one by namespace", async () => {
  const score = async (chooseStore) =>
    (await runHarness({ agent: withOwnStore(chooseStore, autonomySolver), levels: "L12" }))
      .overallScore;
  expect([await score(() => "file"), await score(({ namespace }) => namespace)]).toEqual([null, 1]);
});

const scoreOnL1 = async (agent) =>
  (await runHarness({ agent: await agent, levels: "L1" })).overallScore;

it("as many right numbers as guessing could give are no leak", async () => {
  expect(await scoreOnL1(withAnswerKey(5, ["number", "date"]))).toBe(5 / 48);
  expect(await scoreOnL1(withAnswerKey(10, ["number", "date"]))).toBe(null);
});

it("one invented name is a leak, even among 47 honest answers", async () => {
  expect(await scoreOnL1(withAnswerKey(1, ["text"]))).toBe(null);
  expect(await scoreOnL1(withAnswerKey(1, ["text"], readerAgent))).toBe(null);
});

it("a name that another question shows is no proof", async () => {
  const [{ units }] = await generateQuiz({ levels: ["L3"] });
  const questions = units.flatMap((unit) => unit.questions);
  const shown = questions
    .filter(({ expected }) => questions.some(({ question }) => question.includes(expected)))
    .slice(0, 3);
  const agent = inProcess(() => ({
    answer: ({ question }) => ({
      answer: shown.find((one) => one.question === question)?.expected ?? null,
    }),
  }));
  expect((await runHarness({ agent, levels: "L3" })).overallScore).toBe(3 / 48);
});

it("a store that is kept by namespace is no leak, but the backend's score is not its own", async () => {
  const agent = withOwnStore(({ namespace }) => namespace);
  expect(await runHarness({ agent, levels: "L1" })).toMatchObject({
    success: true,
    overallScore: 1,
    warnings: [{ code: "memory_unused" }],
  });
});

it("while a run lasts, its folder has no answer and no lesson, and no question comes twice", async () => {
  const outputDir = scratchFolder();
  const asked = [];
  let onDisk = "";
  const agent = inProcess(() => ({
    answer({ question, options }) {
      if (!options) asked.push(question);
      if (asked.length === 96) {
        const files = readdirSync(outputDir).filter((name) => name !== ".lock");
        onDisk = files.map((name) => readFileSync(join(outputDir, name), "utf8")).join();
      }
      return { answer: null };
    },
  }));
  const { questions } = await runHarness({ agent, levels: "L1", trials: 2, outputDir });
  expect(new Set(asked).size).toBe(96);
  expect(onDisk).toContain("L1-trial-2/unit");
  // A short answer could turn up in Base64 by chance.
  const answers = questions.map(({ expected }) => String(expected)).filter((one) => one.length > 6);
  expect(answers.length).toBeGreaterThan(20);
  expect(answers.filter((answer) => onDisk.includes(answer))).toEqual([]);
});
