import type {
  ActReply,
  ActRequest,
  AnswerReply,
  AnswerRequest,
  InitializeRequest,
  LearnRequest,
  MemoryItem,
  MemoryPage,
  ReflectReply,
  ReflectRequest,
  UsageReport,
} from "./messages";

export type Awaitable<Value> = Value | Promise<Value>;

/** The memory that the harness serves. Nothing else outlives the agent's process. */
export interface AgentMemory {
  put(item: MemoryItem): Promise<void>;
  get(key: string): Promise<MemoryItem | null>;
  delete(key: string): Promise<void>;
  /** The best matches first: 10 by default, and at most 1,000. Any text is a valid query. */
  search(query: string, options?: { limit?: number }): Promise<MemoryItem[]>;
  /** One page of all items: 100 by default, and at most 1,000. */
  list(options?: { cursor?: string | null; limit?: number }): Promise<MemoryPage>;
}

export interface AgentContext extends Omit<InitializeRequest, "protocol"> {
  memory: AgentMemory;
}

/** An agent. It scores 0 on the levels that need a handler which it leaves out. */
export interface AgentHandlers {
  learn?(request: LearnRequest, context: AgentContext): Awaitable<void> | Awaitable<UsageReport>;
  answer?(request: AnswerRequest, context: AgentContext): Awaitable<AnswerReply>;
  act?(request: ActRequest, context: AgentContext): Awaitable<ActReply>;
  reflect?(request: ReflectRequest, context: AgentContext): Awaitable<ReflectReply>;
  /** The last chance to store or flush anything: the process is ended once this returns. */
  shutdown?(context: AgentContext): Awaitable<void> | Awaitable<UsageReport>;
}
