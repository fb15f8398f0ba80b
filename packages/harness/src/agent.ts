export type { AgentContext, AgentHandlers, AgentMemory } from "./protocol/handlers";
export type * from "./protocol/messages";
