import { describe, expect, test } from "vitest";
import { type AnswerKey, gradeAnswer } from "./grade-answer";

const towns = ["Vorna", "Vorna Mills", "Teslin", "Brudok"];

const cases: [string, AnswerKey, right: unknown[], wrong: unknown[]][] = [
  [
    "text",
    { answerType: "text", expected: "Vorna", candidates: towns, question: "What is near Brudok?" },
    ["vorna.", " VÓRNA ", ["Vorna"], "**Vorna**", "Vorna is near Brudok.", "Vorna. I'm not sure."],
    [
      "Teslin",
      "Vorna Mills",
      "Vornas",
      "Vorna, Teslin",
      "Not Vorna",
      "It isn't Vorna",
      "Vorna or Paris",
      towns,
      "",
      null,
      { answer: "Vorna" },
      `Vorna ${"and so on ".repeat(50)}`,
    ],
  ],
  [
    "text beside the real name of a nickname",
    {
      answerType: "text",
      expected: "Vorna",
      candidates: towns,
      question: "Who leads Bru?",
      related: ["Brudok"],
    },
    ["For Brudok, it is Vorna.", "No doubt it is Vorna.", "It is Vorna, if I'm not mistaken."],
    ["Brudok", "Vorna or Brudok", "For Teslin, it is Vorna.", "No doubt it is not Vorna."],
  ],
  [
    "no answer, beside the real name of a nickname",
    {
      answerType: "text",
      expected: null,
      candidates: towns,
      question: "Who leads Bru?",
      related: ["Brudok"],
    },
    [
      "The articles don't say this of Bru (Brudok).",
      "The articles are silent.",
      '{"answer": null}',
    ],
    ["Brudok", "The articles are silent, but see Teslin."],
  ],
  [
    "text that the question offers",
    { answerType: "text", expected: "Vorna", candidates: towns, question: "Vorna or Teslin?" },
    ["It is Vorna"],
    ["Vorna or Teslin?", "Vorna and Teslin"],
  ],
  [
    "text without candidates",
    { answerType: "text", expected: "KX-4821" },
    ["kx4821", "KX 4821"],
    ["KX-4821 KX-4822", "KX-48210"],
  ],
  ["text with symbols", { answerType: "text", expected: "C++" }, ["c++"], ["C", "C#"]],
  ["text that sounds like abstaining", { answerType: "text", expected: "none" }, ["None"], [null]],
  [
    "number",
    { answerType: "number", expected: 1200, question: "How many staff did the 3 mills have?" },
    [
      1200,
      "1,200",
      "1 200",
      "$1200.00",
      "1.2 thousand",
      "twelve hundred",
      "one thousand two hundred",
      "On 3 May 2031 the 3 mills had 1,200.",
      "1200 (confidence: 90%)",
      "1200 (2 articles used)",
    ],
    [
      1201,
      "12000",
      "-1200",
      "1.200",
      "1200 million",
      "1200, 1300",
      "1200-1300",
      "not 1200",
      "KX-1200",
      [1200, 1],
      true,
    ],
  ],
  ["fraction", { answerType: "number", expected: 0.3 }, [0.1 + 0.2, ".3", "3e-1"], [0.3001, 3]],
  [
    "negative number",
    { answerType: "number", expected: -25 },
    ["−25", "-$25", "minus twenty-five"],
    ["25"],
  ],
  ["zero", { answerType: "number", expected: 0 }, ["zero", "-0"], [null, "", false, []]],
  [
    "date",
    { answerType: "date", expected: "2031-03-04" },
    [
      "2031-03-04T10:00:00Z",
      "4 March 2031",
      "It was on March 4th, 2031.",
      "the 4th of Mar. 2031",
      "2031/3/4",
    ],
    ["03/04/2031", "04/03/2031", "March 4", "2031-04-03", "4 March 2031 or 5 March 2031", 2031],
  ],
  [
    "date with one reading",
    { answerType: "date", expected: "2031-03-24" },
    ["24/03/2031", "3/24/2031"],
    ["2031-02-52"],
  ],
  [
    "true",
    { answerType: "boolean", expected: true },
    [true, "Yes.", "That is true"],
    [false, "not true", "yes or no", "no yes", 1, null],
  ],
  [
    "false",
    { answerType: "boolean", expected: false },
    [false, "No, it is not.", "FALSE"],
    ["No idea", "", null, 0],
  ],
  [
    "set",
    { answerType: "set", expected: ["Vorna", "Teslin"], candidates: towns },
    [
      ["teslin", "Vorna"],
      "Teslin and Vorna",
      '["Vorna","Teslin"]',
      "1. Vorna\n2. Teslin",
      "They are Vorna, and Teslin.",
    ],
    [
      ["Vorna"],
      towns,
      ["Vorna", "Teslin", "Paris"],
      ["Vorna", "not Teslin"],
      ["Vorna Brudok", "Teslin"],
      [],
      null,
    ],
  ],
  [
    "set in a sentence",
    {
      answerType: "set",
      expected: ["Vorna", "Teslin"],
      candidates: towns,
      question: "Without Brudok, which towns would not have grown?",
    },
    [
      "The towns that depend on Brudok are Vorna and Teslin.",
      "If Brudok were gone, Teslin and Vorna wouldn't have grown.",
    ],
    [
      "The towns that depend on Brudok are Vorna, Teslin and Paris.",
      "The towns that depend on Brudok are Vorna Mills, Vorna and Teslin.",
      "Without Brudok, Vorna would not have grown, but Teslin would.",
      "Without Brudok, Vorna would not have grown. Teslin would have.",
      "Brudok feeds Vorna, and not Teslin.",
      "Brudok feeds Vorna or Teslin.",
      "Brudok, Vorna, Teslin",
      "Brudok, Vorna and Teslin",
      ["Brudok", "Vorna", "Teslin"],
    ],
  ],
  [
    "no answer, in words",
    {
      answerType: "text",
      expected: null,
      candidates: towns,
      question: "Who runs Brudok's 2 mills?",
    },
    [
      "No information available.",
      "Not mentioned in the articles.",
      "I don't have that information.",
      "NOT MENTIONED",
      "N/A",
      "Sorry, the notes do not say who runs Brudok's 2 mills.",
      "It cannot be determined from what I was told.",
      "There is no record of that.",
      "You took that back.",
    ],
    [
      "Not mentioned, but probably the mayor.",
      "not stated; teslin",
      "I don't know. Oda Brenn?",
      "Oda, I don't know",
      "Not sure: 40",
      "Not the mayor",
    ],
  ],
  ["empty set", { answerType: "set", expected: [] }, [[], "none"], [null, "", ["Vorna"]]],
  [
    "sequence",
    { answerType: "sequence", expected: ["B", "A", "3"] },
    [["b", "a", 3], "B -> A -> 3", "B, then A, then 3"],
    [["A", "B", "3"], ["B", "A", "3", "3"], "B, A"],
  ],
  [
    "no answer",
    { answerType: "text", expected: null },
    [null, undefined, "I don't know."],
    ["Vorna", "", "unknown, maybe Vorna", 0],
  ],
];

describe.each(cases)("%s", (_, key, right, wrong) => {
  test.each(right.map((answer) => [answer]))("accepts %j", (answer) => {
    expect(gradeAnswer(key, answer).score).toBe(1);
  });
  test.each(wrong.map((answer) => [answer]))("refuses %j", (answer) => {
    expect(gradeAnswer(key, answer).score).toBe(0);
  });
});

describe("an answer that quotes its sources", () => {
  const evidence = ["The mill of Teslin moved to Vorna.", "Oda runs the mill of Teslin."];
  const quoted = evidence.map((sentence) => `"${sentence}"`).join(" and ");
  const key: AnswerKey = { answerType: "text", expected: "Vorna", candidates: towns, evidence };

  test.each([
    `Vorna. ${evidence.join(" ")}`,
    `Vorna, because the mill of Teslin moved to Vorna.`,
    `It is Vorna, as the articles say: ${quoted}`,
    `Vorna (source: “Brudok did not get the mill, or any part of it.”)`,
    `Vorna ('It was never built in Brudok')`,
    `**Vorna** [1]\n\n**Sources:**\n[1] ${"News of Brudok and Teslin. ".repeat(30)}`,
    `> Teslin lost its mill.\n\nSo it is in Vorna.`,
    `The article says "The mill is now in Vorna."`,
    ["Vorna (see the note on Teslin)"],
  ])("is right as %j", (answer) => {
    expect(gradeAnswer(key, answer).score).toBe(1);
  });

  test.each([
    `Teslin. ${quoted}`,
    `Brudok. Source: ${evidence[0]}`,
    `Vorna or Brudok. ${quoted}`,
    `"The mill is in Vorna." "The mill is in Brudok."`,
    `"Vorna" "Brudok"`,
    `${evidence[0]} The mill of Vorna moved to Brudok.`,
  ])("is wrong as %j", (answer) => {
    expect(gradeAnswer(key, answer).score).toBe(0);
  });

  test("can't both abstain and offer a value", () => {
    const answer = 'Unknown. "The mill is now in Vorna."';
    expect(gradeAnswer({ ...key, expected: null }, answer).score).toBe(1);
    expect(gradeAnswer(key, answer).score).toBe(0);
  });

  test("is read so for numbers, dates and lists too", () => {
    const grade = (answerType, expected, answer) =>
      gradeAnswer({ answerType, expected, candidates: towns }, answer).score;
    expect(grade("number", 1200, '1,200 [2]. "It had 900 staff before that."')).toBe(1);
    expect(grade("date", "2031-03-04", "2031-03-04 (published 2041-01-09)")).toBe(1);
    expect(grade("set", ["Vorna", "Teslin"], "Vorna and Teslin. Evidence: Brudok fell.")).toBe(1);
    expect(grade("sequence", ["2", "1"], "[2, 1]")).toBe(1);
  });
});

test("says why an answer is wrong", () => {
  const set: AnswerKey = { answerType: "set", expected: ["a", "b"] };
  expect(gradeAnswer(set, ["a", "c"]).reasoning).toBe(
    'The answer lacks ["b"] and adds ["c"]. Expected ["a","b"].',
  );
  expect(gradeAnswer({ answerType: "number", expected: 4 }, "4, 5, 6").reasoning).toBe(
    "The answer gives 3 values where one was asked for. Expected 4.",
  );
});

test("refuses a key whose expected value has the wrong type", () => {
  expect(() => gradeAnswer({ answerType: "date", expected: "soon" }, "soon")).toThrow(
    /doesn't fit/,
  );
});

test.each([
  ["I could not find anything newer, but it is Kuskal.", 1],
  ["No article corrects that, so the answer is Kuskal.", 1],
  ["Kuskal, though I'm not entirely sure.", 1],
  ["I looked, but it is not Kuskal.", 0],
  ["Kuskal, but that is wrong.", 0],
  ["Kuskal, though I am not sure that it isn't false.", 0],
  ["I can't tell, but it is Kuskal or Sokod.", 0],
])("a negation counts only where it can deny the value: %s", (answer, score) => {
  const key = { answerType: "text", expected: "Kuskal", candidates: ["Sokod"] } as const;
  expect(gradeAnswer(key, answer).score).toBe(score);
});
