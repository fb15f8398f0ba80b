import { CODER, config, RULES, shop, storedRuns, TALKER, tasks } from "./inputs";

/** In a feature's name and its commands, SIZE stands for the size. */
export interface Feature {
  size: number;
  files?(size: number): Record<string, string>;
  /** A command that prepares for the timed ones. */
  before?: string;
  cli: string;
  /** A package's name, a colon, and a program that has that package and `render`. */
  library: string;
}

type Commands = Omit<Feature, "size" | "files">;
type Files = NonNullable<Feature["files"]>;

const row = (size: number, commands: Commands, files?: Files): Feature => ({
  size,
  files,
  ...commands,
});
const traces = (cli: string, call: string, format = "text"): Commands => ({
  cli: `${cli} --format ${format}`,
  library: `traces: await render(await traces.${call}, { format: "${format}" })`,
});

const RUN = { cli: "run", library: "runner: await runner.runExperiment()" };
const RERUN = { ...RUN, before: "run --save-baseline" };
const PLAN = { cli: "run --dry-run", library: "runner: await runner.planExperiment()" };
const BLAME = {
  before: "run",
  cli: "blame --task t0 --max-reruns 12",
  library: "runner: await runner.blameRun(undefined, { task: 't0', maxReruns: 12 })",
};
const GRADE = traces(
  "grade a.jsonl --rules rules.json --min-pass-rate 0",
  "gradeFiles('a.jsonl', { rules: 'rules.json' })",
);
const COMPARE = traces(
  "compare a.jsonl b.jsonl --fail-on none",
  "compareFiles('a.jsonl', 'b.jsonl')",
);
const TRIAGE = traces("triage a.jsonl", "triageFiles('a.jsonl')");
const EXPLAIN = traces(
  "explain a.jsonl --task t0",
  "explainFiles('a.jsonl', { task: 't0' })",
  "html",
);
const PAGE = {
  cli: "a.jsonl --output page.html",
  library: `traces: await render(await traces.evaluateFiles("a.jsonl"), { format: "html", runs: traces.readRuns("a.jsonl") })`,
};
const COMPARISON_PAGE = {
  cli: "compare a.jsonl b.jsonl --fail-on none --output page.html",
  library: `traces: const [baseline, candidate] = ["a.jsonl", "b.jsonl"].map((path) => traces.readRuns(path));
    await render(await traces.compareFiles("a.jsonl", "b.jsonl"), { format: "html", runs: { baseline, candidate } })`,
};

const twoSides = (
  count: number,
  shape: Parameters<typeof storedRuns>[1],
): Record<string, string> => ({
  "a.jsonl": storedRuns(count, shape),
  "b.jsonl": storedRuns(count, { ...shape, seed: "b" }),
  "rules.json": RULES,
});
const manyRuns: Files = (count) => twoSides(count, {});
const manyTrials: Files = (trials) => twoSides(4 * trials, { trials });
const longRuns: Files = (events) => twoSides(40, { sessions: Math.round(events / 8) });
const coding = (steps: number, settings: object, mayErr = false): Record<string, string> =>
  config(
    { dataset: tasks(mayErr ? 1 : 3, () => ({ input: { steps, mayErr } })), ...settings },
    CODER,
  );
const dataset =
  (name: string, write: (rows: object[]) => string): Files =>
  (count) => ({
    [name]: write(tasks(count)),
    ...config({ dataset: name }),
  });

export const FEATURES: Record<string, Feature> = {
  "Running SIZE tasks against a baseline": row(100, RERUN, (count) =>
    config({ dataset: tasks(count) }, TALKER),
  ),
  "Scripted conversations of SIZE turns": row(20, RERUN, (turns) => {
    const user_turns = Array.from({ length: turns }, (_, turn) => `And order ${turn}?`);
    return config({ dataset: tasks(10, () => ({ input: undefined, user_turns })) }, TALKER);
  }),
  "Simulated conversations of SIZE turns": row(20, RUN, (turns) =>
    config(
      {
        dataset: tasks(10, () => ({ input: undefined, user_instructions: "Ask." })),
        maxTurns: turns + 1,
      },
      `${TALKER} user: ({ messages: { length } }) => ({ message: "Order " + length, stop: length >= ${2 * turns} })`,
    ),
  ),
  "An environment of SIZE rows, with one change": row(1000, RERUN, (rows) =>
    config(
      {
        dataset: tasks(10, () => ({ expected_state: { orders: { 7: { status: "cancelled" } } } })),
      },
      shop(rows, "id === '7'"),
    ),
  ),
  "An environment of SIZE rows, with unwanted changes to half": row(1000, RERUN, (rows) =>
    config({ dataset: tasks(10, () => ({ expected_state: {} })) }, shop(rows, "(+id + trial) % 2")),
  ),
  "Consistency of SIZE trials that all differ": row(20, RUN, (trials) =>
    config({ dataset: tasks(10), trials }, shop(trials, "+id === trial")),
  ),
  "Without replay, conversations of SIZE requests": row(15, RUN, (steps) => coding(steps, {})),
  "Recording conversations of SIZE requests": row(15, RUN, (steps) =>
    coding(steps, { replay: true }),
  ),
  "Replaying conversations of SIZE requests": row(15, RERUN, (steps) =>
    coding(steps, { replay: true }),
  ),
  "Blame in a run of SIZE requests": row(15, BLAME, (steps) =>
    coding(steps, { replay: true, trials: 1 }, true),
  ),
  "A CSV dataset of SIZE tasks": row(
    2000,
    PLAN,
    dataset("tasks.csv", (rows) =>
      ["id,input,expected_output", ...rows.map((it) => Object.values(it).join())].join("\n"),
    ),
  ),
  "A YAML dataset of SIZE tasks": row(
    2000,
    PLAN,
    dataset("tasks.yaml", (rows) =>
      rows
        .map(
          (it) =>
            `- ${Object.entries(it)
              .map((pair) => pair.join(": "))
              .join("\n  ")}\n`,
        )
        .join(""),
    ),
  ),
  "Prices and the report of SIZE runs": row(
    2000,
    traces("a.jsonl", "evaluateFiles('a.jsonl')"),
    manyRuns,
  ),
  "Rules on SIZE runs": row(2000, GRADE, manyRuns),
  "Rules on runs of SIZE events": row(200, GRADE, longRuns),
  "Comparing SIZE runs": row(2000, COMPARE, manyRuns),
  "Comparing tasks of SIZE trials": row(100, COMPARE, manyTrials),
  "Comparing runs of SIZE events": row(200, COMPARE, longRuns),
  "Triage of SIZE runs": row(2000, TRIAGE, manyRuns),
  "Triage of runs of SIZE events": row(200, TRIAGE, longRuns),
  "HTML of SIZE runs": row(2000, PAGE, manyRuns),
  "HTML of runs of SIZE events": row(200, PAGE, longRuns),
  "HTML comparing SIZE runs": row(2000, COMPARISON_PAGE, manyRuns),
  "HTML comparing runs of SIZE events": row(200, COMPARISON_PAGE, longRuns),
  "HTML explaining SIZE trials": row(200, EXPLAIN, manyTrials),
  "HTML explaining runs of SIZE events": row(200, EXPLAIN, longRuns),
  "The harness's levels 1, 5 and 8, with SIZE trials": row(1, {
    cli: "harness run --levels L1,L5,L8 --trials SIZE",
    library: "harness: await harness.runHarness({ levels: 'L1,L5,L8', trials: SIZE })",
  }),
  "The harness's long horizon of SIZE turns": row(200, {
    cli: "harness long-horizon --turns SIZE",
    library: `harness: await new harness.LongHorizonMemoryEval({ totalTurns: SIZE }).run(new harness.AgentSubprocess({ command: "baseline" }))`,
  }),
};
