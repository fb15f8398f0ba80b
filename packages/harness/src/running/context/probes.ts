import type { AgentEvent } from "@eea/core";
import type { AnswerReply } from "../../agents/protocol/messages";

/** A multiple-choice question. */
export interface Probe {
  id: string;
  question: string;
  options: string[];
  expected: string;
}

/** What the agent believed about a probe, before and after it learned. */
export interface ProbeResult extends Probe {
  before: Belief;
  after: Belief;
}

/** Without `weights`, the agent failed to reply. */
export interface Belief {
  /** One for each option, in their order. */
  weights?: number[];
  events: AgentEvent[];
}

/**
 * A reply as a weight for each option. The chosen one weighs the confidence, or 1 without any, and
 * the others share the rest. A reply that chooses no single option leaves them all equal.
 *
 * @example
 * weighOptions(["a", "b", "c"], { answer: "b", confidence: 0.5 }); // [0.25, 0.5, 0.25]
 */
export function weighOptions(options: string[], { answer, confidence = 1 }: AnswerReply): number[] {
  const said =
    answer === null
      ? ""
      : spaced(String(typeof answer === "object" ? JSON.stringify(answer) : answer));
  const equal = options.filter((option) => spaced(option) === said);
  const chosen =
    equal.length > 0 ? equal : options.filter((option) => said.includes(spaced(option)));
  if (chosen.length !== 1) return options.map(() => 1 / options.length);
  const other = (1 - confidence) / (options.length - 1);
  return options.map((option) => (option === chosen[0] ? confidence : other));
}

/** Words between single spaces, so that one text includes another only at word boundaries. */
function spaced(text: string): string {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, "");
  return ` ${plain.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
}
