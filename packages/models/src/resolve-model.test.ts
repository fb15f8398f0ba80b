import { startModelServer } from "@eea/tooling/model-server";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { modelVariables, resolveModel } from "./resolve-model";

vi.mock("@google/genai", () => {
  throw new Error("Cannot find package");
});

const request = { system: "Rules", prompt: "Case", schema: z.object({}) };

beforeEach(() => {
  for (const { keys, baseUrl } of ["openai:", "gemini:", "anthropic:"].map(modelVariables)) {
    for (const name of [...keys, baseUrl]) vi.stubEnv(name, undefined);
  }
});
afterEach(() => vi.unstubAllEnvs());

test("a local server needs no key and no other provider's client", async () => {
  const server = await startModelServer(["{}"]);
  onTestFinished(server.close);
  vi.stubEnv("OPENAI_BASE_URL", `${server.url}/v1/`);
  await resolveModel("openai:llama3.1:8b").generate(request);
  expect(server.requests).toMatchObject([{ model: "llama3.1:8b", path: "/v1/chat/completions" }]);
});

test("a client that isn't installed is named when it is first needed", async () => {
  vi.stubEnv("GOOGLE_API_KEY", "a-key");
  await expect(resolveModel("gemini:flash").generate(request)).rejects.toMatchObject({
    message: expect.stringContaining("npm install @google/genai"),
    fatal: true,
  });
});

test("the settings that a cache keys on hold the server and the sampling, and not the key", () => {
  const options = { apiKey: "a-key", temperature: 0, maxOutputTokens: 99 };
  expect(resolveModel("openai:m", options).settings).toEqual({
    baseUrl: "https://api.openai.com/v1",
    temperature: 0,
    maxOutputTokens: 99,
  });
});

test.each([
  ["gpt-oss:20b", {}, /openai:NAME, gemini:NAME, anthropic:NAME/],
  ["ollama:llama3", {}, /use openai:NAME and set OPENAI_BASE_URL/],
  ["openai:", {}, /name of a model/],
  ["gpt-4o", {}, /Set OPENAI_API_KEY/],
  ["claude-sonnet-4-5", {}, /Set ANTHROPIC_API_KEY/],
  ["openai:m", {}, /Set OPENAI_API_KEY/],
  ["anthropic:m", {}, /Set ANTHROPIC_API_KEY/],
  ["gemini:m", {}, /Set GEMINI_API_KEY/],
  ["openai:m", { baseUrl: "localhost:11434" }, /baseUrl must be an http/],
  ["openai:m", { baseURL: "http://localhost" }, /unknown key "baseURL"/],
])("%s with %j is refused", (id, options, message) => {
  expect(() => resolveModel(id, options)).toThrow(message);
});
