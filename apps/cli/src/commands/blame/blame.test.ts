import { eea } from "@eea/tooling/cli";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { REPORT_INPUTS } from "../../../fixtures/report-commands";

test("a rerun that blocks its process ends the search", async () => {
  const config = REPORT_INPUTS["replayed.mjs"]
    .replace("async () => (", "async () => { while (process.env.SPIN); return (")
    .replace(".content;", ".content; };");
  const cwd = scratchFolder({ "eea.config.mjs": config });
  await eea(["run", "--timeout", "1"], { cwd });
  expect(await eea(["blame", "--task", "a"], { cwd, env: { SPIN: "1" } })).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining("blocked its process"),
  });
});
