import { parseWith } from "@eea/core/internal/errors";
import * as z from "zod";
import { isoTime, type Layout, textOrNumber, turnKey } from "../conversation";

/** By the numbers in the file, from 1. They are not in the order in which the paper lists them. */
const CATEGORIES = ["multi-hop", "temporal", "open-domain", "single-hop", "adversarial"] as const;

const sample = z.object({
  sample_id: textOrNumber.optional(),
  conversation: z.record(z.string(), z.unknown()),
  qa: z.array(
    z.object({
      question: z.string(),
      answer: textOrNumber.nullish(),
      evidence: z.array(z.string()).default([]),
      category: z.int().min(1).max(5),
    }),
  ),
});

const session = z.array(
  z.object({
    speaker: z.string(),
    dia_id: z.string(),
    text: z.string(),
    blip_caption: z.string().nullish(),
  }),
);

/** LoCoMo (Maharana and others, 2024): long conversations between two people. */
export const locomo: Layout<z.output<typeof sample>> = {
  benchmark: "locomo",
  keys: ["qa", "conversation"],
  schema: sample,
  read({ sample_id: id = "", conversation, qa }, place) {
    const keys = new Map<string, string>();
    const sessions = Object.keys(conversation)
      .filter((name) => /^session_\d+$/.test(name))
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .map((name, index) => {
        const turns = parseWith(
          session,
          conversation[name],
          `${place}, ${name}`,
          "invalid_benchmark",
        );
        for (const [turn, { dia_id }] of turns.entries()) keys.set(dia_id, turnKey(index, turn));
        // As in "1:56 pm on 8 May, 2023".
        const date = conversation[`${name}_date_time`];
        return {
          date:
            typeof date === "string" ? isoTime(date.replace(/^(.*) on (.*)$/, "$2 $1")) : undefined,
          turns: turns.map(({ speaker, text, blip_caption }) => ({
            speaker,
            text,
            caption: blip_caption ?? undefined,
          })),
        };
      });
    const questions = qa.map(({ question, answer, evidence, category }, index) => ({
      id: `${id}/${index + 1}`,
      question,
      answer: category === 5 ? null : (answer ?? undefined),
      category: CATEGORIES[category - 1] as string,
      evidence: [...new Set(evidence)].map((turn) => keys.get(turn) ?? `unmatched ${turn}`),
    }));
    return { sessions, questions };
  },
};
