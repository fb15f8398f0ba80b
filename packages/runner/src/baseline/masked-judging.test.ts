import { join } from "node:path";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { experimentOn, yesTasks } from "../../fixtures/experiments";

const KEY = `sk-proj-${"a1B2c3D4e5".repeat(5)}`;

test.each([
  [
    "fails a placeholder gives no pass",
    (output) => !output.includes("[masked"),
    ["baseline_masked"],
  ],
  ["doesn't mind a placeholder is used", () => true, []],
])("a new judge that %s", async (_, passes, incomplete) => {
  const baseline = join(scratchFolder(), "baseline.jsonl");
  const run = (name, accepts, output, options) => {
    const measure = ({ actualOutput }) => ({ score: Number(accepts(actualOutput)) });
    const model = { id: name, generate() {} };
    const metrics = [{ name, threshold: 1, needsModel: true, model, measure }];
    const config = { dataset: yesTasks(2), trials: 1, agent: () => output, metrics };
    return experimentOn(config, { baseline, ...options });
  };
  await run("old", () => true, `Use ${KEY}`, { saveBaseline: true });
  for (const _ of [1, 2]) expect((await run("new", passes, "yes")).incomplete).toEqual(incomplete);
});
