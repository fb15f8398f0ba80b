import fc from "fast-check";
import { expect, test } from "vitest";
import { promptIn } from "./prompt";

const message = fc.constantFrom(
  { role: "system", content: "Be brief." },
  { role: "user", content: "Q]" },
  { role: "user", content: "" },
  { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: "ok" }] },
  { role: "assistant", content: "Done." },
  { role: "assistant", tool_calls: [{ id: "c1", name: "find" }, { name: "pay" }] },
  { role: "assistant", tool_calls: [{ nameless: true }] },
  { role: "tool", tool_call_id: "c1", content: "ok" },
  { type: "function_call", call_id: "c2", name: "pay", arguments: "{}" },
  { type: "robot_call" },
);

test("a prompt that extends an earlier one reads as it does alone", () => {
  const steps = fc.array(fc.array(message, { maxLength: 3 }), { maxLength: 5 });
  const property = fc.property(steps, (added) => {
    const list = [];
    for (const messages of added) {
      list.push(...messages);
      // A list that is no text is never remembered.
      expect(promptIn(JSON.stringify(list))).toEqual(promptIn(list));
    }
  });
  fc.assert(property, { seed: 19, numRuns: 300 });
});

test("a prompt that goes on as broken JSON has no messages", () => {
  const start = '[{"role":"user","content":"Q"}';
  expect(promptIn(`${start}]`).prompt.question).toBe("Q");
  for (const rest of [",]", ',{"role":"user","content":"cut at ]'])
    expect(promptIn(start + rest)).toEqual({ value: start + rest });
});
