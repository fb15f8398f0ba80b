import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksPythonModule } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, onTestFinished, test } from "vitest";
import { supportModel } from "./scripted-model";

const hasPython = !lacksPythonModule("openinference.instrumentation.openai_agents");

test.for([
  ["langchain", "agent"],
  ["langchain", "user"],
  ["python", "agent"],
])(
  "blame finds where the %s agent's conversation was lost, by the %s",
  async ([name, by], { skip }) => {
    skip(name === "python" && !hasPython);
    // Once, the user names another order, or the model refuses a refund that is due.
    let isDue = true;
    const model = await startModelServer((request) => {
      const reply = supportModel(request);
      const isPlanted =
        by === "user" ? /Please refund/.test(reply) : reply.toolCalls?.[0].name === "issue_refund";
      if (!isDue || !isPlanted) return reply;
      isDue = false;
      return by === "user" ? reply.replace("102", "103") : "No refunds.";
    });
    onTestFinished(model.close);
    const options = { cwd: scratchFolder(), env: model.env };
    const config = join(import.meta.dirname, name);

    const failed = await eea(
      ["run", config, "--task", "refund-recent", "--trials", "1", "--format", "text"],
      options,
    );
    const [, runId] = /eea blame .*--run (\S+)/.exec(failed.stdout) ?? [];
    const { stdout, stderr } = await eea(
      ["blame", config, "--run", runId, "-o", "blame.json", "-o", "blame.html", "-o", "blame.txt"],
      options,
    );
    const read = (file) => readFileSync(join(options.cwd, file), "utf8");
    expect(JSON.parse(read("blame.json")), stdout + stderr).toMatchObject({
      kind: "blame",
      run_id: runId,
      step: by === "user" ? 1 : 3,
      reply: { by, event: by === "user" ? 0 : 2 },
      information_gain: 0,
    });
    expect(read("blame.txt").replaceAll("\n", " ")).toContain(
      by === "user" ? "simulated user" : 'Passing reruns: issue_refund(order: "102")',
    );
    expect(read("blame.html")).toContain("Replies kept");
  },
);
