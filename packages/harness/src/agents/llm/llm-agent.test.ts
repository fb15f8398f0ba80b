import { resolveModel } from "@eea/models";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksProgram } from "@eea/tooling/requirements";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { inProcess, withContext } from "../../../fixtures/in-process";
import { runHarness } from "../../running/levels/run-harness";
import { playEpisode } from "../../tasks/tools/play-episode";
import { AgentSubprocess } from "../process/agent-subprocess";
import { llmAgent } from "./llm-agent";

afterEach(() => vi.unstubAllEnvs());

/** Starts a model that replies to each prompt as the function says. Gives the prompts that it gets. */
async function scriptModel(reply) {
  const prompts = [];
  const server = await startModelServer(({ body }) => {
    const prompt = JSON.parse(body.messages?.at(-1).content ?? body.contents[0].parts[0].text);
    prompts.push(prompt);
    const value = reply(prompt);
    return value.status ? value : JSON.stringify({ reasoning: "", ...value });
  });
  onTestFinished(server.close);
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  return prompts;
}

const local = () => inProcess(() => llmAgent(resolveModel("openai:scripted")));

/** Too many notes to be shown at once, two of which lead from the mill to a town. */
const NOTES = [
  { content: "Oda runs the mill." },
  ...Array.from({ length: 70 }, (_, index) => ({ content: `Filler ${index}` })),
  { title: "People", published: "2031-01-02", content: "Oda lives at Tarvik." },
];
const QUESTION = { question: "Town of mill's keeper?", answerType: "text" };

function twoHops({ notes }) {
  const town = /lives at (\w+)/.exec(notes.join())?.[1] ?? null;
  return { searches: town ? [] : [notes[0].split(" ")[0]], answer: town, confidence: 0.9 };
}

describe("as a subprocess", () => {
  async function answer(options) {
    const agent = new AgentSubprocess({ command: "llm", model: "openai:scripted", ...options });
    onTestFinished(() => agent.close());
    await agent.learn(NOTES);
    return agent.answer([QUESTION]);
  }

  it.each(["openai", "gemini"])("lets a model of %s search its notes", async (provider) => {
    const prompts = await scriptModel(twoHops);
    expect(await answer({ model: `${provider}:scripted` })).toEqual([
      { answer: "Tarvik", confidence: 0.9 },
    ]);
    expect(prompts.map(({ notes }) => notes)).toEqual([
      ["Oda runs the mill."],
      ["Oda runs the mill.", "People\nPublished 2031-01-02\nOda lives at Tarvik."],
    ]);
  });

  it.skipIf(lacksProgram("bwrap"))("runs in the sandbox", async () => {
    await scriptModel(twoHops);
    expect(await answer({ sandbox: { allowNetwork: true } })).toMatchObject([{ answer: "Tarvik" }]);
  });

  it("stops the run on a wrong key, rather than score 0", async () => {
    await scriptModel(() => ({ status: 401, body: { error: { message: "Wrong key" } } }));
    await expect(answer()).rejects.toMatchObject({ name: "OperationError", code: "agent_failed" });
  });
});

it("makes a model that keeps searching answer in the end", async () => {
  const prompts = await scriptModel(() => ({ searches: ["more"], answer: "guess", confidence: 7 }));
  const reply = await withContext(local(), { seed: 1 }, async (context) => {
    const agent = context.agent();
    await agent.learn(NOTES.map((note, id) => ({ id: `${id}`, ...note })));
    return agent.test().answer(QUESTION);
  });
  expect(reply).toEqual({ answer: "guess", confidence: 1 });
  expect(prompts.map((prompt) => prompt.can_search)).toEqual([true, true, true, true, false]);
});

it("shows the model its strategy and the episode so far", async () => {
  const prompts = await scriptModel(({ feedback, history }) =>
    feedback
      ? { strategy: `Use ${feedback[0]}` }
      : { searches: [], tool: history.length === 1 ? "open" : null, args: '{"door": 2}' },
  );
  await withContext(local(), { seed: 1 }, async (context) => {
    const agent = context.agent();
    const { strategy } = await agent.test().reflect({ strategy: "", feedback: ["door 2"] });
    const call = () => ({ observation: "It opens." });
    const episode = { goal: "Leave", observation: "Two doors.", tools: [], maxSteps: 5, call };
    await playEpisode(agent.test({ strategy }), episode);
  });
  expect(prompts.at(-1)).toMatchObject({
    strategy: "Use door 2",
    history: [
      { observation: "Two doors." },
      { tool: "open", args: { door: 2 } },
      { observation: "It opens." },
    ],
  });
});

it("speaks all that the twelve levels ask of it", async () => {
  const VALUES = { number: 1, boolean: true, set: ["a"], sequence: ["a"], date: "2031-01-02" };
  await scriptModel(({ answer_type: type, feedback, tools, history }) => {
    if (feedback) return { strategy: "Be careful." };
    if (tools)
      return { searches: [], tool: history.length === 1 ? tools[0].name : null, args: "{}" };
    return { searches: [], answer: VALUES[type] ?? "a", confidence: 0.5 };
  });
  const { errors, levels } = await runHarness({ agent: local() });
  expect(errors).toEqual([]);
  expect(levels.filter(({ questions }) => questions >= 10)).toHaveLength(12);
});
