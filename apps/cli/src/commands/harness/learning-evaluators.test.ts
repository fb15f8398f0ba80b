import { eea } from "@eea/tooling/cli";
import { type LoggedRequest, startModelServer } from "@eea/tooling/model-server";
import { expect, it, onTestFinished } from "vitest";

const harness = (args: string[], env = {}) => eea(["harness", ...args], { env });

it("reports on teaching, with the flags that it was given", async () => {
  const flags = ["--subject", "Parcel fees", "--student-level", "advanced", "--max-turns", "2"];
  const { stdout } = await harness(["teaching", ...flags, "--seed", "3"]);
  expect(JSON.parse(stdout)).toMatchObject({
    format_version: 1,
    agent_name: "baseline",
    seed: 3,
    subject: "parcel fees",
    student_level: "advanced",
    max_turns: 2,
    learning_gain: 0,
    proxies: true,
  });
});

it("has the llm agent teach a model student before a judge, all through the real client", async () => {
  const play = ({ model, body }: LoggedRequest): object => {
    const task = JSON.parse((body.messages as { content: string }[]).at(-1)?.content ?? "");
    if (model === "tutor") {
      const tool = task.history.length === 1 ? "say" : null;
      return { reasoning: "", searches: [], tool, args: '{"message": "Where is the moon?"}' };
    }
    if (task.turns) {
      return { reasoning: "Apt.", clarity: "clear", engagement: "mixed", gave_answers_away: false };
    }
    if (task.message) return { reply: "Above the high water!" };
    if (!task.questions) {
      const question = { question: "Why?", right: "gravity", wrong: ["wind", "heat", "salt"] };
      return { misconceptions: ["Wind does it."], questions: [question] };
    }
    const { options } = task.questions[0];
    const belief = task.conversation.length > 0 ? "gravity" : "wind";
    return { letters: Object.keys(options).filter((letter) => options[letter] === belief) };
  };
  const server = await startModelServer((request) => JSON.stringify(play(request)));
  onTestFinished(server.close);

  const models = ["--agent", "llm", "--model", "openai:tutor", "--judge-model", "openai:pupil"];
  const args = ["teaching", "--subject", "tides", ...models, "--format", "text"];
  const { stdout, exitCode } = await harness(args, server.env);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/Learning gain +1\.00.*Clarity +1\.00.*Engagement +0\.50/s);
  expect(stdout).toContain("Where is the moon? → Above the high water!");
});

it("shows the baseline's gain from feedback", async () => {
  const { stdout } = await harness(["improve", "--iterations", "2"]);
  const report = JSON.parse(stdout);
  expect(report.iteration_scores).toHaveLength(2);
  expect(report).toMatchObject({ improved: true, test: { items: 100, initial_score: 0 } });
});

it("reports on the six dimensions of metacognition", async () => {
  const { stdout } = await harness(["metacognition", "--format", "markdown"]);
  expect(stdout).toMatch(/Accuracy.*Calibration.*Uncertainty.*Reflection.*Adaptation.*Transfer/s);
});

it.each([
  [["teaching", "--subject", "tides"], 2, "--judge-model"],
  [["teaching", "--student-level", "expert"], 2, "beginner, intermediate, advanced"],
  [["improve", "--iterations", "0"], 2, "from 1 to 100"],
  [["metacognition", "--agent", "node -e 0"], 3, "can't start"],
])("refuses %j with the exit code %i", async (args, code, advice) => {
  const { exitCode, stderr, stdout } = await harness(args);
  expect({ exitCode, stdout }).toEqual({ exitCode: code, stdout: "" });
  expect(stderr).toContain(advice);
});
