/**
 * Each feature's CPU and peak memory through the CLI and the library, at a usual size and at ten
 * times that. Ten times the input should cost at most ten times the CPU. Run `pnpm build` first.
 *
 *     pnpm exec tsx bench/src/features.ts [--only PATTERN] [--scale N] [--through CLI,library] [--keep]
 */
import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { CLI_PATH } from "@eea/tooling/cli";
import { fromRoot } from "@eea/tooling/workspace";
import { FEATURES, type Feature } from "./features/table";
import { type Measurement, measureInTurns } from "./speed/measure";
import { show } from "./speed/show";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    scale: { type: "string", default: "1" },
    through: { type: "string", default: "CLI,library" },
    keep: { type: "boolean" },
  },
});

const ways = (["CLI", "library"] as const).filter((way) => flags.through.includes(way));

// The model is on a thread, since this one is blocked while a command runs.
const model = new Worker(join(import.meta.dirname, "features/model.mjs"), { execArgv: [] });
const [url] = await once(model, "message");
const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: "scripted", PATH: process.env.PATH ?? "" };

function measure({ files, before, cli, library }: Feature, size: number): Measurement[] {
  const cwd = mkdtempSync(join(tmpdir(), "eea-bench-"));
  const eea = (line: string): string[] => [CLI_PATH, ...line.replace("SIZE", `${size}`).split(" ")];
  const [, name = "", code = ""] = /^(\w+): (.*)/s.exec(library.replace("SIZE", `${size}`)) ?? [];
  const script = `import * as ${name} from "@eea/${name}"; import { render } from "@eea/report"; ${code}`;
  const commands = { CLI: eea(cli), library: ["library.mjs"] };
  try {
    symlinkSync(fromRoot("bench/node_modules"), join(cwd, "node_modules"));
    for (const [file, text] of Object.entries({ ...files?.(size), "library.mjs": script }))
      writeFileSync(join(cwd, file), text);
    if (before) measureInTurns({ before: eea(before) }, 1, { cwd, env });
    const chosen = ways.map((way): [string, string[]] => [way, commands[way]]);
    return Object.values(measureInTurns(Object.fromEntries(chosen), 1, { cwd, env }));
  } finally {
    if (flags.keep) console.log(`Kept ${cwd}`);
    else rmSync(cwd, { recursive: true });
  }
}

for (const [name, feature] of Object.entries(FEATURES)) {
  if (!new RegExp(flags.only, "i").test(name)) continue;
  const size = feature.size * Number(flags.scale);
  const [usual, large] = [measure(feature, size), measure(feature, 10 * size)];
  console.log(
    name.replace("SIZE", [size, 10 * size].map((it) => it.toLocaleString("en")).join(" and ")),
  );
  for (const [index, way] of ways.entries()) {
    const [from, to] = [usual[index], large[index]] as [Measurement, Measurement];
    const figures = [from, to].map(({ cpu, mb }) =>
      `${cpu.toFixed(2)} s, ${mb.toFixed(0)} MB`.padStart(18),
    );
    show(way.padEnd(8) + figures.join(""), to.cpu / from.cpu, "times", { most: 10 });
  }
}
await model.terminate();
