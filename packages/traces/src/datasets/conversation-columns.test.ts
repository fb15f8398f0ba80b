import { expect, test } from "vitest";
import { readUserTurns } from "./conversation-columns";

test.each([
  ['["Cancel.", "Yes."]', ["Cancel.", "Yes."]],
  ["Cancel.\r\n\r\nYes.\r\n", ["Cancel.", "Yes."]],
  ["[angry] Cancel.\nYes.", ["[angry] Cancel.", "Yes."]],
])("the cell %j is a script", (cell, turns) => {
  expect(readUserTurns(cell)).toEqual(turns);
});

test.each([
  '["Cancel.", "Yes."',
  '["Cancel.", "Yes."],',
  '["Cancel.",\n"Yes."] (checked)',
  "[“Cancel.”, “Yes.”].",
  "[Cancel., Yes.]",
])("the cell %j is refused, and is not said as it stands", (cell) => {
  expect(() => readUserTurns(cell)).toThrow("user_turns");
});

test("a turn that is no text is named", () => {
  expect(() => readUserTurns(["Hi", { "Order number": 7 }])).toThrow(
    /turn 2 .* quotes .*"Order number: 7"/,
  );
  expect(() => readUserTurns(["Hi", "Yes", null])).toThrow("a text as turn 3");
});

test("a line with a bar may be several turns or one, so it must be written as a list", () => {
  expect(() => readUserTurns("Room for 3.|Yes.")).toThrow("separate turns");
  expect(readUserTurns('["Run ls | wc."]')).toEqual(["Run ls | wc."]);
});
