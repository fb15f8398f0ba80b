import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { evaluateFiles } from "../../../operations/evaluate/evaluate-files";

test("a message that an export stored as JSON text keeps its calls", async () => {
  const line = (role, block) => ({ role, message: JSON.stringify({ content: [block] }) });
  const lines = [
    line("user", { type: "text", text: "What is here?" }),
    line("assistant", { type: "tool_use", name: "Shell", input: { command: "ls" } }),
  ];
  const { toolCounts } = await evaluateFiles([scratchFile("session.jsonl", jsonLines(lines))]);
  expect(toolCounts).toEqual({ Shell: 1 });
});
