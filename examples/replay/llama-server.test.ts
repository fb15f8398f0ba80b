import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksProgram, lacksPublicData, publicData } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../apps/cli/fixtures/cluster";

const AGENT = join(import.meta.dirname, "llama-agent.mjs");
const KEY = "key-of-the-tiny-model";
const TASKS = ["chat", "responses", "messages"].flatMap((api) =>
  [false, true].map((isStreamed) => ({ id: `${api}-${isStreamed}`, input: { api, isStreamed } })),
);

/** Its model has random weights, so the text is noise, but the streams and the errors are real. */
async function startLlamaServer() {
  const port = await freePort();
  const flags = `--offline --no-webui --host 127.0.0.1 --port ${port} --api-key ${KEY} --threads 1 -c 8192 --jinja --ignore-eos`;
  const files = ["-m", "text.gguf", "--chat-template-file", "template.jinja"];
  const server = execa("llama-server", [...flags.split(" "), ...files], {
    cwd: publicData("tiny-model"),
    reject: false,
  });
  const stop = async () => {
    server.kill("SIGKILL");
    await server;
  };
  onTestFinished(stop);
  const url = `http://127.0.0.1:${port}`;
  await expect
    .poll(async () => (await fetch(`${url}/health`)).status, { timeout: 60_000 })
    .toBe(200);
  return { url, stop };
}

/** Gives a function that runs the agent in one project, with its runs in a fixed order. */
function createProject(agent, url, key) {
  const cwd = scratchFolder();
  const env = {
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: key,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: key,
  };
  return async (replay, flag = "--no-stop-early") => {
    writeFileSync(
      join(cwd, "eea.config.mjs"),
      `import { agent } from ${JSON.stringify(AGENT)};
      export default {
        ...${JSON.stringify({ dataset: TASKS, trials: 2, concurrency: 2, replay })},
        agent: ${agent},
        metrics: [{ name: "answered", threshold: 1, measure: ({ run }) => ({ score: Number("text" in run.output) }) }],
      };`,
    );
    const { stdout, stderr } = await eea(["run", flag], { cwd, env });
    const report = JSON.parse(stdout || JSON.stringify(stderr));
    expect(report).toMatchObject({ runs_made: 12 });
    const runs = readFileSync(join(cwd, report.folder, "runs.jsonl"), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => {
        const { task_id, trial, output, usage, events } = JSON.parse(line);
        return {
          id: `${task_id} ${trial}`,
          output,
          usage,
          replies: events.map(({ reply }) => reply),
        };
      });
    return { report, runs: runs.sort((a, b) => a.id.localeCompare(b.id)) };
  };
}

describe.skipIf(lacksProgram("llama-server") || lacksPublicData()).each([
  ["a function", "agent"],
  ["a process", JSON.stringify({ command: `node "${AGENT}" --worker`, persistent: true })],
])("in front of llama-server, %s", (_name, agent) => {
  test("is recorded in three APIs, streamed and not, and replayed once the server is gone", async () => {
    const { url, stop } = await startLlamaServer();
    const run = createProject(agent, url, KEY);
    const first = await run(true, "--save-baseline");
    expect(new Set(first.runs.map(({ output }) => output.text)).size).toBe(12);
    for (const { id, output, usage, replies } of first.runs) {
      expect(
        replies.map((reply) => reply ?? ""),
        id,
      ).toEqual([output.text]);
      expect(usage.input_tokens, id).toBe(first.runs[0].usage.input_tokens);
      expect(usage.output_tokens, id).toBe(16);
    }
    await stop();
    const second = await run(true);
    expect(second.runs).toEqual(first.runs);
    expect(second.report.replay).toMatchObject({ identical_trials: 12, live_requests: 0 });
  });

  test("gets the 401 that it gets without replay", async () => {
    const { url } = await startLlamaServer();
    const run = createProject(agent, url, "another-key-altogether");
    const [direct, through] = [await run(false), await run(true)].map(({ runs }) =>
      runs.map(({ output }) => output),
    );
    expect(direct.map(({ status }) => status)).toEqual(Array(12).fill(401));
    expect(JSON.stringify(direct[0].error)).toContain("Invalid API Key");
    expect(through).toEqual(direct);
  });
});
