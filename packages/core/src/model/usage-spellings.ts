/**
 * What a count in a provider's usage is. One that ends in `Beside` is left out of the provider's
 * input or output count, and the others are parts of it.
 */
export type CountKind = keyof typeof SPELLINGS;

/** In snake_case, and also read in camelCase. Where a usage has two of a meaning, the first wins. */
const SPELLINGS = {
  input: [
    "input_tokens", // Anthropic, OpenAI Responses, LangChain, Bedrock, the AI SDK
    "prompt_tokens", // OpenAI Chat, ATIF, Braintrust
    "prompt_token_count", // Gemini
    "input_tokens.total", // The AI SDK's providers
    "total_input_tokens", // Gemini Interactions
    "total_prompt_tokens", // ATIF's totals
    "request_tokens", // Pydantic AI before 0.7
    "prompt_eval_count", // Ollama
    "tokens.input_tokens", // Cohere
    "input", // Gemini CLI, OpenCode, pi, Langfuse
  ],
  output: [
    "output_tokens",
    "completion_tokens",
    "candidates_token_count",
    "response_token_count",
    "output_tokens.total",
    "total_output_tokens",
    "total_completion_tokens",
    "response_tokens",
    "eval_count",
    "tokens.output_tokens",
    "output",
  ],
  total: ["total_tokens", "total_token_count", "total"],
  cacheRead: [
    "prompt_tokens_details.cached_tokens", // OpenAI Chat
    "input_tokens_details.cached_tokens", // OpenAI Responses and Agents
    "input_token_details.cache_read", // LangChain
    "input_token_details.cache_read_tokens", // The AI SDK since 6
    "input_tokens.cache_read",
    "cached_input_tokens", // Codex, the AI SDK 5
    "cached_content_token_count", // Gemini
    "cache_read_tokens", // Pydantic AI
    "prompt_cache_hit_tokens", // DeepSeek
    "prompt_cached_tokens", // Braintrust
    "cached_tokens",
    "total_cached_tokens",
    "cached", // Gemini CLI
  ],
  cacheReadBeside: [
    "cache_read_input_tokens", // Anthropic, Bedrock, Amp
    "input_tokens_cache_read", // Inspect
    "cache_read", // pi
    "cache.read", // OpenCode
    "input_cached_tokens", // Langfuse
    "input_cache_read",
  ],
  cacheWrite: [
    "input_token_details.cache_creation",
    "input_token_details.cache_write_tokens",
    "cache_write_tokens",
    "prompt_cache_creation_tokens",
  ],
  cacheWriteBeside: [
    "cache_creation_input_tokens",
    "cache_write_input_tokens",
    "input_tokens_cache_write",
    "cache_write",
    "cache.write",
    "input_cache_creation",
  ],
  reasoning: [
    "completion_tokens_details.reasoning_tokens",
    "output_tokens_details.reasoning_tokens",
    "output_token_details.reasoning",
    "output_token_details.reasoning_tokens",
    "reasoning_tokens",
    "reasoning_output_tokens",
    "completion_reasoning_tokens",
    "reasoning",
  ],
  reasoningBeside: [
    "thoughts_token_count", // Gemini
    "total_thought_tokens",
    "thoughts", // Gemini CLI
    "output_reasoning_tokens", // Langfuse
    "output_reasoning",
  ],
  toolResultsBeside: ["tool_use_prompt_token_count", "total_tool_use_tokens", "tool"],
};

/** One key of a usage: the count that it is, the keys inside it, or either. */
export interface UsageKey {
  count?: { meaning: CountKind; rank: number };
  inside?: Map<string, UsageKey>;
}

/** The spellings as a tree, so that reading a usage takes one look-up for each key that it has. */
export function spellingTree(): Map<string, UsageKey> {
  const root = new Map<string, UsageKey>();
  for (const [meaning, paths] of Object.entries(SPELLINGS) as [CountKind, string[]][]) {
    for (const [rank, path] of paths.entries()) {
      let key: UsageKey = { inside: root };
      for (const name of path.split(".")) {
        key.inside ??= new Map();
        const next = key.inside.get(name) ?? {};
        const camelCase = name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
        key.inside.set(name, next).set(camelCase, next);
        key = next;
      }
      key.count = { meaning, rank };
    }
  }
  return root;
}
