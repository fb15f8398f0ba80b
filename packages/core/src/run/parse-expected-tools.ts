import { isObject } from "../json/json";
import { decodeJsonText } from "../json/parse-json";
import { invalidField, readItems, readLabel, readList } from "./fields";
import type { ExpectedTool } from "./types";

const ARGUMENT_KEYS = [
  "args",
  "parameters",
  "arguments",
  "kwargs",
  "input_parameters",
  "inputParameters",
];

/** Reads a list of expected calls, each a bare name or `{name, args}`. */
export function parseExpectedTools(value: unknown, field: string): ExpectedTool[] | undefined {
  const list = readList(value, field);
  return list && readItems(list, field, parseExpectedTool);
}

function parseExpectedTool(item: unknown): ExpectedTool {
  const call = isObject(item) ? item : { name: item };
  const name = readLabel(call.name, "name");
  if (name === undefined) throw invalidField("", "a tool's name or {name, args}", item);

  const key = ARGUMENT_KEYS.find((candidate) => call[candidate] != null);
  if (key !== undefined) return { name, args: decodeJsonText(call[key]) };

  // Arguments under a misspelled key would go unchecked, and any call of the tool would pass.
  const stray = Object.keys(call).find(
    (other) => other !== "metadata" && other !== "output" && isObject(decodeJsonText(call[other])),
  );
  if (stray !== undefined) throw invalidField("", 'the arguments under "args"', item);
  return { name };
}
