import { parseJson } from "@eea/core/internal/json";

const TOKEN =
  /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|\b(?:True|False|None)\b|,\s*\)|[()]/g;
const ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g;
const SPELLINGS: Readonly<Record<string, string>> = {
  True: "true",
  False: "false",
  None: "null",
  "(": "[",
};
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/**
 * The value of a dictionary as Python's `repr` writes it, which is how LangChain logs a tool's
 * arguments. Any other text, such as a dictionary that holds an object, stays as it is.
 *
 * @example
 * decodePythonDict("{'city': 'Oslo', 'exact': True}"); // { city: "Oslo", exact: true }
 */
export function decodePythonDict(value: unknown): unknown {
  if (typeof value !== "string" || !/^\{['"]/.test(value)) return value;
  try {
    return parseJson(value.replace(TOKEN, asJson));
  } catch {
    return value;
  }
}

function asJson(token: string): string {
  if (token.endsWith(")")) return "]";
  return SPELLINGS[token] ?? JSON.stringify(token.slice(1, -1).replace(ESCAPE, unescaped));
}

function unescaped(_escape: string, code: string): string {
  if (code.length === 1) return CONTROLS[code] ?? code;
  return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
}
