import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@eea/tooling/workspace";
import { execaNode } from "execa";
import { describe, expect, test } from "vitest";
import { findProgram } from "./find-program";
import { SupervisedProcess } from "./supervised-process";

function start(...command) {
  const onLog = (text) => Object.assign(child, { log: child.log + text });
  const child = new SupervisedProcess(command, { cwd: "/", env: process.env, onLog });
  return Object.assign(child, { log: "" });
}
const shell = (script) => start("/bin/sh", "-c", script);

function linesFrom(child, longestLine = 100) {
  const lines = [];
  const onLine = (line) => line.startsWith("{") && lines.push(line);
  child.readLines({ onLine, longestLine, onLongLine: () => lines.push("too long") });
  return lines;
}

/** A killed process that nobody has waited for yet is a zombie. */
function isRunning(pid) {
  try {
    return !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

test("a process answers line by line, and its other lines join its log", async () => {
  const child = shell(`while read -r line; do echo thinking; echo "$line"; done; printf '{}'`);
  const lines = linesFrom(child);
  await child.writeLine('{"a":"é"}');
  await expect.poll(() => lines).toEqual(['{"a":"é"}']);
  child.endInput();
  expect(await child.ended).toEqual({ code: 0, description: "exited with code 0" });
  expect([lines, child.log]).toEqual([['{"a":"é"}', "{}"], "thinking\n"]);
});

test("a line past the limit ends the reading", async () => {
  const child = shell("printf '{too long}'; sleep 60");
  const lines = linesFrom(child, 5);
  await expect.poll(() => lines).toEqual(["too long"]);
  await child.stop();
});

test("a program that is not there ends with the reason", async () => {
  expect(await start("/no/such/program").ended).toMatchObject({
    code: null,
    error: { code: "ENOENT" },
  });
});

describe("stopping", () => {
  /** The shell runs Node in the background, so that it dies of the signal without waiting. */
  async function interruptible(handler) {
    const script = `process.on("SIGINT", () => { ${handler} }); console.error("up"); console.log(); setInterval(() => {}, 1000)`;
    const child = start("/bin/bash", "-c", '"$0" -e "$1" & wait', process.execPath, script);
    await once(child.stdout, "data");
    return child;
  }

  test("gives the grace period to a program whose shell has died, and keeps its log", async () => {
    const flush = 'setTimeout(() => { console.error("flushed"); process.exit() }, 100)';
    const child = await interruptible(flush);
    await child.stop(60_000);
    expect(child.log).toBe("up\nflushed\n");
  });

  test("kills what outlasts the grace period, and keeps its log", async () => {
    const child = await interruptible("");
    await child.stop(50);
    expect(child.log).toBe("up\n");
  });
});

describe.skipIf(process.platform !== "linux")("nothing is left", () => {
  const CHILDREN = "sleep 60 & a=$!; setsid sleep 60 & echo $a $!";

  test("after a process ends, not even what left its group", async () => {
    const child = shell(CHILDREN);
    const pids = String(await once(child.stdout, "data")).match(/\d+/g);
    await child.ended;
    await expect.poll(() => pids.map(isRunning)).toEqual([false, false]);
  });

  test.each(["SIGINT", "SIGKILL"])("after its parent gets %s", async (signal) => {
    const cwd = scratchFolder({
      "parent.mjs": `
        import { SupervisedProcess, temporaryFolder } from ${JSON.stringify(join(import.meta.dirname, "../../dist/index.js"))};
        const { path } = temporaryFolder();
        const script = '${CHILDREN} $$ "$PWD"; sleep 60';
        new SupervisedProcess(["/bin/sh", "-c", script], { cwd: path, env: process.env }).stdout.pipe(process.stdout);`,
    });
    const parent = execaNode("parent.mjs", { cwd, reject: false });
    const words = String(await once(parent.stdout, "data")).split(/\s/);
    const left = () => [...words.slice(0, 3).map(isRunning), existsSync(words[3])];
    expect(left()).toEqual([true, true, true, true]);
    parent.kill(signal);
    await expect.poll(left, { timeout: 30_000 }).toEqual([false, false, false, false]);
  });
});

test("a program is found on the PATH, or from the given folder if it is executable", () => {
  const cwd = scratchFolder({ "bin/run": "", "bin/text": "" });
  chmodSync(join(cwd, "bin/run"), 0o755);
  expect(findProgram("sh", cwd)).toMatch(/^\/.*\/sh$/);
  expect(["bin/run", "bin/text", "./bin", "run"].map((name) => findProgram(name, cwd))).toEqual([
    join(cwd, "bin/run"),
    undefined,
    undefined,
    undefined,
  ]);
});
