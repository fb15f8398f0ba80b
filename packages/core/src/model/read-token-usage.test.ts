import { expect, test } from "vitest";
import { readTokenUsage } from "./read-token-usage";

// One request in each spelling: 1,000 tokens read, 600 of them from a cache, and 50 written, 30 of
// them reasoning. Where the provider reports cache writes, there are 100.
const SPELLINGS = {
  "OpenAI Chat": `{"prompt_tokens":1000,"completion_tokens":50,"total_tokens":1050,"prompt_tokens_details":{"cached_tokens":600},"completion_tokens_details":{"reasoning_tokens":30}}`,
  "OpenAI Responses": `{"input_tokens":1000,"output_tokens":50,"input_tokens_details":{"cached_tokens":600},"output_tokens_details":{"reasoning_tokens":30}}`,
  "OpenAI Agents": `{"inputTokens":1000,"outputTokens":50,"inputTokensDetails":[{"cached_tokens":200},{"cached_tokens":400}]}`,
  "xAI, whose total shows reasoning beside the output": `{"prompt_tokens":1000,"completion_tokens":20,"total_tokens":1050,"prompt_tokens_details":{"cached_tokens":600},"completion_tokens_details":{"reasoning_tokens":30}}`,
  DeepSeek: `{"prompt_tokens":1000,"completion_tokens":50,"prompt_cache_hit_tokens":600,"prompt_cache_miss_tokens":400}`,
  Anthropic: `{"input_tokens":300,"output_tokens":50,"cache_read_input_tokens":600,"cache_creation_input_tokens":100,"cache_creation":{"ephemeral_5m_input_tokens":100}}`,
  "Anthropic with compaction and an advisor": `{"input_tokens":100,"output_tokens":20,"cache_read_input_tokens":600,"iterations":[{"type":"compaction","input_tokens":200,"output_tokens":20},{"type":"advisor_message","input_tokens":100,"output_tokens":10},{"type":"message","input_tokens":100,"output_tokens":20,"cache_read_input_tokens":600}]}`,
  "Anthropic through LiteLLM": `{"prompt_tokens":1000,"completion_tokens":50,"prompt_tokens_details":{"cached_tokens":600},"cache_read_input_tokens":600,"cache_creation_input_tokens":100}`,
  "a proxy whose total shows the cache inside": `{"prompt_tokens":1000,"completion_tokens":50,"total_tokens":1050,"cache_read_input_tokens":600}`,
  Bedrock: `{"inputTokens":300,"outputTokens":50,"totalTokens":1050,"cacheReadInputTokens":600,"cacheWriteInputTokens":100}`,
  Amp: `{"totalInputTokens":1000,"inputTokens":300,"outputTokens":50,"cacheReadInputTokens":600,"cacheCreationInputTokens":100}`,
  Gemini: `{"promptTokenCount":900,"toolUsePromptTokenCount":100,"cachedContentTokenCount":600,"candidatesTokenCount":20,"thoughtsTokenCount":30,"totalTokenCount":1050}`,
  "Gemini in Python": `{"prompt_token_count":1000,"cached_content_token_count":600,"candidates_token_count":20,"thoughts_token_count":30,"tool_use_prompt_token_count":null}`,
  "Gemini whose total shows thoughts inside": `{"promptTokenCount":1000,"cachedContentTokenCount":600,"candidatesTokenCount":50,"thoughtsTokenCount":30,"totalTokenCount":1050}`,
  "Gemini CLI": `{"input":1000,"output":20,"cached":600,"thoughts":30,"tool":0,"total":1050}`,
  LangChain: `{"input_tokens":1000,"output_tokens":50,"input_token_details":{"cache_read":600,"cache_creation":100},"output_token_details":{"reasoning":30}}`,
  "AI SDK 5 with Anthropic, whose cache exceeds the input": `{"inputTokens":400,"outputTokens":50,"totalTokens":450,"cachedInputTokens":600}`,
  "AI SDK 6": `{"inputTokens":1000,"inputTokenDetails":{"noCacheTokens":300,"cacheReadTokens":600,"cacheWriteTokens":100},"outputTokens":50,"cachedInputTokens":600,"reasoningTokens":30}`,
  "a provider of the AI SDK": `{"inputTokens":{"total":1000,"noCache":400,"cacheRead":600},"outputTokens":{"total":50,"reasoning":30}}`,
  Codex: `{"input_tokens":1000,"cached_input_tokens":600,"output_tokens":50,"reasoning_output_tokens":30}`,
  "Pydantic AI": `{"input_tokens":1000,"cache_read_tokens":600,"cache_write_tokens":100,"output_tokens":50,"details":{"cache_read_input_tokens":600,"input_tokens":300}}`,
  Inspect: `{"input_tokens":300,"output_tokens":50,"total_tokens":1050,"input_tokens_cache_read":600,"input_tokens_cache_write":100,"reasoning_tokens":30}`,
  OpenCode: `{"total":1050,"input":300,"output":20,"reasoning":30,"cache":{"read":600,"write":100}}`,
  pi: `{"input":300,"output":50,"cacheRead":600,"cacheWrite":100,"totalTokens":1050,"cost":{"total":0.01}}`,
  Langfuse: `{"input":400,"input_cached_tokens":600,"output":20,"output_reasoning_tokens":30,"total":1050}`,
  "a warehouse's text": `{"prompt_tokens":"1000","completion_tokens":"50","cached_tokens":"600"}`,
};

test.each(Object.entries(SPELLINGS))("reads the usage of %s", (_, text) => {
  const expected = { inputTokens: 1000, outputTokens: 50, cachedInputTokens: 600 };
  const cacheWriteTokens = /write|creation/i.test(text) ? 100 : undefined;
  expect(readTokenUsage(JSON.parse(text))).toEqual({ ...expected, cacheWriteTokens });
});

test("leaves cached tokens out where they are not known", () => {
  expect(readTokenUsage({ prompt_eval_count: 7, eval_count: 2 })).toStrictEqual({
    inputTokens: 7,
    outputTokens: 2,
  });
});

test.each([[undefined], [null], [{}], [{ input_tokens: 0, output_tokens: 0 }], [{ total: 9 }]])(
  "%j is no count",
  (usage) => expect(readTokenUsage(usage)).toBeUndefined(),
);

test("refuses a damaged count, and passes over a damaged detail", () => {
  expect(() => readTokenUsage({ prompt_tokens: -1 })).toThrow("usage.prompt_tokens");
  expect(readTokenUsage({ input: 5, reasoning: "high" })).toEqual({
    inputTokens: 5,
    outputTokens: 0,
  });
});
