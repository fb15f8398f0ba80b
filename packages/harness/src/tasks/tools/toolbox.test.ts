import { expect, test } from "vitest";
import * as z from "zod";
import { simulatedTool, toolbox } from "./toolbox";

const { tools, call } = toolbox([
  simulatedTool({
    name: "double",
    description: "Doubles a number.",
    parameters: { value: z.number().describe("Any number") },
    run: ({ value }) => 2 * value,
  }),
]);

test("describes a tool with JSON Schema", () => {
  expect(tools).toEqual([
    {
      name: "double",
      description: "Doubles a number.",
      parameters: {
        type: "object",
        properties: { value: { type: "number", description: "Any number" } },
        required: ["value"],
        additionalProperties: false,
      },
    },
  ]);
});

test("runs a well-formed call", async () => {
  expect(await call({ tool: "double", args: { value: 4 } })).toEqual({ observation: 8 });
});

test.each([
  ["double", { value: "4" }, 'Wrong arguments for double: value: expected number, found "4"'],
  ["double", {}, "Wrong arguments for double: value: expected number, found nothing"],
  ["double", { value: 4, twice: true }, 'Wrong arguments for double: unknown key "twice"'],
  ["constructor", {}, 'There is no tool "constructor". The tools are double.'],
])("tells the agent what is wrong with %s(%j)", async (tool, args, error) => {
  expect(await call({ tool, args })).toEqual({ observation: { error }, error });
});
