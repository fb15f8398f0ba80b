/**
 * Learning from feedback by one general rule: if every question with some word had the same value at
 * some place in its list of answers, expect that value there again. The strategy is those rules, one
 * a line, the best supported first, since a cap cuts off the end.
 *
 * It learns lookups. It can't learn an exception to one, or anything that is calculated.
 */
import type { AnswerReply, ReflectReply, ReflectRequest } from "../protocol/messages";

interface Rule {
  word: string;
  place: number;
  value: string;
  /** How many examples support it. */
  support: number;
}

interface Example {
  question: string;
  expected: unknown[];
}

const RULE_LINE = /^(\S+): item (\d+) is (.+) x(\d+)$/gm;

export function learnRules({ strategy, feedback }: ReflectRequest): ReflectReply {
  // A rule that an example has contradicted is `null`.
  const rules = new Map<string, Rule | null>(
    readRules(strategy).map((rule) => [ruleKey(rule), rule]),
  );
  for (const { question, expected } of feedback.filter(isExample)) {
    for (const word of distinctWords(question)) {
      for (const [index, value] of expected.map(String).entries()) {
        const fresh = { word, place: index + 1, value, support: 0 };
        const key = ruleKey(fresh);
        const rule = rules.has(key) ? rules.get(key) : fresh;
        rules.set(key, rule?.value === value ? { ...rule, support: rule.support + 1 } : null);
      }
    }
  }
  const lines = [...rules.values()]
    .filter((rule) => rule !== null)
    .sort((a, b) => b.support - a.support)
    .map(({ word, place, value, support }) => `${word}: item ${place} is ${value} x${support}`);
  return { strategy: lines.join("\n") };
}

/** The list that the best supported rules give, or `undefined` if none applies to the question. */
export function applyRules(question: string, strategy = ""): AnswerReply | undefined {
  const words = distinctWords(question);
  const rules = readRules(strategy).filter(({ word }) => words.has(word));
  const answer: string[] = [];
  for (;;) {
    const rule = rules.find(({ place }) => place === answer.length + 1);
    if (!rule) return answer.length > 0 ? { answer } : undefined;
    answer.push(rule.value);
  }
}

function readRules(strategy: string): Rule[] {
  return [...strategy.matchAll(RULE_LINE)].map(([, word = "", place, value = "", support]) => ({
    word,
    place: Number(place),
    value,
    support: Number(support),
  }));
}

function ruleKey({ word, place }: Rule): string {
  return `${place} ${word}`;
}

function distinctWords(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}+/gu));
}

function isExample(entry: unknown): entry is Example {
  const { question, expected } = Object(entry);
  return typeof question === "string" && Array.isArray(expected);
}
