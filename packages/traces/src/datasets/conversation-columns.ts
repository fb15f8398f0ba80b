/** The columns that make a task a conversation, or give it a state to reach. A cell holds them as JSON. */
import { describeValue } from "@eea/core/internal/errors";
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { invalidField } from "@eea/core/internal/record";
import { invalidDataset } from "./task";

/** Text that was meant as a list and is no JSON, as when it is cut off. It must not become one turn. */
const BROKEN_LIST = /^\s*\[(?:\s*["'“„‘]|.*\]\s*$)/s;

/** A list, or a cell with one turn a line. */
export function readUserTurns(value: unknown): string[] | undefined {
  const decoded = decodeJsonText(value);
  if (isBlank(decoded)) return undefined;
  const isText = typeof decoded === "string" && !BROKEN_LIST.test(decoded);
  const turns = isText ? decoded.split(/\r?\n/).filter((line) => !isBlank(line)) : decoded;
  if (isText && /^[^\n]*\|[^\n]*$/.test(decoded.trim()))
    throw invalidDataset(
      `user_turns has a "|", which may be meant to separate turns. Write them as a list, such as ["Cancel order 7.", "Yes."], or one turn a line.`,
    );
  const isTurn = (turn: unknown): boolean => !isBlank(turn) && typeof turn !== "object";
  if (Array.isArray(turns) && turns.length > 0 && turns.every(isTurn)) return turns.map(String);
  const at = Array.isArray(turns) ? turns.findIndex((turn) => !isTurn(turn)) : -1;
  if (at !== -1) {
    const turn: unknown = (turns as unknown[])[at];
    // YAML reads the line `- Order number: 7` as an object.
    const [line, ...others] = isObject(turn) ? Object.entries(turn) : [];
    if (line && others.length === 0 && typeof line[1] !== "object")
      throw invalidDataset(
        `turn ${at + 1} of user_turns is an object. Put quotes around a text with ": " in it: ${describeValue(line.join(": "))}`,
      );
    throw invalidField("user_turns", `a text as turn ${at + 1}`, turn);
  }
  throw invalidField(
    "user_turns",
    'a list of texts such as ["Cancel order 7.", "Yes."], or one turn a line',
    value,
  );
}

export function readUserInstructions(value: unknown): string | undefined {
  if (isBlank(value)) return undefined;
  if (typeof value === "string") return value;
  throw invalidField("user_instructions", "text that tells a simulated user what they want", value);
}

export function readExpectedState(value: unknown): JsonObject | undefined {
  const decoded = decodeJsonText(value);
  if (isBlank(decoded)) return undefined;
  if (isObject(decoded)) return decoded;
  throw invalidField("expected_state", "an object with what must change, or {} for nothing", value);
}

function isBlank(value: unknown): boolean {
  return value == null || (typeof value === "string" && value.trim() === "");
}
