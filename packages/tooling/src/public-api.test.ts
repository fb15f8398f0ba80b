/**
 * Every export and flag is a promise, so each is in a committed snapshot. After a change that is
 * meant, build and run `pnpm exec vitest run public-api --update`.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { eea } from "./cli";
import { fromRoot, scratchFolder } from "./workspace";

const ENTRIES = readdirSync(fromRoot("packages")).flatMap((name) => {
  const folder = fromRoot("packages", name);
  if (!existsSync(join(folder, "package.json"))) return [];
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.entries(manifest.private || name === "runtime" ? {} : manifest.exports)
    .filter(([subpath]) => !subpath.startsWith("./internal"))
    .map(([subpath, target]) => ({
      folder,
      specifier: join(manifest.name, subpath),
      types: join(folder, target.import.replace(/\.js$/, ".d.ts")),
      snapshot: join(folder, "api", `${subpath === "." ? "index" : subpath}.api.md`),
    }));
});

let compilerState = null;

test.each(ENTRIES)(
  "$specifier has the API of its snapshot",
  async ({ folder, types, snapshot }) => {
    const scratch = scratchFolder();
    const compilerOptions = {
      module: "ESNext",
      moduleResolution: "Bundler",
      target: "ES2023",
      skipLibCheck: true,
    };
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: join(folder, "package.json"),
      configObjectFullPath: undefined,
      configObject: {
        projectFolder: folder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
        apiReport: {
          enabled: true,
          includeForgottenExports: true,
          reportFileName: "report",
          reportFolder: scratch,
          reportTempFolder: scratch,
        },
      },
    });
    // One compilation serves all entries, since most of its time goes to the types that they share.
    compilerState ??= CompilerState.create(config, {
      additionalEntryPoints: ENTRIES.map((entry) => entry.types),
    });
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        message.handled = true;
      },
    });

    const report = readFileSync(join(scratch, "report.api.md"), "utf8");
    await expect(
      report.replace(/^ *\/\/ (@public|\(undocumented\)).*\n/gm, ""),
    ).toMatchFileSnapshot(snapshot);
  },
);

test("the CLI has the commands and flags of its snapshot", async () => {
  const helpOf = async (words) => {
    const { stdout } = await eea([...words, "--help"]);
    const commands =
      stdout
        .split("Commands:\n")[1]
        ?.split("\n\n")[0]
        .match(/(?<=^ {2})(?!help\b)[a-z-]+/gm) ?? [];
    const below = await Promise.all(commands.map((command) => helpOf([...words, command])));
    return [stdout, ...below].join("\n\n\n");
  };
  await expect(`${await helpOf([])}\n`).toMatchFileSnapshot(fromRoot("apps/cli/api/help.txt"));
});
