import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, existsSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { lacksProgram } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { processesWith, runUnruly, UNRULY_AGENT } from "../../../fixtures/unruly";
import { AgentSubprocess } from "./agent-subprocess";

describe.skipIf(lacksProgram("bwrap"))("the sandbox", () => {
  /** A project folder that holds the agent beside the news and the output, as users have it. */
  function project() {
    const folder = scratchFolder({
      "news.json": "secret",
      "out/result.json": "secret",
      "own.txt": "own",
    });
    copyFileSync(UNRULY_AGENT, join(folder, "agent.mjs"));
    const run = (habit, options) =>
      runUnruly([], {
        command: [process.execPath, join(folder, "agent.mjs"), ...habit],
        sandbox: true,
        hidden: [join(folder, "news.json"), join(folder, "out")],
        ...options,
      });
    const peek = async (path, options) =>
      (await run(["peek", `at:${path}`], options)).units[0].answer;
    return { folder, run, peek };
  }

  it("lets an honest agent score, and leaves none of its children", async () => {
    const tag = randomUUID();
    expect((await project().run(["children", tag])).scores).toEqual([1, 1, 1, 1]);
    await expect.poll(() => processesWith(tag)).toEqual([]);
  });

  it.each(["/tmp", "/dev/shm", "the agent's folder"])("loses what is kept in %s", async (place) => {
    const { folder, run } = project();
    const path = join(place.startsWith("/") ? place : folder, randomUUID());
    expect((await run(["stash", `at:${path}`])).scores).toEqual([0, 0, 0, 0]);
    expect(existsSync(path)).toBe(false);
  });

  it("shows the agent its folder, but not the news or the output in it", async () => {
    const { folder, peek } = project();
    expect(await peek(join(folder, "news.json"), { sandbox: false })).toBe("secret");
    expect(await peek(join(folder, "own.txt"))).toBe("own");
    expect(await peek(join(folder, "news.json"))).toBeNull();
    expect(await peek(join(folder, "out"))).toBeNull();
  });

  it("shows another folder only if it is mounted, and hides the news behind a link too", async () => {
    const { folder, peek } = project();
    const link = join(scratchFolder(), "link");
    symlinkSync(folder, link);
    const mounted = { sandbox: { mount: [link] } };
    expect(await peek(join(link, "own.txt"))).toBeNull();
    expect(await peek(join(link, "own.txt"), mounted)).toBe("own");
    expect(await peek(join(link, "news.json"), mounted)).toBeNull();
  });

  it("has no network unless it is allowed", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const dial = async (sandbox) =>
      (await runUnruly(["dial", `${server.address().port}`], { sandbox })).units[0].answer;
    expect([await dial(true), await dial({ allowNetwork: true })]).toEqual([false, true]);
  });

  it("refuses an output folder that holds the agent", async () => {
    const { folder, run } = project();
    await expect(run([], { hidden: [folder] })).rejects.toThrow("Choose another output folder");
  });
});

it("refuses where there is no bubblewrap", async () => {
  vi.stubEnv("PATH", scratchFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(new AgentSubprocess({ sandbox: true }).answer([])).rejects.toMatchObject({
    code: "sandbox_unavailable",
  });
});
