import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { startRedis, startWorker } from "../../../fixtures/cluster";

/** Each variant notes the user's turns in its trial's folder, and the careless one misses the simulated user's. */
const PROJECT = {
  "worker.mjs": `import { appendFileSync } from "node:fs";
    import { createInterface } from "node:readline";
    for await (const line of createInterface(process.stdin)) {
      const { request_id, input, env } = JSON.parse(line);
      if (input !== "!") appendFileSync(env + "/notes", input);
      console.log(JSON.stringify({ request_id, output: "Noted." }));
    }`,
  "eea.config.mjs": `import * as fs from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    export default {
      dataset: [..."abcdef"].map((id) => ({
        id, user_turns: [id, "?"], user_instructions: "!", expected_state: { notes: id + "?!" },
      })),
      user: ({ instructions }) => ({ message: instructions, stop: true }),
      environment: {
        setup() {
          const folder = fs.mkdtempSync(import.meta.dirname + "/env-");
          fs.writeFileSync(folder + "/notes", "");
          return folder;
        },
        state: (folder) => ({ notes: fs.readFileSync(folder + "/notes", "utf8") }),
        teardown: (folder) => fs.rmSync(folder, { recursive: true }),
      },
      variants: {
        careful: ({ input }, { env }) => sleep(50).then(() => fs.appendFileSync(env + "/notes", input)),
        careless: { command: "node worker.mjs", persistent: true },
      },
      trials: 3,
      stopEarly: false,
    };`,
};
const RUN = ["run", "--output-dir", "out"];

function readLines(cwd) {
  const path = join(cwd, "out/runs.jsonl");
  return existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
}

function expectWholeExperiment(cwd, { stdout, stderr }) {
  expect(JSON.parse(stdout || JSON.stringify(stderr)).comparison).toMatchObject({
    verdict: "regressed",
    success: { baseline: 1, candidate: 0 },
  });
  const runs = readLines(cwd).map((line) => JSON.parse(line));
  expect(
    new Set(runs.map(({ agent, task_id, trial }) => `${agent} ${task_id} ${trial}`)).size,
  ).toBe(36);
  expect(runs).toMatchObject(
    runs.map(({ agent, task_id: id }) => ({
      user_turns: [{ text: id }, { text: "?" }, { text: "!" }],
      metadata: {
        ended_by: "user",
        state_change: {
          before: { notes: "" },
          after: { notes: agent === "careful" ? `${id}?!` : `${id}?` },
        },
      },
    })),
  );
  expect(readdirSync(cwd).filter((name) => name.startsWith("env-"))).toEqual([]);
}

test("variants' conversations are resumed after Ctrl-C, which leaves no environment behind", async () => {
  const cwd = scratchFolder(PROJECT);
  const first = eea([...RUN, "--concurrency", "2"], { cwd });
  await expect
    .poll(() => readLines(cwd).length, { timeout: 60_000, interval: 5 })
    .toBeGreaterThan(3);
  first.kill("SIGINT");
  expect((await first).exitCode).toBe(130);
  expectWholeExperiment(cwd, await eea([...RUN, "--resume"], { cwd }));
});

test.skipIf(lacksProgram("redis-server"))(
  "a queue's worker holds conversations and reads their state",
  async () => {
    const cwd = scratchFolder(PROJECT);
    const { url } = await startRedis();
    const worker = await startWorker(url, "--config", cwd, "--concurrency", "4");
    expectWholeExperiment(cwd, await eea([...RUN, "--queue", url], { cwd }));
    expect(worker.output()).toContain("Finished task");
  },
);
