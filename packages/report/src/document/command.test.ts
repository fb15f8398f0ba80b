import { execFileSync } from "node:child_process";
import { Random } from "@eea/core/internal/numeric";
import { expect, test } from "vitest";
import { ACTED_ON, awkwardText } from "../../fixtures/awkward-text";
import { command } from "./command";

test.each(["sh", "bash"])("any word reaches the program as it is, through %s", (shell) => {
  const random = new Random("words");
  const words = ["", ...Array.from({ length: 300 }, () => awkwardText(random))];
  const line = command("printf '%s\\0'", ["-first", ...words]);
  expect(line).not.toContain("\n");
  expect(line).not.toMatch(ACTED_ON);
  const received = execFileSync(shell, ["-c", line], { encoding: "utf8" }).split("\0");
  expect(received).toEqual(["--", "-first", ...words, ""]);
});

test("neither a path nor a value can pass for a flag", () => {
  const flags = { taskKey: "-V", where: ["a=1", "b>2"], skipInvalid: true, labels: undefined };
  const written = "--task-key=-V --where a=1 --where 'b>2' --skip-invalid";
  expect(command("eea", ["-"], flags)).toBe(`eea - ${written}`);
  expect(command("eea", ["a", "-b"], flags)).toBe(`eea ${written} -- a -b`);
});
