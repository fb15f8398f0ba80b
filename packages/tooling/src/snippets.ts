import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { execa } from "execa";
import { expect } from "vitest";
import { fromRoot, scratchFolder } from "./workspace";

/** A `ts` block, and the `text` block that directly follows it, if any. */
const SNIPPET = /^```ts\n([\s\S]*?)^```\n(?:\n```text\n([\s\S]*?)^```$)?/gm;

const TSX = createRequire(import.meta.url).resolve("tsx");

interface SnippetOptions {
  env?: Record<string, string>;
  /** The working folder. By default, a new empty one. */
  cwd?: string;
}

/**
 * Runs each `ts` block of a Markdown page as a program. A `text` block right after one is what it
 * must print. A block that is no whole program is fenced as `typescript` instead, and isn't run.
 */
export async function runSnippets(page: string, options: SnippetOptions = {}): Promise<void> {
  const snippets = [...readFileSync(fromRoot(page), "utf8").matchAll(SNIPPET)];
  expect(snippets.length, `${page} has snippets`).toBeGreaterThan(0);

  // Under examples/, a snippet can import the frameworks that the examples depend on.
  const folder = fromRoot("examples/.snippets");
  mkdirSync(folder, { recursive: true });
  const cwd = options.cwd ?? scratchFolder();
  for (const [index, [, code = "", output]] of snippets.entries()) {
    const file = `${folder}/${page.replaceAll(/\W/g, "-")}-${index + 1}.ts`;
    writeFileSync(file, code);
    const { stdout } = await execa(process.execPath, ["--import", TSX, file], {
      cwd,
      env: { ...options.env, TSX_TSCONFIG_PATH: fromRoot("examples/tsconfig.snippets.json") },
    });
    if (output !== undefined)
      expect(stdout, `${page}, snippet ${index + 1}`).toBe(output.trimEnd());
  }
}
