import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eea } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test } from "vitest";
import { startRedis, startWorker } from "../../../fixtures/cluster";

const CONFIG = `import { existsSync } from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  async function agent() {
    while (!existsSync(new URL("finish", import.meta.url))) await sleep(50);
    return "yes";
  }
  export default { dataset: [{ id: 1, input: "?", expected_output: "yes" }], agent };`;

/** A worker that was told to stop in the middle of its one job, which lasts until `finish`. */
async function stoppedMidJob() {
  const cwd = scratchFolder({ "eea.config.mjs": CONFIG });
  const server = await startRedis();
  const worker = await startWorker(server.url, "--config", cwd);
  const submitter = eea(["run", "--trials", "1", "--queue", server.url], { cwd });
  onTestFinished(() => void submitter.kill("SIGKILL"));
  await worker.printed(/Started/);
  worker.kill("SIGTERM");
  await worker.printed(/Stopping/);
  return { server, worker, submitter, finish: () => writeFileSync(join(cwd, "finish"), "") };
}

describe.skipIf(lacksProgram("redis-server"))("a worker that is told to stop", () => {
  test("delivers a job that takes longer than it would wait for the server", async () => {
    const { worker, submitter, finish } = await stoppedMidJob();
    await sleep(6000);
    finish();

    expect((await worker.ended).exitCode).toBe(0);
    expect(worker.output()).not.toContain("does not answer");
    expect(JSON.parse((await submitter).stdout)).toMatchObject({ runs_made: 1, pass_rate: 1 });
  });

  test("ends, when the server goes away before its job is done", async () => {
    const { server, worker, finish } = await stoppedMidJob();
    server.kill("SIGKILL");
    await worker.printed(/Lost/);
    finish();

    expect((await worker.ended).exitCode).toBe(0);
    expect(worker.output()).toMatch(/Finished.*does not answer/s);
  });

  test("ends, when the server keeps the connection open and says nothing", async () => {
    const server = await startRedis();
    const worker = await startWorker(server.url);
    server.kill("SIGSTOP");
    worker.kill("SIGTERM");

    expect((await worker.ended).exitCode).toBe(0);
    expect(worker.output()).toContain("does not answer");
  });
});
