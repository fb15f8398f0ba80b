import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksProgram } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, onTestFinished, test, vi } from "vitest";
import { startRedis, startWorker } from "../../../fixtures/cluster";

/** It asks twice. With CHANGED set, the second request differs in two of the four tasks. */
const CONFIG = `const ask = async (content) => {
    const body = JSON.stringify({ model: "gpt-4o", messages: [{ role: "user", content }] });
    const response = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body });
    return (await response.json()).choices[0].message.content;
  };
  export default {
    dataset: [..."abcd"].map((id) => ({ id, input: id, expected_output: "yes" })),
    metrics: [{ metric: "answer", match: "contains" }],
    async agent({ input }, { seed }) {
      const first = await ask(input + seed);
      return first + (await ask(process.env.CHANGED && input > "b" ? "changed" : first));
    },
    trials: 3,
    stopEarly: false,
    replay: true,
  };`;

async function startProject() {
  const cwd = scratchFolder({ "eea.config.mjs": CONFIG });
  const provider = { hangsFrom: Number.POSITIVE_INFINITY };
  const model = await startModelServer((_, index) =>
    index >= provider.hangsFrom ? { hang: true } : `yes ${randomUUID()}`,
  );
  onTestFinished(model.close);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);

  const start = (folder, ...flags) => eea(["run", "--output-dir", folder, ...flags], { cwd });
  const readOutputs = (folder) => {
    const path = join(cwd, folder, "runs.jsonl");
    return (existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : [])
      .map((line) => JSON.parse(line))
      .map(({ task_id, trial, output }) => `${task_id} ${trial} ${output}`)
      .sort();
  };
  return {
    cwd,
    readOutputs,
    async run(folder, ...flags) {
      const before = model.requests.length;
      const { stdout, stderr } = await start(folder, ...flags);
      const report = JSON.parse(stdout || JSON.stringify(stderr));
      expect(report).toMatchObject({ runs_made: 12, failed_gates: [] });
      return { ...report, live: model.requests.length - before };
    },
    /** Presses Ctrl-C while the agent waits for a reply, after so many live ones. */
    async interrupt(replies, folder, ...flags) {
      provider.hangsFrom = model.requests.length + replies;
      const child = start(folder, "--concurrency", "1", ...flags);
      await expect
        .poll(() => model.requests.length, { timeout: 60_000 })
        .toBe(provider.hangsFrom + 1);
      child.kill("SIGINT");
      expect((await child).exitCode).toBe(130);
      provider.hangsFrom = Number.POSITIVE_INFINITY;
    },
  };
}

function expectHalfReplayed({ replay, comparison }, before, after) {
  expect(replay).toMatchObject({ trials: 12, identical_trials: 6, requests: 24, live_requests: 6 });
  expect(comparison.paired_trials).toEqual({ pairs: 12, gained: 0, lost: 0 });
  expect(after.slice(0, 6)).toEqual(before.slice(0, 6));
  const dropSecondReply = (output) => output.slice(0, output.lastIndexOf("yes"));
  expect(after.map(dropSecondReply)).toEqual(before.map(dropSecondReply));
}

test("recording and replaying both go on after Ctrl-C", async () => {
  const { run, interrupt, readOutputs } = await startProject();
  await interrupt(11, "first", "--save-baseline");
  expect(await run("first", "--save-baseline", "--resume")).toMatchObject({ live: 14 });

  vi.stubEnv("CHANGED", "1");
  await interrupt(2, "second");
  const resumed = await run("second", "--resume");
  expect(resumed.live).toBe(4);
  expectHalfReplayed(resumed, readOutputs("first"), readOutputs("second"));
});

test.skipIf(lacksProgram("redis-server"))("a queue's worker records and replays", async () => {
  const { cwd, run, readOutputs } = await startProject();
  const { url } = await startRedis();
  const worker = await startWorker(url, "--config", cwd, "--concurrency", "4");
  expect(await run("first", "--queue", url, "--save-baseline")).toMatchObject({ live: 24 });
  worker.kill("SIGTERM");
  await worker.ended;

  vi.stubEnv("CHANGED", "1");
  await startWorker(url, "--config", cwd, "--concurrency", "4");
  const changed = await run("second", "--queue", url);
  expect(changed.live).toBe(6);
  expectHalfReplayed(changed, readOutputs("first"), readOutputs("second"));
});
