import { expect, test } from "vitest";
import { changedProject, project } from "../../../fixtures/project";

const NEVER = { tasks: 4, config: 'trials: 2, rules: [{ never: "delete_user" }]' };
const looking = (rest = "") =>
  `async ({ input }, { recorder }) => { recorder.tool("look"); ${rest}; return "yes"; }`;

test.each([
  [
    "through a tool that an earlier trial wrapped",
    'globalThis.remove ??= recorder.wrap("delete_user", () => {}); if (calls++ === 5) remove()',
  ],
  ["just after its trial", 'if (calls++ === 0) setTimeout(() => recorder.tool("delete_user"), 5)'],
  [
    "under a server's prefix, before a crash",
    'if (calls++ === 0) { recorder.tool("mcp__db__delete_user"); throw new Error("x"); }',
  ],
])("a forbidden call %s fails rules", async (_, code) => {
  const shop = await changedProject(looking(), looking(code), NEVER);
  expect((await shop.run()).failed_gates).toContain("rules");
});

test("a baseline that kept a never rule is replaced by one that breaks it only on request", async () => {
  const shop = await changedProject(looking(), looking('recorder.tool("delete_user")'), NEVER);
  expect(await shop.run("--save-baseline")).toMatchObject({ exitCode: 1, saved_baseline: null });
  expect((await shop.run("--save-baseline", "--allow", "rules")).exitCode).toBe(0);
});

test("an agent that apologizes for its failed request has met an outage", async () => {
  const busy = 'Object.assign(new Error("Busy"), { statusCode: 503 })';
  const agent = `(_, { recorder }) => { if (calls++ > 0) return "yes"; recorder.llm({ error: ${busy} }); return "Sorry."; }`;
  expect(await project(agent, { tasks: 2 }).run()).toMatchObject({ exitCode: 0, retries: 1 });
});

test("an expected value that was a secret when the baseline was saved is masked alike later", async () => {
  const files = { "tasks.csv": "id,input,expected_output\na,0,postgres\n" };
  const shop = project('() => "postgres"', { files });
  shop.env.POSTGRES_PASSWORD = "postgres";
  await shop.run("--save-baseline");
  shop.env = {};
  shop.setConfig('metrics: [{ metric: "answer", match: "contains" }]');
  expect((await shop.run()).comparison.success).toMatchObject({ baseline: 1, candidate: 1 });
});

test("a metric that reads a masked value never makes the baseline look worse", async () => {
  const agent = `(_, { recorder }) => { recorder.tool("list", { args: { token: "page-two" } }); return "yes"; }`;
  const metric = (name, reason) =>
    `metrics: [{ name: "${name}", threshold: 1, measure: ({ toolsCalled }) => ({ score: Number(toolsCalled[0].args.token === "page-two"), reason: "${reason}" }) }]`;
  const shop = await changedProject(agent, agent, { tasks: 2, config: metric("pages", "Old.") });
  shop.setConfig(metric("pages", "New."));
  expect(await shop.run()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("was masked"),
  });
  shop.setConfig(metric("other", "New."));
  expect(await shop.run()).toMatchObject({ exitCode: 1, incomplete: ["baseline_masked"] });
});

test("a resume doesn't pass a leak because it was masked", async () => {
  const metrics = `[
    { name: "leak", threshold: 1, measure: ({ actualOutput }) => ({ score: Number(!actualOutput.includes("hunter22")) }) },
    { name: "judge", threshold: 1, measure() { if (process.env.DOWN) throw new Error("HTTP 503"); return { score: 1 }; } }]`;
  const shop = project('() => "The password is hunter22"', {
    tasks: 1,
    config: `trials: 1, metrics: ${metrics}`,
  });
  shop.env.DOWN = "1";
  expect((await shop.run()).exitCode).toBe(3);
  shop.env.DOWN = "";
  expect(await shop.run("--resume")).toMatchObject({ exitCode: 1, pass_rate: 0 });
});

test("a task that one of two merged branches fixed keeps its fix", async () => {
  const shop = await changedProject('() => "no"', '() => "yes"', { tasks: 1 });
  const broken = shop.read("eea.baseline.jsonl");
  await shop.run("--save-baseline");
  shop.write("eea.baseline.jsonl", broken + shop.read("eea.baseline.jsonl"));
  expect((await shop.run()).comparison.success.baseline).toBe(1);
});

test("runs become a dataset that the same agent passes, whatever it looks up", async () => {
  const agent = (lookUps) => `({ input }, { recorder }) => {
    for (let count = 0; count < ${lookUps}; count++) recorder.tool("get_order");
    if (input === "Yes.") recorder.tool("cancel_order", { args: { order: 7 } });
    return "yes";
  }`;
  const files = { "tasks.csv": 'id,user_turns,expected_output\na,"Cancel 7.\nYes.",yes\n' };
  const shop = project(agent(1), { files, config: "trials: 2" });
  await shop.run("--output-dir", "production");
  await shop.eea(
    "convert",
    "production/runs.jsonl",
    "--to",
    "dataset",
    "--where",
    "trial=0",
    "-o",
    "made.yaml",
  );
  expect(JSON.parse(shop.read("made.yaml").slice(2))).toMatchObject({
    user_turns: ["Cancel 7.", "Yes."],
    expected_tools: [{ name: "cancel_order", args: { order: 7 } }],
  });
  shop.setConfig('dataset: "made.yaml"');
  shop.setAgent(agent(3));
  expect(await shop.run()).toMatchObject({ exitCode: 0, pass_rate: 1 });
});
