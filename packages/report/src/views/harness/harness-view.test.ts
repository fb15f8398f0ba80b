import { expect, it } from "vitest";
import { render } from "../../render";

const level = { source: "generated", failed: 0, figures: [] };
const question = { level: "L1", kind: "question", score: 0 };
const result = {
  agentName: "mine",
  overallScore: 0.5,
  overallInterval: [0.3, 0.7],
  levelScores: { L1: 0.5, L3: null },
  dimensionScores: { accuracy: 0.5, calibration: -0.25, retention: null },
  questionsAnswered: 40,
  questionsCorrect: 20,
  questionsFailed: 2,
  seed: 7,
  trials: 1,
  memory: "sqlite",
  isolation: "process",
  judge: { model: "openai:j", judged: 4, errors: 1, mean: 0.75, meanScore: 0.5 },
  levels: [
    {
      ...level,
      level: "L1",
      name: "Recall",
      score: 0.5,
      interval: [0.3, 0.7],
      questions: 40,
      correct: 20,
      failed: 2,
      familyScores: [
        { family: "alias", score: 0 },
        { family: "twins", score: 0.92 },
      ],
      forgettingCurve: [
        { minAge: 0, maxAge: 249, retentionRate: 0.75 },
        { minAge: 250, maxAge: 499, retentionRate: null },
      ],
    },
    {
      ...level,
      level: "L3",
      name: "Links",
      source: "news",
      score: null,
      interval: null,
      questions: 0,
      correct: 0,
      reason: "No names are shared.",
    },
  ],
  errors: [{ level: "L1", code: "crash", count: 2, message: "exited with code 1\x1b[2J" }],
  warnings: [],
  questions: [
    { ...question, question: "Lost?", reasoning: "Crashed.", error: { code: "crash" } },
    { ...question, question: "Who?", reasoning: "Expected Oda." },
    { ...question, question: "Where?", reasoning: "Expected Tarvik." },
  ],
};

it("tells failures from wrong answers, and a level without tasks from a score of 0", async () => {
  const text = await render(result, { width: 200, paths: ["my out/runs.jsonl"] });
  for (const part of [
    "mine scores 0.50 on 1 level",
    "It lost 2 of 40 tasks by failing to reply.",
    /L1 Recall +0.50 +0.30 to 0.70 +20\/40 +2 +seed/,
    /L3 Links +- +- +- +- +news/,
    "It leaves out L3.",
    "L1 by kind of task: alias 0.00; twins 0.92.",
    "L1 by age in turns: 0 to 249, 0.75.",
    "L3 has no score. No names are shared.",
    /Retention +not measured/,
    /Second opinion +0.75 +From openai:j, on 4 answers in prose that scored 0.50. It failed on 1./,
    "L1, 2 times: the agent exited with code 1\\u001b[2J",
    /it missed\n {2}- L1: Who\? → Expected Oda.\n\n/,
    "eea 'my out/runs.jsonl'",
  ]) {
    expect(text).toMatch(part);
  }
});
