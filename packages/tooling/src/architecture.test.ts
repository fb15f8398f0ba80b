import { existsSync, readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { fromRoot } from "./workspace";

const { options } = ts.getParsedCommandLineOfConfigFile(fromRoot("tsconfig.json"), undefined, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic() {},
});

/** Each source file, with the files of the workspace that it imports. Types and `import()` count. */
const IMPORTS = new Map(
  ["packages", "apps"]
    .flatMap((group) => readdirSync(fromRoot(group)).map((name) => `${group}/${name}/src`))
    .filter((folder) => existsSync(fromRoot(folder)))
    .flatMap((folder) =>
      readdirSync(fromRoot(folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|fixture)\.|\/fixtures\//.test(file))
    .map((file) => [file, importsOf(file)]),
);

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(fromRoot(file), "utf8"))
    .importedFiles.filter(({ fileName }) => /^(\.|@eea\/)/.test(fileName))
    .map(({ fileName }) => ts.resolveModuleName(fileName, fromRoot(file), options, ts.sys))
    .flatMap(({ resolvedModule }) => resolvedModule?.resolvedFileName ?? [])
    .map((path) => relative(fromRoot(), path));
}

function importsWhere(isForbidden) {
  return [...IMPORTS].flatMap(([file, imports]) =>
    imports.filter((target) => isForbidden(file, target)).map((target) => `${file} → ${target}`),
  );
}

test("no import closes a cycle", () => {
  const cycles = [];
  const finished = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) {
      for (const target of IMPORTS.get(file) ?? []) visit(target, [...path, file]);
      finished.add(file);
    }
  };
  for (const file of IMPORTS.keys()) visit(file, []);
  expect(IMPORTS.get("apps/cli/src/main.ts")).toContain("apps/cli/src/program.ts");
  expect(cycles).toEqual([]);
});

test("a package imports only what the table in CONTRIBUTING.md allows", () => {
  const section = /## Architecture\n(.*?)\n## /s.exec(
    readFileSync(fromRoot("CONTRIBUTING.md"), "utf8"),
  )[1];
  const allowed = new Map(
    [...section.matchAll(/^\| (`.*?)\|.*\|(.*)\|$/gm)].flatMap(([, names, imports]) =>
      names.match(/[\w-]+(?=`)/g).map((name) => [name, imports.match(/[\w-]+/g) ?? []]),
    ),
  );
  const isForbidden = (file, target) => {
    const [from, to] = [file, target].map((path) => path.split("/")[1]);
    return from !== to && !allowed.get(from)?.some((name) => name === to || name === "any");
  };
  expect(isForbidden("packages/core/src/a.ts", "packages/traces/src/b.ts")).toBe(true);
  expect(importsWhere(isForbidden)).toEqual([]);
});

test("core uses nothing of Node's, and names no flag", () => {
  const offending = [...IMPORTS.keys()]
    .filter((file) => file.startsWith("packages/core/"))
    .filter((file) => /from "node:|[ "`(]--[a-z]/.test(readFileSync(fromRoot(file), "utf8")));
  expect(offending).toEqual([]);
});

test("the harness's levels and running code don't import its evaluators", () => {
  expect(
    importsWhere(
      (file, target) =>
        /^packages\/harness\/src\/(running|tasks\/levels)\//.test(file) &&
        target.includes("/evaluators/"),
    ),
  ).toEqual([]);
});

test("in traces, each stage of the pipeline imports only earlier ones", () => {
  const stages = [
    "bytes/",
    "formats/messages/",
    "formats/exchanges/",
    "formats/spans/",
    "formats/trace-format",
    "formats/readers/",
    "formats/detect",
    "runs/",
    "datasets/",
    "worker-url",
    "operations/",
    "entries/",
    "index",
    "internal",
  ].map((stage) => `packages/traces/src/${stage}`);
  const findStage = (file) => stages.findIndex((stage) => file.startsWith(stage));
  const files = [...IMPORTS.keys()].filter((file) => file.startsWith("packages/traces/"));
  expect(files.filter((file) => findStage(file) === -1)).toEqual([]);
  expect(
    importsWhere((file, target) => files.includes(file) && findStage(target) > findStage(file)),
  ).toEqual([]);
});
