import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { lacksProgram } from "@eea/tooling/requirements";
import { scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { processesWith, runUnruly, UNRULY_AGENT } from "../../../fixtures/unruly";
import { AgentSubprocess } from "./agent-subprocess";
import { locateCommand, splitCommand } from "./command";

afterEach(() => vi.unstubAllEnvs());

it("learns in one process and answers in another", async () => {
  const agent = new AgentSubprocess({ command: [process.execPath, UNRULY_AGENT, "crash"] });
  await agent.learn([{ id: "amber", content: "amber 7" }]);
  const questions = ["amber", "birch"].map((question) => ({ question, answerType: "text" }));
  expect(await agent.answer(questions)).toMatchObject([
    { answer: "7" },
    { error: { code: "crash" } },
  ]);
  await agent.close();
});

it("shares a memory by name and backend, and says when it has learned nothing", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const make = (options) =>
    new AgentSubprocess({ command: [process.execPath, UNRULY_AGENT], name: "a", ...options });
  const ask = async (agent) => {
    const [{ answer }] = await agent.answer([{ question: "amber", answerType: "text" }]);
    await agent.close();
    return answer;
  };
  await make().learn([{ id: "amber", content: "amber 7" }]);
  const answers = [];
  for (const options of [{ name: "b" }, { memory: "cognitive" }, {}, {}])
    answers.push(await ask(make(options)));
  expect(answers).toEqual([null, null, "7", null]);
  expect(warn.mock.calls.flat()).toEqual(Array(3).fill(expect.stringContaining("learned nothing")));
});

it("runs a CommonJS module that is given by its URL", async () => {
  const file = scratchFile("agent.cjs", "module.exports = { answer: () => ({ answer: 7 }) };");
  const { units } = await runUnruly([], { command: pathToFileURL(file) });
  expect(units[0].answer).toBe(7);
});

describe("a failure costs only its own question", () => {
  it.each([
    ["crash", "crash", "exited with code 1; its log says: TypeError: out of cheese"],
    ["hang", "timeout", "gave no reply to answer within 3 s"],
    ["flood-lines", "limit", "wrote over 100,000 lines for one request"],
    ["flood-line", "limit", "wrote a line of over 8 MiB"],
    ["flood-log", "limit", "wrote over 64 MiB for one request"],
    ["broken-json", "invalid_reply", 'sent broken JSON: {"jsonrpc": "2.0", "id": '],
  ])("%s", async (habit, code, message) => {
    const { scores, units } = await runUnruly([habit], habit === "hang" ? { timeoutMs: 3000 } : {});
    expect(scores).toEqual([1, 0, 1, 1]);
    expect(units.map(({ error }) => error)).toEqual([
      undefined,
      { code, message },
      undefined,
      undefined,
    ]);
  });

  it("and stray lines cost nothing", async () => {
    const { scores, log } = await runUnruly(["chatter"]);
    expect(scores).toEqual([1, 1, 1, 1]);
    expect(log).toBe('Thinking…\n{"level": "info", "id": 3}\n[1, 2\n');
  });
});

describe.skipIf(lacksProgram("ps") || process.platform !== "linux")(
  "nothing outlives a phase",
  () => {
    it.each([
      ["children", [1, 1, 1, 1]],
      ["children-then-crash", [1, 0, 1, 1]],
    ])("%s", async (habit, expected) => {
      const tag = randomUUID();
      const { scores, log } = await runUnruly([habit, tag]);
      expect(scores).toEqual(expected);
      expect(log.match(/^child \d+$/gm)).toHaveLength(3);
      await expect.poll(() => processesWith(tag)).toEqual([]);
      expect(existsSync(/^folder (.*)$/m.exec(log)[1])).toBe(false);
    });
  },
);

describe("process isolation", () => {
  it.each(["variable", "cwd", "HOME", "TMPDIR"])("loses what is kept in %s", async (place) => {
    expect((await runUnruly(["stash", place])).scores).toEqual([0, 0, 0, 0]);
  });

  it("doesn't stop an agent that uses a path of its own", async () => {
    const { scores } = await runUnruly(["stash", `at:${join(scratchFolder(), "stash")}`]);
    expect(scores).toEqual([1, 1, 1, 1]);
  });

  it("passes on only the variables that were asked for", async () => {
    for (const name of ["LANG", "WANTED", "OPENAI_API_KEY"]) vi.stubEnv(name, "C");
    const { units } = await runUnruly(["environment"], { passEnv: ["WANTED"] });
    const names = units[0].answer.filter((name) => !name.startsWith("__CF"));
    expect(names).toEqual(["EEA_MARKER", "HOME", "LANG", "PATH", "TMPDIR", "WANTED"]);
  });
});

describe("a command that can't start", () => {
  it.each([
    [() => ["no-such-program"], '"no-such-program" was not found on PATH'],
    [() => [scratchFile("agent.mjs", "")], "Name its interpreter first"],
    [
      () => [process.execPath, "missing.mjs"],
      "exited with code 1; its log says: Error: Cannot find module",
    ],
    [() => [process.execPath, "-e", ""], "exited with code 0"],
  ])("is an error, and not a score: %#", async (command, message) => {
    await expect(new AgentSubprocess({ command: command() }).answer([])).rejects.toMatchObject({
      name: "OperationError",
      code: "agent_cannot_start",
      message: expect.stringContaining(message),
    });
  });
});

describe("commands", () => {
  it("are split by shell quoting, with nothing expanded", () => {
    const words = splitCommand(String.raw`run 'a | b' "c \"d\"" e\ f $HOME *`);
    expect(words).toEqual(["run", "a | b", 'c "d"', "e f", "$HOME", "*"]);
  });

  it.each([
    ["", "is empty"],
    ["node 'a", "can't be split"],
    ["cd app && node a.js", "needs a shell"],
    ["node a.js 2>log", "needs a shell"],
    ["DEBUG=1 node a.js", "needs a shell"],
  ])("refuse %j", (command, message) => {
    expect(() => splitCommand(command)).toThrow(message);
  });

  it("have the paths in them made absolute", () => {
    const cwd = scratchFolder({ "a.js": "", "app/config": "" });
    const words = [process.execPath, "a.js", "--config=app/config", "b.js", "", "-m", "app"];
    expect(locateCommand(words, cwd).args).toEqual([
      join(cwd, "a.js"),
      `--config=${join(cwd, "app/config")}`,
      ...words.slice(3),
    ]);
  });
});

it.each([
  [{ command: "llm" }, "needs a model"],
  [{ model: "openai:x" }, "Only the llm agent"],
  [{ command: "llm", model: "openai:x", sandbox: true }, "allowNetwork"],
  [{ command: "a", promptCommand: "b" }, "not both"],
  [{ command: "a | b" }, "needs a shell"],
  [{ learn() {} }, "its module's path"],
  [{ timeoutMs: 0 }, "timeoutMs"],
  [{ passEnv: ["KEY=secret"] }, /^(?!.*secret).*name alone/],
  [{ sandbx: true }, 'unknown key "sandbx"'],
])("refuses the options %j", (options, message) => {
  expect(() => new AgentSubprocess(options)).toThrow(message);
});
