import { once } from "node:events";
import { realpath } from "node:fs/promises";
import { extname } from "node:path";
import type { Warning } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import type { Format, RenderOptions } from "@eea/report";
import { type RunSample, renderFor, withoutCiCommands } from "@eea/report/internal";
import { inBlocks, type TextChunks, writeAtomically } from "@eea/runtime";
import { findSources } from "@eea/traces/internal";
import type { OutputFlags } from "../options/output";
import { LAUNCHER } from "./launcher";
import { clearProgress, hasColor, tell, warn } from "./messages";

const WIDEST_TEXT = 100;
const FORMAT_BY_EXTENSION: Readonly<Record<string, Format>> = {
  ".txt": "text",
  ".json": "json",
  ".md": "markdown",
  ".markdown": "markdown",
  ".xml": "junit",
  ".html": "html",
  ".htm": "html",
};

/** Where one copy of a report goes: to a file or, without a path, to standard output. */
export interface Output {
  path?: string;
  format: Format;
}

/**
 * Settles the format of each output, and checks them before any work is done. With several files,
 * each one's name decides, and `--format` is for those whose name says nothing.
 *
 * @param inputs The paths that the command reads, none of which an output may replace.
 * @param formats The formats that the command has, if not all.
 */
export async function chooseOutputs(
  { format, output: paths = [] }: OutputFlags,
  inputs: readonly (string | undefined)[] = [],
  formats?: readonly Format[],
): Promise<Output[]> {
  if (paths.length === 0) return [{ format: format ?? (process.stdout.isTTY ? "text" : "json") }];
  for (const path of paths) await protectInputs(path, inputs);
  return paths.map((path) => {
    const named = FORMAT_BY_EXTENSION[extname(path.replace(/\.gz$/, "")).toLowerCase()];
    const chosen = (paths.length > 1 ? (named ?? format) : (format ?? named)) ?? "json";
    if (formats?.includes(chosen) ?? true) return { path, format: chosen };
    throw invalidOption(
      `${path} asks for ${chosen}, but this command writes ${formats?.join(", ")}.`,
    );
  });
}

export function hasFormat(outputs: readonly Output[], format: Format): boolean {
  return outputs.some((output) => output.format === format);
}

export async function protectInputs(
  output: string | undefined,
  inputs: readonly (string | undefined)[],
  flag = "--output",
): Promise<void> {
  const target = output && (await realpath(output).catch(() => undefined));
  if (!target) return;
  for (const { path, size, isOptional } of await findSources(
    inputs.filter((input) => input !== undefined),
  )) {
    // An earlier page or summary in an input folder is not read, so it may be replaced.
    const isRead =
      size !== undefined && (!isOptional || /\.(json|jsonl|ndjson|traj)(\.gz)?$/i.test(path));
    if (isRead && (await realpath(path)) === target) {
      throw invalidOption(`${output} is one of the inputs. Choose another ${flag}.`);
    }
  }
}

interface Printing extends Pick<RenderOptions, "paths" | "runs"> {
  outputs: readonly Output[];
  sample?: RunSample;
}

/** Renders a report for each output and writes it. Its warnings also go to standard error. */
export async function printReport(
  report: object,
  flags: OutputFlags,
  { outputs, paths, runs, sample }: Printing,
): Promise<void> {
  const isOnScreen = flags.output === undefined && process.stdout.isTTY;
  // On a screen, the text has them already.
  if (!(isOnScreen && process.stderr.isTTY && hasFormat(outputs, "text"))) {
    for (const warning of (report as { warnings?: Warning[] }).warnings ?? []) warn(warning);
  }
  // Each format is rendered once, since the runs may be a stream.
  for (const format of new Set(outputs.map((output) => output.format))) {
    const pieces = await renderFor({ launcher: LAUNCHER, flags: { ...flags }, sample }, report, {
      format,
      runs,
      paths,
      indent: flags.indent,
      color: isOnScreen && hasColor(process.stdout),
      width: isOnScreen
        ? Math.max(40, Math.min(WIDEST_TEXT, process.stdout.columns || 80))
        : undefined,
    });
    for (const output of outputs)
      if (output.format === format) await writeOutput(output.path, pieces);
  }
}

/** Writes to standard output, or to a file that appears only once it is whole. */
export async function writeOutput(path: string | undefined, chunks: TextChunks): Promise<void> {
  if (path === undefined) {
    for await (const block of inBlocks(chunks)) {
      clearProgress();
      if (!process.stdout.write(withoutCiCommands(block))) await once(process.stdout, "drain");
    }
    return;
  }
  await writeAtomically(path, chunks);
  if (process.stderr.isTTY) tell("note", `Wrote ${path}`);
}
