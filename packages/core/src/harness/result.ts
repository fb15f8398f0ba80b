export type LevelId = `L${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`;

/** Why an agent gave no usable reply. It scores 0, and is counted apart from wrong answers. */
export interface AgentError {
  code: "crash" | "timeout" | "limit" | "invalid_reply" | "method_not_found" | "agent_error";
  message: string;
}

/** What a model judge made of an answer. It is reported beside the score and never changes it. */
export type SecondOpinion = { score: number; reasoning: string } | { error: string };
