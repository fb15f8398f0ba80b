import { StateMetric } from "@eea/core";
import { expect, test } from "vitest";
import { experimentOn } from "../../fixtures/experiments";

const dataset = ["steady", "split", "scattered"].map((id) => ({ id, input: id }));
const choose = ({ id }, trial) => ({ steady: 0, split: trial % 2, scattered: trial })[id];
const wanted = (by) => [
  { taskId: "scattered", by, trials: 4, results: 4, entropy: 2, leastFailed: 3 },
  { taskId: "split", by, trials: 4, results: 2, entropy: 1, leastFailed: 2 },
];

test.each([
  [
    "answer",
    {
      agent: (task, { trial }) =>
        `${trial % 2 ? "ORDER" : "Order"} ${choose(task, trial)}${trial > 1 ? "." : ""}`,
    },
  ],
  [
    "effects",
    {
      agent(task, { trial, recorder }) {
        recorder.wrap("get_order", () => {})({ order: trial });
        recorder.wrap("cancel_order", () => {})({ order: choose(task, trial) });
        return `Reply ${trial}`;
      },
    },
  ],
])(
  "a dataset without expected values lists its least consistent tasks by %s, with no verdict",
  async (by, config) => {
    await expect(experimentOn({ dataset, ...config })).rejects.toThrow(
      /metrics is missing.*--allow incomplete/,
    );
    const experiment = await experimentOn(
      { dataset, trials: 4, ...config },
      { allow: ["incomplete"] },
    );
    expect(experiment).toMatchObject({
      inconsistentTasks: wanted(by),
      passRate: null,
      failingTasks: [],
      failedGates: [],
    });
  },
);

// The CLI bundles its own copy of the class, so a config's metric is no instance of that.
const state = new StateMetric({ ignore: "at" });
const fromAnotherCopy = { ...state, measure: (testCase) => state.measure(testCase) };

test.each([
  ["named", { metric: "state", ignore: "at" }],
  ["from another copy of the library", fromAnotherCopy],
])(
  "changes to the state come first, less those that a metric %s ignores, and a crash is no result",
  async (_, metric) => {
    const { inconsistentTasks } = await experimentOn({
      dataset: dataset.map((task) => ({ ...task, expected_state: { order: 0 } })),
      environment: { setup: () => ({}), state: (env) => env },
      metrics: [metric],
      trials: 5,
      agent(task, { trial, env }) {
        if (trial === 4) throw new Error("Crashed");
        Object.assign(env, { order: choose(task, trial), at: trial });
      },
    });
    expect(inconsistentTasks).toEqual(wanted("state"));
  },
);

test("answers that all pass agree, and a state that nothing changes leaves the answers to decide", async () => {
  const { inconsistentTasks } = await experimentOn({
    dataset: [{ id: "a", input: "Ask", expected_output: "42" }],
    metrics: [{ metric: "answer", match: "contains" }],
    environment: { state: () => ({ orders: {} }) },
    agent: (_task, { trial }) => ["42", "It is 42", "So 42", "41"][trial],
    trials: 4,
  });
  expect(inconsistentTasks).toMatchObject([{ by: "answer", results: 2, leastFailed: 1 }]);
});

test("long answers that differ say nothing", async () => {
  const agent = (_task, { trial }) => `Here is what I found for you, on try ${trial}.`;
  expect(
    (await experimentOn({ dataset, agent }, { allow: ["incomplete"] })).inconsistentTasks,
  ).toEqual([]);
});

test("trials that made the same changes agree, also if one fails for its reply", async () => {
  const agent = (_, { trial, recorder }) => {
    recorder.wrap("book_room", () => {})({ room: "Elm" });
    return trial === 0 ? "Done." : "yes";
  };
  const tasks = [{ id: "a", expected_output: "yes" }];
  const { passRate, inconsistentTasks } = await experimentOn({ dataset: tasks, agent, trials: 4 });
  expect([passRate, inconsistentTasks]).toEqual([0.75, []]);
});
