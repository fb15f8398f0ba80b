/**
 * Small sets for trying an agent and the metrics. They are far too small and easy to rank models.
 * Each task has one short answer, so code can grade it.
 */
import type { BenchmarkTask } from "./run-trial";

type TaskSet = readonly (BenchmarkTask & {
  id: string;
  prompt: string;
  expected: string;
  check(output: unknown): boolean;
})[];

/** One fact each. */
export const QA_TASKS: TaskSet = /* @__PURE__ */ taskSet("qa", [
  ["What is the capital of Australia?", "Canberra"],
  ["What is the chemical symbol of tungsten?", "W"],
  ["What is the largest moon of Saturn?", "Titan"],
  ["Who is the author of Frankenstein?", "Mary Shelley"],
  ["What is the capital of Canada?", "Ottawa"],
  ["What is the atomic number of carbon?", "6"],
]);

/** Two or three facts each, where one leads to the next. */
export const MULTI_HOP_TASKS: TaskSet = /* @__PURE__ */ taskSet("multi-hop", [
  ["What is the birth city of the author of Frankenstein?", "London"],
  ["Who is the discoverer of the largest moon of Saturn?", "Christiaan Huygens"],
  ["What is the capital of the country of Machu Picchu?", "Lima"],
  ["What is the birth city of the composer of The Magic Flute?", "Salzburg"],
  ["What is the birth year of the discoverer of the largest moon of Saturn?", "1629"],
  ["What is the capital of the country of the birth city of Albert Einstein?", "Berlin"],
]);

/** A JavaScript program each, whose output is hard to tell without running it. */
export const CODING_TASKS: TaskSet = /* @__PURE__ */ taskSet(
  "coding",
  [
    ["let sum = 0;\nfor (let n = 1; n <= 40; n++) sum += n * n;\nconsole.log(sum);", "22140"],
    [
      "let [a, b] = [0, 1];\nfor (let n = 0; n < 30; n++) [a, b] = [b, a + b];\nconsole.log(a);",
      "832040",
    ],
    [
      "let steps = 0;\nfor (let n = 27; n > 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2;\nconsole.log(steps);",
      "111",
    ],
    ["let [a, b] = [1071, 462];\nwhile (b > 0) [a, b] = [b, a % b];\nconsole.log(a);", "21"],
    ['console.log([10, 9, 100, 1].sort().join(" "));', "1 10 100 9"],
    [
      "const primes = [];\nfor (let n = 2; n < 100; n++) if (primes.every((p) => n % p)) primes.push(n);\nconsole.log(primes.length);",
      "25",
    ],
  ],
  (code) => `What does this JavaScript program print?\n\n\`\`\`js\n${code}\n\`\`\``,
);

function taskSet(
  name: string,
  rows: [question: string, answer: string][],
  ask = (question: string): string => question,
): TaskSet {
  return rows.map(([question, expected], index) => ({
    id: `${name}-${index + 1}`,
    prompt: `${ask(question)}\n\nReply with the answer alone.`,
    expected,
    check: (output: unknown): boolean => plain(String(output)) === plain(expected),
  }));
}

/** Without case, or the quotes, emphasis and full stop around an answer. */
function plain(answer: string): string {
  const words = answer.toLowerCase().match(/[^\s"'`*]+/g) ?? [];
  return words.join(" ").replace(/ ?\.$/, "");
}
