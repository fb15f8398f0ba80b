import { expect, test } from "vitest";
import { agentView } from "./agent-view";
import { parseTask } from "./parse-task";

const seen = (columns) => agentView(parseTask({ id: "a", input: "Hi", ...columns })).metadata;

test.each([
  { metadata: { user_instructions: "SECRET" } },
  { metadata: '{"userTurns": ["SECRET"]}' },
  { "metadata.user_instructions": "SECRET" },
  { "metadata.solution": "SECRET" },
  { metadata: { sim: [{ user_instructions: "SECRET" }] } },
  { extra: '{"task": {"user_scenario": {"instructions": "SECRET"}}}' },
  { "Simulated User Instructions": "SECRET", "User Goal": "SECRET", "Goal State": "SECRET" },
])("the agent doesn't see %j", (columns) => {
  expect(JSON.stringify(seen(columns))).not.toContain("SECRET");
});

test("other columns reach the agent as they are", () => {
  const columns = {
    user_id: 7,
    instructions: "Be brief.",
    shop: '{"state": "CA"}',
    at: new Date(0),
  };
  expect(seen(columns)).toEqual(columns);
});
