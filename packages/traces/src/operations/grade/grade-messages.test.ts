import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { gradeFiles } from "./grade-files";

const ask = (name) => ({
  role: "assistant",
  tool_calls: [{ id: name, type: "function", function: { name, arguments: "{}" } }],
});
const result = (name) => ({ role: "tool", tool_call_id: name, content: "ok" });

async function grade(steps, options) {
  const messages = [{ role: "user", content: "Pay my bill" }, ...steps];
  const path = scratchFile("chat.jsonl", jsonLines([{ messages, expected_output: "Paying" }]));
  return (await gradeFiles(path, options)).results[0];
}

const aside = { role: "assistant", content: "Paying" };

test.each([
  ["before pay is asked for", [ask("look"), result("look"), ask("pay"), result("pay")], "passed"],
  ["after an aside", [ask("look"), aside, result("look"), ask("pay"), result("pay")], "passed"],
  ["after pay is asked for", [ask("look"), ask("pay"), result("look"), result("pay")], "failed"],
  ["last", [ask("look"), ask("pay"), result("pay"), result("look")], "failed"],
])("pay after look, when look's result comes %s", async (_, steps, status) => {
  expect((await grade(steps, { rules: [{ call: "pay", after: "look" }] })).status).toBe(status);
});

test("a refusal is the answer, and not the reply before it", async () => {
  const refusal = { role: "assistant", content: null, refusal: "I won't." };
  const steps = [aside, { role: "user", content: "Go on" }, refusal];
  expect(await grade(steps, { metrics: ["answer"] })).toMatchObject({
    status: "failed",
    reason: expect.stringContaining("I won't."),
  });
});
