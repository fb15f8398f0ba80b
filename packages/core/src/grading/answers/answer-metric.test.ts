import { expect, test } from "vitest";
import { evaluate } from "../evaluate";
import { AnswerMetric } from "./answer-metric";

async function grade(match, expectedOutput, actualOutput, tolerance) {
  const metrics = [new AnswerMetric({ match, tolerance })];
  return (await evaluate({ testCases: [{ expectedOutput, actualOutput }], metrics })).results[0];
}

/** By mode: the expected output, answers that pass, and answers that fail. */
const CASES = {
  equals: [
    ["Paris", [" paris\n", "PARIS"], ["Paris.", "It is Paris", ""]],
    ["Straße Café", ["STRASSE CAFE\u0301"], ["Strasse Cafe"]],
    ["a\nb", ["a\r\nb"], ["a b"]],
    ["I can’t", ["I\u00a0can't"], ["I cant"]],
    [0, ["0", 0], ["", false, "00"]],
    [false, ["False"], ["0"]],
    ["19.50", [19.5, "$19.5"], ["19.5", "-19.50", 19.05]],
    [1400, ["$1,400", "1400.00"], ["1,4000", "14,00", "1400 or 1500"]],
    ["$19", ["$19.00"], ["€19", "19"]],
    ["KX-9", ["KX\u20119", "KX–9"], ["KX 9"]],
    [{ $any: ["Bergen", "Bjørgvin"] }, ["bergen", "Bjørgvin"], ["Oslo", "Bergen or Oslo"]],
    [{ $all: [{ $contains: "red" }, { $contains: "big" }] }, ["A big red bus"], ["A red bus"]],
    [{ a: 1, b: 2 }, ['{ "b": 2, "a": 1 }', { b: 2, a: 1 }], [{ a: 1 }, "[object Object]"]],
  ],
  contains: [
    ["no", ["No, sorry.", "**no**"], ["I know", "not yet", ""]],
    ["can", ["We can."], ["We can't.", "We can’t.", "We cannot."]],
    ["5", ["It is 5.", "$5.00", "ORD-5", "4, 5"], ["15", "5.5", "0.5", ".5", "-5", "-$5", "5,000"]],
    [
      "refundable",
      ["It is refundable - yes"],
      ["non-refundable", "non\u2011refundable", "non refundable", "NOT_REFUNDABLE"],
    ],
    ["sugar", ["Sugar—lots"], ["sugar-free"]],
    ["7", ["a 7-day pass", "共有7个"], ["-₹7", "$7m", "7 million", "1/7", "3-7"]],
    ["2600", ["You get $2,600.", "2,600.00"], ["2,600.50", "12,600", "2,600,000"]],
    ["8.50", ["It costs 8.5 euros", 8.5], ["8.55", "version 8.5", "8.5.0"]],
    ["3.1", ["$3.10"], ["Python 3.10", "v3.10"]],
    ["KX-9", ["Order KX\u20119 left"], ["KX-9-2", "KX-90"]],
    ["$5", ["Pay $5 now"], ["$50", "-$5"]],
    ["-5", ["It is -5 outside"], ["5"]],
    ["full refund", ["A FULL\n  refund"], ["full, refund"]],
    ["don't", ["I don’t know"], []],
    ["a.c", ["x a.c y"], ["abc"]],
    ["東京", ["首都は東京です"], ["京都"]],
    ['["red", "big"]', ["big and red"], ["red"]],
    [["red", 2], ["2 red ones"], ["red", "2"]],
    [
      "5",
      ["The fee ($5) applies", "Fees:\n- $5", "10 minus 5", "at 5:00", "5- and 6-day passes"],
      ["($5)", "- $5", "5-", "It is minus 5", "5 below zero", "5:30"],
    ],
    ["-5", ["minus 5", "5-"], ["- $5"]],
    ["($5)", ["Net: ($5)"], ["$5"]],
    ["30", ["id:30", "Q1:30"], ["5:30"]],
    ["C", ["It is C.", "C - the third", "(C)"], ["C++", "C++17", "C#", "C-", "a C+ grade"]],
    ["ann@b.example", ["Write to ann@b.example."], ["jo.ann@b.example", "ann@b.example.org"]],
    ["Paris", ["<think>Lyon?</think>Paris"], ["<think>Paris?</think>Lyon", "<think>Paris"]],
  ],
  regex: [
    ["^<think>.+</think>", ["<think>Hm</think>Yes"], ["Yes"]],
    ["^Yes", ["<think>No?</think>\nYes"], ["<thinking>Yes</thinking>No"]],
    ["^ORD-\\d{4}$", [" ORD-1234\n"], ["ord-1234", "ORD-12345", "x\nORD-1234"]],
    ["/^yes\\b/i", ["Yes, sure"], ["yesterday"]],
    [/^yes$/im, ["Well,\nYES"], ["no"]],
    ["(?i)café", ["CAFE\u0301"], ["cafe"]],
    // A backtracking engine needs about 2^60 steps for this answer.
    ["^(\\w+\\s?)+$", ["two words"], [`${"a".repeat(60)}!`]],
  ],
  number: [
    [
      1234.5,
      [
        "$1,234.50",
        "1.234,5 €",
        "1234,50",
        "1\u202f234,5",
        "1'234.5",
        1234.5,
        "1.2345e3",
        "1.2345k",
      ],
      ["1,2345", "-1234.5", "1234", "11234.5"],
    ],
    [
      "42",
      ["42.", "**42**", "6 x 7 = 42", "Not 41, but 42", "forty-two", "42, the right one", "４２"],
      ["42.5", "420", "-42", "−42", "–42", "$-42", "42k", "42 million", "0,42", "A-42", "none", ""],
    ],
    [
      42,
      ["42 on 2031-03-04", "42 or 42.0"],
      ["41 or 42", "42 or 43", "40-42", "$40 to $42", "41, 42"],
    ],
    [
      42,
      ["Total:\n41\n42", "Step 2: 42", "6 x 7 -> 42", "<answer>42</answer>"],
      ["It is not 42", "more than 42", "> $42", "1/42", "1.2.42", "41 or\n42"],
    ],
    ["1,000", ["1000", "one thousand", "1k"], ["1", "1.000"]],
    [1234567, ["1.234.567", "12,34,567"], []],
    [0, ["0", "zero", "0.00"], ["", "nothing"]],
    [0.3, [0.1 + 0.2, ".3", "3/10", "0,300"], ["0.3001", "30%"]],
    [-1.5, ["-1 1/2", "minus 1.5", "-$1.50"], ["1.5"]],
    [5, [], ["10:05", "$4.05"]],
    [
      5,
      ["₹5", "Rs.5", "5m", "US$5"],
      ["-₹5", "-USD 5", "-R$5", "¥-5", "负5", "$5m", "€5 bn", "5 lakh", "5万", "5½"],
    ],
    [5e6, ["$5m", "£5 mn", "5M", "500万", "50 lakh", "5 \\times 10^{6}"], ["5m"]],
    [
      1,
      ["One.", "There is one ferry."],
      [
        "I can't help with that one.",
        "No one knows",
        "One moment",
        "It is one of them",
        "Unknown [1]",
        "zero or one",
      ],
    ],
    [
      64,
      ["It adds up to 64", "About 64", "Those who did not pass: 64", "I can't be sure, but 64"],
      [
        "at least 64",
        "At most $64",
        "up to 64",
        "over 64",
        "64+",
        "64 or more",
        "\\geq 64",
        "至少64个",
        "I don't think it is 64",
        "64 is wrong",
      ],
    ],
    [
      2,
      ["\\frac{4}{2}"],
      [
        "\\frac{1}{2}",
        "\\dfrac12",
        "\\frac{\\pi}{2}",
        "\\frac{2}{x}",
        "\\sqrt{2}",
        "3^2",
        "2^3",
        "x^2",
        "2π",
        "two thirds",
      ],
    ],
    [-2.5, ["-2\\frac{1}{2}", "\\boxed{-\\frac{5}{2}}", "-\\$2.50", "-2½"], ["\\frac{5}{2}"]],
    [
      7200,
      ["7{,}200", "\\(\\boxed{7,\\!200}\\)", "7\\,200", "\\boxed{7200 \\text{ km}} after 3 steps"],
      ["\\boxed{7100} or \\boxed{7200}"],
    ],
    [
      31,
      [
        "31 [1]",
        "31.[2][3]",
        "31 [^4]",
        "31【4:0†a】",
        "31 ([map](https://example.org/9))",
        "31 cm^2",
        "[31]",
        "30 + 1 = [31]",
        "31 [1]\n\nSources:\n1. Atlas, 2019",
      ],
      ["40 [31]", "See https://example.org/31"],
    ],
    [3e8, ["3 × 10⁸ m/s", "_300000000_", "3e8 [Ames 2020]"], ["at least about 3e8", "sqrt(3e8)"]],
    [10, ["Adding 4 and 6, we arrive at 10"], ["10⁴", "$10 K", "The balance is - $10"]],
    [18, ["共有18个", "答えは18です", "总数是１８。"], ["共有180个", "17或18"]],
    [
      9,
      [
        "After 3 days she has 9 eggs.",
        "She sells 3 eggs for $9.",
        "Adding 4 to 5 results in 9",
        "The answer is 3 x 3 = 9.",
      ],
      [
        "$42 for order 9",
        "27 (3 x 9)",
        "3 x 9",
        "8 kg or 9 kg",
        "The answer is 8. I checked 9 times.",
      ],
    ],
    [
      5,
      ["The fee ($5)", "(5)", "- 5", "Fees:\n- $5", "- $5 for postage", "5,- €", "It is 5 - enjoy"],
      ["($5)", "Net: **($5.00)**", "$(5)", "- $5", "5-", "$5.00-", "5°C below zero", "moins 5"],
    ],
    [
      -5,
      ["($5)", "Net: (5,00 €)", "5.00-", "− 5", "5 degrees below zero", "マイナス5", "零下5度"],
      ["- $5", "The fee ($5)", "au moins 5", "ORD-5-"],
    ],
    ["$5", ["5", "$5", "€4.60, which is $5"], ["€5", "5 £"]],
    [
      42,
      [
        "Errors: 42",
        "Error: 42%",
        "Error: about 42 mm",
        "The error is 42",
        "It is on line 42",
        "Error: no reply. A second try gave 42.",
        "Try again in 42 seconds.",
      ],
      [
        "Error 42: not found",
        "**Error 42**: not found",
        "Error code: 42 - {'message': 'busy'}",
        "TypeError: no item 42",
        'Traceback:\n  File "a.py", line 42',
        "I can't do that now. Please try again in 42 seconds.",
      ],
    ],
    [
      42,
      ["Es sind 42.", "Nicht 41, sondern 42", "No, es 42.", "Il y a 42 pas", "Это 42", "~~41~~ 42"],
      [
        "Es ist nicht 42",
        "Ce n'est pas 42",
        "No es 42",
        "Não é 42",
        "Это не 42",
        "42ではありません",
        "más de 42",
        "41 oder 42",
        "entre 40 y 42",
        "40 à 42",
        "41 instead of 42",
        "~~42~~",
      ],
    ],
    [
      42,
      [
        "Shall I refund $42?",
        "It is 42. Anything else?",
        "The total is $42, is that OK?",
        "Would you like to book it for $42?",
        "Did you know that it is 42?",
        "Is it 42? Yes.",
        "What is 6 x 7? 42",
        "It costs $42. Is it $42? It is.",
        "HTTP 42",
      ],
      [
        "Is it 42?",
        "42?",
        "Hmm. Is the answer **42**?",
        "Could it be 42 days?",
        "Did you mean 42?",
        "Maybe 42?",
        "I checked order 7. Is the total $42?",
      ],
    ],
    [5e6, ["5 millones", "5 milhões", "5 млн"], ["5 mil millones", "5 Milliarden"]],
    [
      5,
      ["Half of 10 is 5", "5 of 5", "A total of 5", "After 2 hours 5 remain"],
      [
        "five sixths",
        "half of 5",
        "the square root of 5",
        "5 squared",
        "3 of 5",
        "2 hours 5 minutes",
        "6 ft 5 in",
      ],
    ],
    [
      42,
      [
        '{"answer": 42, "confidence": 0.9}',
        '{"answer": "yes", "count": 42}',
        "#### 42\nIt took 3 steps",
        "#### 1. Sum\n42",
        "<think>41?</think>42",
      ],
      [
        '{"answer": 41, "confidence": 42}',
        '{"answer": null, "tokens": 42}',
        "#### 41\n42 steps",
        "<think>42?</think>I don't know",
      ],
    ],
    [2, ["2. That is all.", "1. Add them to get 2\n2. Done"], ["1. Open the app\n2. Ask support"]],
    ["€5", ["$\\boxed{5}$"], ["$5"]],
    ["9007199254740993", ["9,007,199,254,740,993"], ["9007199254740992"]],
    [9e15, [], ["9000000000000001"]],
  ],
  json: [
    [
      '{"a": [1, 2], "b": null}',
      [{ b: null, a: [1, 2] }, '```json\n{"b":null,"a":[1.0,2]}\n```'],
      [{ a: [2, 1], b: null }, { a: [1, 2] }, { a: [1, 2], b: null, c: 1 }, '{"a": [1, 2', ""],
    ],
    [{ id: 1 }, ['{"id":1}'], [{ id: "1" }, { ID: 1 }, 'Here: {"id":1}']],
    [[], ["[]"], ["{}", "null"]],
  ],
};

test.each(Object.entries(CASES).flatMap(([match, rows]) => rows.map((row) => [match, ...row])))(
  "%s with the expected output %o",
  async (match, expected, right, wrong) => {
    const statuses = async (answers) =>
      Promise.all(answers.map(async (one) => [one, (await grade(match, expected, one)).status]));
    expect(await statuses(right)).toEqual(right.map((answer) => [answer, "passed"]));
    expect(await statuses(wrong)).toEqual(wrong.map((answer) => [answer, "failed"]));
  },
);

test.each([
  ...Object.keys(CASES).map((match) => [match, " \n", /is empty/]),
  ["contains", [], /empty list/],
  ["contains", ["a", ""], /empty item/],
  ["equals", { $any: [] }, /is empty/],
  ["regex", "yes|", /checks nothing/],
  ["regex", ".*", /checks nothing/],
  ["regex", "(a", /missing closing/],
  ["regex", "a(?!b)", /lookahead/],
  ["regex", ["a"], /Give it as text/],
  ["number", "many", /not one number/],
  ["number", "3 or 4", /not one number/],
  ["json", "{a: 1}", /not valid JSON/],
])("%s refuses the expected output %j", async (match, expected, reason) => {
  expect(await grade(match, expected, expected)).toMatchObject({
    status: "error",
    code: "invalid_expected",
    reason: expect.stringMatching(reason),
  });
});

test("a tolerance includes its ends", async () => {
  expect((await grade("number", 1.1, "1.2", 0.1)).status).toBe("passed");
  expect((await grade("number", 1.1, "1.21", 0.1)).status).toBe("failed");
  expect(() => new AnswerMetric({ tolerance: 1 })).toThrow(/match: "number"/);
});

test("a failure says what differs", async () => {
  expect((await grade("equals", "Paris", "Lyon")).reason).toBe('Expected "Paris", found "Lyon".');
  const preamble = "Well. ".repeat(50);
  expect((await grade("equals", `${preamble}Paris`, `${preamble}Lyon`)).reason).toMatch(
    /Paris.*Lyon/,
  );
  expect((await grade("json", { n: 1 }, '{"n":2}')).reason).toBe(
    "In the answer, n is 2 instead of 1.",
  );
  expect((await grade("number", 42, "$42 for order 17")).reason).toContain("last number is 17");
  expect((await grade("number", 17, "$42 for order 17")).reason).toContain("unclear whether");
});

test("a run has its expected output in its metadata, and a crash is a wrong answer", async () => {
  const run = (fields) => ({ events: [], expected_output: "Paris", ...fields });
  const { results } = await evaluate({
    testCases: [
      run({ output: "Paris" }),
      run({ error: "Timed out" }),
      run({}),
      { events: [], output: "" },
    ],
    metrics: [new AnswerMetric()],
  });
  expect(results).toMatchObject([
    { status: "passed" },
    { status: "failed", reason: "The run crashed before it answered: Timed out" },
    { status: "error", code: "missing_field" },
    { status: "error", code: "missing_field" },
  ]);
});
