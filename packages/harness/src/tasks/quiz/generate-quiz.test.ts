import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { CAUSATION } from "../world/causal-graph";
import { RETRACTION, SUBJECT_MATTER, UPDATE } from "../world/monologue";
import { RELATION_GROUPS } from "../world/relation-groups";
import { ALIAS, RELATIONS } from "../world/relations";
import { CHANGEABLES, CORRECTION } from "../world/timeline";
import { generateQuiz } from "./generate-quiz";

const quizzes = await generateQuiz({ seed: 7 });
const [, l2, l3, l4] = quizzes;

test("a seed settles a level's quiz, whichever other levels are asked for", async () => {
  expect(await generateQuiz({ seed: 7, levels: ["L3"] })).toEqual([l3]);
  expect(await generateQuiz({ seed: 8, levels: ["L3"] })).not.toEqual([l3]);
});

test("each kind of fact has five wordings or more", () => {
  const facts = [
    ...Object.values(RELATIONS),
    ...Object.values(RELATION_GROUPS).flat(),
    ...Object.values(SUBJECT_MATTER).flat(2),
    ...CHANGEABLES,
  ];
  const kinds = [
    ...facts.map(({ statements }) => statements),
    ...Object.values(CAUSATION),
    ALIAS,
    CORRECTION,
    UPDATE,
    RETRACTION,
  ];
  for (const wordings of kinds) expect(new Set(wordings).size).toBeGreaterThanOrEqual(5);
});

describe.each(quizzes)("$level", ({ items, units }) => {
  test("leaves no slot unfilled, and says what form each answer takes", () => {
    for (const { content } of items) expect(content).not.toMatch(/[{}]|undefined| {2}/);
    for (const { question, expected } of units.flatMap(({ questions }) => questions)) {
      expect(question).toMatch(/^[^{}]* Answer with [^{}]*$/);
      if (typeof expected === "string") expect(question).not.toContain(expected);
    }
  });

  test("has evidence that was taught, and that holds the answer where that is a name", () => {
    const taught = items.map(({ content }) => content).join("\n");
    for (const { evidence, expected, answerType } of units.flatMap(({ questions }) => questions)) {
      expect(evidence.length > 0).toBe(expected !== null);
      for (const sentence of evidence) expect(taught).toContain(sentence);
      if (answerType === "number" || answerType === "date" || expected === null) continue;
      for (const name of [expected].flat()) expect(evidence.join()).toContain(name);
    }
  });

  test("has no answer that is right for more than one unit in twenty", () => {
    const answers = units.map(({ questions }) =>
      JSON.stringify(questions.map(({ expected }) => expected)),
    );
    const most = Math.max(
      ...answers.map((answer) => answers.filter((other) => other === answer).length),
    );
    expect(most / units.length).toBeLessThanOrEqual(0.05);
  });
});

test("each unit of L2 has one question with an answer, and one without", () => {
  for (const { questions } of l2.units) {
    expect(questions.map(({ expected }) => expected === null).sort()).toEqual([false, true]);
  }
});

test("no one sentence of L3 holds both a question's subject and its answer", () => {
  const named = l3.units
    .flatMap(({ questions }) => questions)
    .filter(({ answerType }) => answerType === "text");
  expect(named.length).toBeGreaterThan(20);
  for (const { question, expected } of named) {
    const subject = /[A-Z]\w+ [A-Z]\w+/.exec(question)[0];
    const about = l3.items
      .flatMap(({ content }) => content.split("\n\n"))
      .filter((sentence) => sentence.includes(subject));
    expect(about.length).toBeGreaterThan(0);
    for (const sentence of about) expect(sentence).not.toContain(expected);
  }
});

test("the order of publication seldom gives L4's order of events", () => {
  const published = (name) => l4.items.find(({ content }) => content.includes(name)).published;
  const orders = l4.units
    .filter(({ family }) => family === "order")
    .map(({ questions }) => questions[0].expected.map(published));
  const inOrder = orders.filter((dates) => dates.join() === dates.toSorted().join());
  expect(inOrder.length).toBeLessThan(orders.length / 2);
});

test("a step in size has about ten times the text and longer paths, and as many units", async () => {
  const medium = await generateQuiz({ seed: 7, size: "medium" });
  const length = ({ items }) => items.reduce((sum, { content }) => sum + content.length, 0);
  for (const [index, quiz] of medium.entries()) {
    expect(length(quiz) / length(quizzes[index])).toBeGreaterThan(8);
    expect(length(quiz) / length(quizzes[index])).toBeLessThan(13);
    expect(quiz.units).toHaveLength(48);
  }
  expect(new Set(medium[2].units.map(({ family }) => family))).toEqual(
    new Set(["3-hops", "4-hops"]),
  );
});

// Printed by release 0.2.0 for the same seed. A level that fails this belongs in task-set.ts.
test.each([["L4", "979a3646848d8b29"]])("%s still has the tasks of task set 2", (id, digest) => {
  const { items, units } = quizzes.find(({ level }) => level === id);
  const asked = units.map(({ id, questions }) => [
    id,
    questions.map(({ question, expected }) => [question, expected]),
  ]);
  expect(
    createHash("sha256")
      .update(JSON.stringify([items, asked]))
      .digest("hex")
      .slice(0, 16),
  ).toBe(digest);
});

test("refuses a level that is no quiz", async () => {
  await expect(generateQuiz({ levels: ["L7"] })).rejects.toMatchObject({ code: "invalid_option" });
});
