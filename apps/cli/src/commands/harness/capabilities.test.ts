import { eea } from "@eea/tooling/cli";
import { scratchFile } from "@eea/tooling/workspace";
import { expect, it } from "vitest";

// A shell starts much faster than Node, and this command starts 85 processes.
const REFUSES_ALL = String.raw`
while read -r line; do
  id=$(printf %s "$line" | sed 's/^[^[]*"jsonrpc":"2.0","id":\([0-9]*\).*/\1/')
  case "$line" in
    *'"method":"act"'*) reply='"error":{"code":-32601,"message":"No such method"}' ;;
    *'"method":"answer"'*) reply='"result":{"answer":null}' ;;
    *) reply='"result":{}' ;;
  esac
  echo "{\"jsonrpc\":\"2.0\",\"id\":$id,$reply}"
done`;

it("shows the scores, and failures apart from misses", async () => {
  const agent = `sh ${scratchFile("agent.sh", REFUSES_ALL)}`;
  const flags = ["--agent", agent, "--name", "Idle", "--seed", "3", "--format", "text"];
  const { stdout, exitCode } = await eea(["harness", "capabilities", ...flags]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Capabilities of Idle\n\nIt scored 0.00 .* 60 tasks with the seed 3/);
  expect(stdout).toMatch(/Collaboration +0.00 +0.00 to 0.30/);
  expect(stdout).toMatch(/Reasoning, three-rules-1: The agent abstained/);
  expect(stdout).toMatch(/because the agent failed\n +- Tool use, 12 of 12/);
});

it("exits with 3 for an agent that can't start", async () => {
  const agent = `sh ${scratchFile("agent.sh", "exit 1")}`;
  const { stdout, stderr, exitCode } = await eea(["harness", "capabilities", "--agent", agent]);
  expect([exitCode, stdout]).toEqual([3, ""]);
  expect(stderr).toMatch(/can't start/);
});
