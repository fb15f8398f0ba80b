/** Frameworks pause and jump by throwing, and tracers record that as an error like any other. */

const PAUSES = [
  // LangGraph's and Pydantic AI's exceptions, at the start of a message or of a traceback's line.
  /^(\w+\.)*(GraphInterrupt|NodeInterrupt|ApprovalRequired|CallDeferred)($|[:(])/m,
  // LangGraph's message without its class: a list of interrupts, in JavaScript and in Python.
  /^\[\s*\{\s*"id": ?"[\da-f]{32}",\s*"value":|^[([]Interrupt\(/,
  // ADK answers the call with this until a person has decided.
  /^This tool call requires confirmation/,
];
/** LangGraph's hand-off from a tool to the graph above it. */
const JUMP = /^(\w+\.)*ParentCommand($|[:(])/m;

/** What an error really was, if it was no failure. */
export function classifyControlFlow(error: string, type = ""): "pause" | "jump" | undefined {
  if (PAUSES.some((pause) => pause.test(error) || pause.test(type))) return "pause";
  return JUMP.test(error) || JUMP.test(type) ? "jump" : undefined;
}
