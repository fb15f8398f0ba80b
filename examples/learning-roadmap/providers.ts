import type { AgentRun } from "@eea/core";

export interface PlanRequest {
  prompt: string;
  model: string;
  apiKey: string;
  maxModelCalls: number;
  signal: AbortSignal;
}

export interface Provider {
  name: string;
  /** The variables that may hold its key. The first that is set wins. */
  keyVariables: string[];
  modelVariable: string;
  defaultModel: string;
  /** Each framework is loaded only if it is chosen. */
  load(): Promise<{ writePlan(request: PlanRequest): Promise<AgentRun> }>;
}

export const PROVIDERS: readonly Provider[] = [
  {
    name: "langchain",
    keyVariables: ["OPENAI_API_KEY"],
    modelVariable: "OPENAI_MODEL",
    defaultModel: "gpt-4o-mini",
    load: () => import("./langchain-agent"),
  },
  {
    name: "google-adk",
    keyVariables: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
    modelVariable: "GEMINI_MODEL",
    defaultModel: "gemini-flash-latest",
    load: () => import("./google-adk-agent"),
  },
];

export function findKey({ keyVariables }: Provider): string | undefined {
  return keyVariables.map((name) => process.env[name]?.trim()).find(Boolean);
}
