import { expect, test } from "vitest";
import { parseYaml } from "./read-yaml";

test.each([
  ["{7: a, 007: b, 1.10: c}", { 7: "a", "007": "b", "1.10": "c" }],
  ["- where: {id: 007, v: 1.10, n: 5}", [{ where: { id: "007", v: "1.10", n: 5 } }]],
  ["rules: [{where: {id: [007]}}]", { rules: [{ where: { id: ["007"] } }] }],
  ["args: {where: {price: 1.10}}", { args: { where: { price: 1.1 } } }],
  [
    "expected_state: {zip: 02134, phone: +4930123456, price: 1.10, n: 0}",
    { expected_state: { zip: "02134", phone: "+4930123456", price: 1.1, n: 0 } },
  ],
  ["[&a {x: 1}, &b {y: 2}, {<<: *a, <<: *b}]", [{ x: 1 }, { y: 2 }, { x: 1, y: 2 }]],
])("%s keeps what was meant", (text, value) => {
  expect(parseYaml(text, "a.yaml").value).toEqual(value);
});

test.each(["{a: 1, a: 2}", '{7: 1, "7": 2}'])("the repeated key in %s is refused", (text) => {
  expect(() => parseYaml(text, "a.yaml")).toThrow("unique");
});
