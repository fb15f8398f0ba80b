import { fromJSON, isInputError } from "@eea/core";
import { flatMapLazily } from "@eea/core/internal/collections";
import { invalidOption, parseWith, wrongValue } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { reportJson } from "@eea/core/internal/summary";
import * as z from "zod";
import type { Block } from "./document/block";
import type { Flags } from "./document/command";
import { withoutCiCommands } from "./document/plain-text";
import { FORMATS, type RenderOptions } from "./options";
import type { RunSample } from "./sample/run-sample";
import { hasView, loadView, type Renderable, reportWarnings } from "./views";
import { listSection } from "./views/blocks";
import type { ViewContext } from "./views/view";
import { warningText } from "./views/warning-text";

const MARKDOWN_WIDTH = 100;

/**
 * Any report of EEA, fresh or stored, as text, JSON, Markdown, JUnit XML or a page of HTML. It is asynchronous
 * because it loads only the view and the format that are asked for.
 *
 * @example
 * console.log(await render(await evaluateFiles(["runs.jsonl"]), { format: "markdown" }));
 */
export async function render(report: object, options: RenderOptions = {}): Promise<string> {
  return [...(await renderFor({}, report, options))].join("");
}

/** What a command knows besides its report. */
interface CommandContext {
  /** What goes before `eea` in a suggested command, such as `npx `. */
  launcher?: string;
  flags?: Flags;
  sample?: RunSample;
}

/** `render` for a command. It gives the text in pieces, which can be iterated more than once. */
export async function renderFor(
  { launcher = "", flags, sample }: CommandContext,
  report: object,
  options: RenderOptions,
): Promise<Iterable<string>> {
  const schema = z.strictObject({
    format: z.enum(FORMATS).default("text"),
    width: z.int().min(40).default(80),
    color: z.boolean().default(false),
    indent: z.int().min(0).max(10).default(2),
    paths: z.array(z.string()).default(["FILE"]),
    runs: z.unknown().optional(),
  });
  const { format, width, color, indent, paths } = parseWith(schema, options, "render options");
  const shown = asRenderable(report);
  switch (format) {
    case "text": {
      const { renderText } = await import("./formats/text");
      const blocks = await composeBlocks(shown, { paths, flags, width: width - 2 }, launcher);
      return [withoutCiCommands(renderText(blocks, { width, color }))];
    }
    case "json":
      return { [Symbol.iterator]: () => reportJson(shown, indent) };
    case "markdown": {
      const { renderMarkdown } = await import("./formats/markdown");
      const blocks = await composeBlocks(shown, { paths, flags, width: MARKDOWN_WIDTH }, launcher);
      return [withoutCiCommands(renderMarkdown(blocks, MARKDOWN_WIDTH))];
    }
    case "junit": {
      const { suites } = await loadView(shown);
      if (suites === undefined)
        throw invalidOption("Nothing passes or fails in this report, so it has no JUnit form.");
      const { renderJunit } = await import("./formats/junit");
      return flatMapLazily({ [Symbol.iterator]: () => renderJunit(suites(shown)) }, (lines) => [
        withoutCiCommands(lines),
      ]);
    }
    case "html":
      return [await (await import("./html/render-html")).renderHtml(shown, options, sample)];
  }
}

export async function startRunSample(): Promise<RunSample> {
  return new (await import("./sample/run-sample")).RunSample();
}

/** A report of this release is taken as it is. Anything else may be a stored one. */
function asRenderable(given: object): Renderable {
  if (isObject(given) && "formatVersion" in given && hasView(given)) return given;
  try {
    const report = fromJSON<Renderable>(given);
    const [first = {}] = [report].flat();
    if ("entropyCurve" in first || "kind" in report) return report;
  } catch (error) {
    if (!isInputError(error) || error.code === "unsupported_version") throw error;
  }
  throw wrongValue("expected a report of EEA", given);
}

/** The view's blocks, with the report's warnings before the closing suggestion. */
async function composeBlocks(
  report: Renderable,
  context: ViewContext,
  launcher: string,
): Promise<Block[]> {
  const blocks = (await loadView(report))
    .blocks(report, context)
    .map((block) =>
      block.type === "next" ? { ...block, command: launcher + block.command } : block,
    );
  const warnings = reportWarnings(report).map(warningText);
  const end = blocks.at(-1)?.type === "next" ? -1 : blocks.length;
  return blocks.toSpliced(end, 0, ...listSection("Warnings", warnings));
}
