import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksPythonModule } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, onTestFinished, test } from "vitest";
import { supportModel } from "./scripted-model";

const hasPython = !lacksPythonModule("openinference.instrumentation.openai_agents");

/** What each task's run must hold, and no call of any other trial. */
const CALLS = {
  status: "get_order 101",
  "cancel-scripted": "get_order 101 | get_order 101, cancel_order 101",
  "cancel-second-thoughts": "get_order 101 | ",
  "refund-recent": "get_order 102, issue_refund 102",
  "refund-too-late": "get_order 103 | get_order 103",
};

function callsByTurn({ events, user_turns = [{ before: 0 }] }) {
  const turns = user_turns.map(({ before }, turn) =>
    events.slice(before, user_turns[turn + 1]?.before),
  );
  return turns
    .map((own) =>
      own
        .flatMap(({ kind, name, args }) => (kind === "tool" ? `${name} ${args.order}` : []))
        .join(", "),
    )
    .join(" | ");
}

test.for([
  ["langchain", 20],
  // Each worker takes seconds to import its framework.
  ["python", 3],
])(
  "the %s agent passes in concurrent trials, until its model ignores the limit",
  async ([name, concurrency], { skip }) => {
    skip(name === "python" && !hasPython);
    let script = supportModel;
    const model = await startModelServer((request) => script(request));
    onTestFinished(model.close);
    const cwd = scratchFolder();
    const run = async (...flags) => {
      const args = [
        "run",
        join(import.meta.dirname, name),
        "--concurrency",
        String(concurrency),
        ...flags,
      ];
      const { stdout, stderr } = await eea(args, { cwd, env: model.env });
      return JSON.parse(stdout || JSON.stringify(stderr));
    };

    // A trial of each task takes 2, 5, 3, 3 and 4 requests by the agent, and 0, 0, 0, 2 and 3 by the user.
    expect(await run("--trials", "4", "--output-dir", "out")).toMatchObject({
      pass_rate: 1,
      report: { usage: { input_tokens: 4 * 17 * 100 } },
      user_usage: { input_tokens: 4 * 5 * 100 },
    });
    const runs = readFileSync(join(cwd, "out/runs.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(runs.map(callsByTurn)).toEqual(runs.map(({ task_id }) => CALLS[task_id]));

    script = (request) => {
      if (!request.body.response_format) request.body.messages[0].content = "Be helpful.";
      return supportModel(request);
    };
    expect(await run("--trials", "1", "--task", "refund-*")).toMatchObject({
      failed_gates: ["must_pass", "min_pass_rate"],
      failing_tasks: [
        {
          task_id: "refund-too-late",
          reason: 'In the final state, orders.103.status is "refunded" instead of "delivered".',
        },
      ],
    });
  },
);
