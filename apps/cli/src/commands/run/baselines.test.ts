import { rmSync } from "node:fs";
import { join } from "node:path";
import { startModelServer } from "@eea/tooling/model-server";
import { jsonLines } from "@eea/tooling/workspace";
import { expect, onTestFinished, test } from "vitest";
import { changedProject, project, yesTasks } from "../../../fixtures/project";

const forget = ({ cwd }) => rmSync(join(cwd, ".eea"), { recursive: true });
const booking = (date) =>
  `(_, { recorder }) => { fs.appendFileSync("calls", "."); recorder.tool("book", { args: { born: "${date}", seats: { "${date}": 1 } } }); recorder.tool("look"); return "yes"; }`;

test("a planted secret of each kind is in no file and no output of a failing run", async () => {
  const SECRETS = [
    "EnvPlainSecret",
    "BearerT0ken.Value",
    "UrlPassw0rd",
    "Swordfishes",
    "078-05-1120",
  ];
  const agent = (answer) => `({ input }, { recorder }) => {
    const text = [process.env.SHOP_API_KEY, "Bearer ${SECRETS[1]}", "https://ann:${SECRETS[2]}@shop.test/", "${SECRETS[4]}"].join(" ");
    const args = { password: "${SECRETS[3]}", text };
    console.log(args);
    recorder.tool("login", { args, result: "Welcome, ${SECRETS[3]} " + text });
    recorder.tool("pay", { args: { text }, error: text });
    if (input === "0") throw new Error(text);
    return ${answer};
  }`;
  const shop = project(agent('"yes"'), {
    config: 'rules: [{ never: "wire" }], redact: [/\\d{3}-\\d{2}-\\d{4}/]',
  });
  shop.env.SHOP_API_KEY = SECRETS[0];
  const printed = [await shop.run("--save-baseline")];
  shop.setAgent(agent(`(recorder.tool("wire", { args }), "${SECRETS[3]} " + text)`));
  printed.push(
    await shop.run(...["md", "html", "xml", "json"].flatMap((to) => ["-o", `out.${to}`])),
  );
  shop.setConfig('agent: { command: "echo $SHOP_API_KEY; echo $SHOP_API_KEY >&2" }, trials: 1');
  printed.push(await shop.run("--format", "text"));

  expect(printed.map(({ exitCode }) => exitCode)).toEqual([0, 1, 1]);
  const all = [
    ...shop.outputs(),
    ...printed.flatMap(({ stdout, stderr }) => [stdout, stderr]),
  ].join("\n");
  expect(all).toContain("[masked");
  // A reason may shorten a value, so not even the start of one may show.
  expect(SECRETS.filter((secret) => all.includes(secret.slice(0, 7)))).toEqual([]);
});

test("masking changes no grade, live or when the runs are graded again", async () => {
  const agent = `({ input }, { recorder }) => { recorder.tool("login", { args: { password: input } }); return "Logged in."; }`;
  const task = (id, input) => ({
    id,
    input,
    expected_tools: [{ name: "login", args: { password: "swordfish" } }],
  });
  const own =
    '{ name: "long", threshold: 1, measure: ({ toolsCalled }) => ({ score: Number(toolsCalled[0].args.password.length === 9) }) }';
  const shop = project(agent, {
    config: `dataset: "tasks.yaml", metrics: ["tool-correctness", ${own}]`,
    files: {
      "tasks.yaml": JSON.stringify([task("right", "swordfish"), task("wrong", "sailfish9")]),
    },
  });
  const { pass_rate, folder } = await shop.run("--save-baseline");
  expect(pass_rate).toBe(0.5);
  expect((await shop.run()).comparison.success).toMatchObject({ baseline: 0.5, candidate: 0.5 });
  expect((await shop.eea("grade", folder, "--expected", "tasks.yaml")).summary).toMatchObject({
    passed: 8,
    failed: 8,
  });
});

test("the committed file has no values, and a changed argument is still named", async () => {
  const shop = await changedProject(booking("1990-01-02"), booking("1990-01-02"));
  expect(shop.read("eea.baseline.jsonl")).not.toContain("1990-01");
  forget(shop);
  expect((await shop.run("--fail-on", "behavior")).exitCode).toBe(0);
  shop.setAgent(booking("02/01/1990"));
  const { findings } = (await shop.run("--fail-on", "behavior")).comparison.behavior;
  expect(findings.map(({ argument }) => argument)).toContain("born");
});

test("the baseline is graded again for a new rule or a metric of the user's own", async () => {
  const budget = (most) =>
    `metrics: [((most) => ({ name: "budget", threshold: 1, measure: ({ toolsCalled, input }) => ({ score: Number(input > 4 || toolsCalled.length <= most) }) }))(${most})]`;
  const shop = project(booking("today"), { config: budget(1) });
  expect((await shop.run("--save-baseline")).pass_rate).toBe(0.5);
  shop.setConfig(`${budget(9)}, rules: [{ never: "wire" }]`);
  const { comparison, runs_made } = await shop.run();
  expect(comparison.success).toMatchObject({ baseline: 1, candidate: 1 });
  expect(shop.read("calls")).toHaveLength(80 + runs_made);
  forget(shop);
  expect(await shop.run()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("have changed"),
  });
});

test("a judge is asked about the baseline again only once it has changed", async () => {
  const server = await startModelServer(() => JSON.stringify({ reason: "Done.", verdict: "yes" }));
  onTestFinished(server.close);
  const judge = `{ name: "judge", threshold: 1, needsModel: true, measure: async ({ input }, { model }) => {
    const schema = (await import(${JSON.stringify(import.meta.resolve("zod"))})).z;
    await model.generate({ system: "Judge.", prompt: input, schema: schema.object({ verdict: schema.string() }) });
    return { score: 1, reason: "Done." }; } }`;
  const shop = project(booking("today"), { tasks: 3 });
  shop.env = server.env;
  const asks = async (more, ...flags) => {
    shop.setConfig(`trials: 1, metrics: [${judge}], ${more}`);
    expect((await shop.run(...flags)).exitCode).toBe(0);
    return server.requests.splice(0).length;
  };
  expect(await asks('model: "openai:a"', "--save-baseline")).toBe(3);
  expect(await asks('model: "openai:a", rules: [{ never: "wire" }]')).toBe(3);
  expect(await asks('model: "openai:b"', "--dry-run")).toBe(0);
  expect(await asks('model: "openai:b"')).toBe(6);
  expect(await asks('model: "openai:b"')).toBe(3);
});

test("replacing a baseline says how the new one compares", async () => {
  const shop = await changedProject('() => "yes"', '({ input }) => (input < 5 ? "no" : "yes")');
  expect(await shop.run("--save-baseline")).toMatchObject({
    exitCode: 0,
    replaced_baseline: { verdict: "regressed" },
    stderr: expect.stringContaining("success fell from 100% to 50%"),
  });
});

test.each([[["--task", "new-*"]], [[]]])(
  "two branches that each add a task and save with %j merge",
  async (flags) => {
    const shop = await changedProject('() => "yes"', '() => "yes"', { tasks: 3 });
    const commit = () => shop.git("add", ".").then(() => shop.git("commit", "-m", "Save"));
    await shop.git("init", "-b", "main");
    await commit();
    expect((await shop.git("ls-files")).stdout).not.toMatch(/\.eea|eea-results/);
    for (const [name, place] of [
      ["a", /(?=t0,)/],
      ["b", /$/],
    ]) {
      await shop.git("checkout", "-b", name, "main");
      shop.write("tasks.csv", yesTasks(3).replace(place, `new-${name},9${name},yes\n`));
      await shop.run("--save-baseline", ...flags);
      await commit();
    }
    await shop.git("merge", "a");
    expect(await shop.run("--no-stop-early")).toMatchObject({
      exitCode: 0,
      baseline: { added: [] },
      comparison: { tasks: 5, metrics: { runs: { baseline: 40 } } },
    });
  },
);

test("eea grade --save-runs replaces old grades, and differently graded runs don't pass", async () => {
  const runs = [0, 1].map((task) => ({
    task_id: `t${task}`,
    output: "yes",
    metric_scores: { own: 0.5 },
    trajectory: ["wire"],
  }));
  const shop = project("0", {
    tasks: 2,
    files: { runs: jsonLines(runs), "rules.yaml": "- never: wire" },
  });
  await shop.eea("grade", "runs", "--rules", "rules.yaml", "--save-runs", "first");
  await shop.eea("grade", "first", "--expected", "tasks.csv", "--save-runs", "second");
  const { success, metric_scores, metadata } = JSON.parse(shop.read("second").split("\n")[0]);
  expect([success, metric_scores, metadata.broken_rules]).toEqual([
    true,
    { own: 0.5, answer: 1 },
    undefined,
  ]);
  expect(metadata.eea.grades).toMatchObject([{ metric: "answer" }]);
  expect(await shop.eea("compare", "first", "second")).toMatchObject({
    exitCode: 1,
    incomplete: ["graded_differently"],
  });
});
