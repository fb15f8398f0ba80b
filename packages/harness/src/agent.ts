export { defineAgent } from "./protocol/define-agent";
export type { AgentContext, AgentHandlers, AgentMemory } from "./protocol/handlers";
export type * from "./protocol/messages";
