import { runHarness } from "@eea/harness";
import { lacksProgram } from "@eea/tooling/requirements";
import { fromRoot } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { memoryContract } from "../../packages/harness/fixtures/memory-contract";
import langgraphMemory from "./langgraph-memory.mjs";

describe("the LangGraph store", () => {
  memoryContract(langgraphMemory);

  it("carries the baseline's knowledge when it is named by its path", async () => {
    const memory = fromRoot("examples/harness/langgraph-memory.mjs");
    const { levelScores } = await runHarness({ agent: { memory }, levels: "L1" });
    // Without memory, no agent scores over 0.1.
    expect(levelScores.L1).toBeGreaterThan(0.3);
  });
});

it.skipIf(lacksProgram("python3"))(
  "the Python agent recalls, and is told what it lacks",
  async () => {
    const command = ["python3", fromRoot("examples/harness/agent.py")];
    const result = await runHarness({ agent: { command }, levels: "L1,L12" });
    expect(result.agentName).toBe("agent.py");
    expect(result.levelScores.L1).toBeGreaterThan(0.3);
    expect(result.errors).toMatchObject([{ level: "L12", message: "doesn't implement act" }]);
  },
);
