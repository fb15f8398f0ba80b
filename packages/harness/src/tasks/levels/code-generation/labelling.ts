import type { Random } from "@eea/core/internal/numeric";
import type { InventedNames } from "../../world/invented-names";
import { RowType } from "./row-type";
import type { Rule, RuleBook } from "./rule-book";

type DrawRule = (random: Random, account: RowType) => Rule<string>;

const joinWords: DrawRule = (random) => {
  const mark = random.pick(["-", "_", "."]);
  return {
    text: `Remove the spaces at both ends, then replace each run of spaces with one "${mark}".`,
    apply: (label) => label.trim().replace(/ +/g, mark),
  };
};

const shortenWords: DrawRule = (random) => {
  const length = random.int(2, 5);
  return {
    text: `Cut each word to at most its first ${length} letters, and join the words with nothing between them.`,
    apply: (label) => (label.match(/\S+/g) ?? []).map((word) => word.slice(0, length)).join(""),
  };
};

const dropLetters: DrawRule = (random) => {
  const letters = random.sample([..."aeioukrt"], 2);
  return {
    text: `Remove every "${letters[0]}" and every "${letters[1]}", in either case.`,
    apply: (label) => [...label].filter((char) => !letters.includes(char.toLowerCase())).join(""),
  };
};

const changeCase: DrawRule = (random, account) => {
  const when = account.condition(random);
  return {
    text: `If ${when.text}, put the label in upper case. Otherwise put it in lower case.`,
    apply: (label, input) => (when.holds(input) ? label.toUpperCase() : label.toLowerCase()),
  };
};

const fitWidth: DrawRule = (random) => {
  const [width, filler] = [random.int(7, 12), random.pick(["x", "#", "0"])];
  return {
    text: `Make the label exactly ${width} characters long, by cutting off its end or adding "${filler}" to its end.`,
    apply: (label) => label.slice(0, width).padEnd(width, filler),
  };
};

const prefixBranch: DrawRule = (random, account) => {
  const when = account.condition(random);
  const length = random.int(2, 3);
  return {
    text: `If ${when.text}, put the last ${length} letters of \`branch\` and then ":" in front of the label.`,
    apply: (label, input) =>
      when.holds(input) ? `${String(input.branch).slice(-length)}:${label}` : label,
  };
};

const appendSerial: DrawRule = (random) => {
  const digits = random.int(4, 6);
  return {
    text: `Append \`serial\`, padded with leading zeros to ${digits} digits.`,
    apply: (label, { serial }) => label + String(serial).padStart(digits, "0"),
  };
};

const appendCheck: DrawRule = (random) => {
  const [factor, modulus] = [random.int(2, 6), random.pick([7, 11, 13])];
  return {
    text: `Multiply the label's length so far by ${factor} and add \`serial\`. Append the remainder of that sum divided by ${modulus}.`,
    apply: (label, { serial }) => label + ((label.length * factor + Number(serial)) % modulus),
  };
};

/** String handling, on input with stray spaces and mixed case. */
export function labelling(random: Random, names: InventedNames): RuleBook<string> {
  const account = new RowType([
    { name: "serial", kind: "number", min: 0, max: 1500 },
    { name: "branch", kind: "choice", values: names.lowerCaseWords(3) },
    { name: "business", kind: "flag" },
  ]);
  const words = Array.from({ length: 30 }, () => names.word().slice(0, random.int(1, 9)));
  const drawHolder = (random: Random): string => {
    const spaces = (least: number): string => " ".repeat(least + random.pick([0, 0, 0, 1, 2]));
    return spaces(0) + random.sample(words, random.int(1, 3)).join(spaces(1)) + spaces(0);
  };
  const kinds = [
    random.pick([joinWords, shortenWords]),
    ...random.sample([dropLetters, changeCase, fitWidth], 2),
    ...random.sample([prefixBranch, appendSerial, appendCheck], 2),
  ];
  return {
    functionName: "accountLabel",
    purpose: "makes the label of an account",
    fields: [
      "`holder`: one to three words of ASCII letters, with spaces between and maybe around them",
      ...account.describe(),
    ],
    drawInput: (random) => ({ holder: drawHolder(random), ...account.draw(random) }),
    opening: "The label starts as `holder`. Apply every rule to it, in this order:",
    start: ({ holder }) => String(holder),
    rules: kinds.map((draw) => draw(random, account)),
    closing: "Return the label, as a string.",
    finish: (label) => label,
  };
}
